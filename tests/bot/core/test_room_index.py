from random import Random

from bot.core.room_index import RoomIndex
from storage.core.groups import Group
from storage.core.people import Person
from storage.tables.rooms import Room
from tests.engine.table.evening import table_of


def random_room(rng, room_id):
    chat_id, former = rng.sample([-1, -2, -3], 2)
    group = Group(1, chat_id, rng.choice([None, former]), "", None, {}, False)
    people = {user: Person(user, user, "", None) for user in rng.sample(range(1, 5), 2)}
    return rng.choice([Room(room_id, group, None, table_of(1000, 1000), people)] * 3 + [None])


def assert_finds_as_a_scan(index, rooms):
    rooms = [room for _, room in sorted(rooms.items()) if room]
    for chat_id in (-1, -2, -3):
        assert index.of_chat(chat_id) == [room for room in rooms if room.group.is_chat(chat_id)]
    for user in range(1, 5):
        assert index.mentioning(user) == [room for room in rooms if user in room.people]


def test_an_index_finds_what_a_scan_would_and_a_draft_leaves_it_alone():
    rng, index, stored = Random(0), RoomIndex(), {}
    for _ in range(200):
        draft, changes = RoomIndex(index), {}
        for room_id in rng.choices(range(1, 7), k=3):
            changes[room_id] = random_room(rng, room_id)
            draft.put(room_id, changes[room_id])
        assert_finds_as_a_scan(draft, stored | changes)
        assert_finds_as_a_scan(index, stored)
        if rng.random() < 0.5:
            stored |= changes
            for room_id, room in changes.items():
                index.put(room_id, room)

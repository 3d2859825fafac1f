import pytest

from storage import upkeep
from storage.core import groups, people, updates
from storage.core.people import Person, Profile
from tests.databases import sqlite_only
from tests.storage.club import BO, CHAT, MEI, NOW, PROFILES, Club


def bytes_on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


async def test_a_renamed_user_stays_the_same_person(club):
    renamed = PROFILES[0]._replace(name="<b>'; 🃏", username=None)
    met = await club.database.write(lambda tx: people.meet(tx, renamed))
    assert met == Person(MEI, renamed.user_id, renamed.name, None)
    known = await club.database.read(lambda tx: people.by_id(tx, [MEI, BO, -1]))
    assert known == {MEI: met, BO: Person(BO, PROFILES[1].user_id, "Bo", None)}


async def test_someone_who_was_erased_comes_back_as_a_new_person(club):
    await club.database.write(
        lambda tx: [upkeep.forget_person(tx, person, NOW) for person in (MEI, BO)]
    )
    erased = await club.database.read(lambda tx: people.by_id(tx, [MEI]))
    assert erased == {MEI: Person(MEI, None, "", None)}
    assert (await club.database.write(lambda tx: people.meet(tx, PROFILES[0]))).id == 4


@sqlite_only
async def test_an_erased_name_is_in_no_file_after_a_scrub(database, tmp_path):
    person = await database.write(lambda tx: people.meet(tx, Profile(5, "Rumpelstiltskin", None)))
    await database.write(lambda tx: upkeep.forget_person(tx, person.id, NOW))
    assert b"Rumpel" in bytes_on_disk(tmp_path)
    await database.scrub()
    assert b"Rumpel" not in bytes_on_disk(tmp_path)


async def test_an_upgraded_group_is_found_by_either_id(club):
    group = club.group._replace(
        chat_id=-7, former_chat_id=CHAT, title="牌友", language="zh", choices={"cap": 2.5}
    )
    await club.database.write(lambda tx: groups.save(tx, group))
    found = await club.database.read(lambda tx: [groups.find(tx, chat) for chat in (-7, CHAT, -8)])
    assert found == [group, group, None]
    assert [group.is_chat(chat) for chat in (-7, CHAT, -8)] == [True, True, False]


async def test_a_persons_groups_are_those_with_a_wallet_newest_first(club):
    private = await Club.found(club.database, PROFILES[0].user_id)
    await club.database.write(lambda tx: groups.add(tx, -42))
    found = await club.database.read(lambda tx: groups.of_user(tx, PROFILES[0].user_id))
    assert found == [private.group, club.group]
    assert [group.is_private for group in found] == [True, False]


async def test_an_update_is_claimed_once_until_two_days_have_passed(database):
    def claim(tx):
        updates.claim(tx, 2**31 + 5, NOW)

    await database.write(claim)
    await database.write(lambda tx: updates.prune(tx, NOW + 48 * 3600))
    with pytest.raises(updates.AlreadyHandled):
        await database.write(claim)
    await database.write(lambda tx: updates.prune(tx, NOW + 48 * 3600 + 1))
    await database.write(claim)

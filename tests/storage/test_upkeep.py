"""No table is left out of forgetting a person, merging two groups, or the audit."""

import pytest
from sqlalchemy import JSON, Column, ForeignKey, MetaData, Table, Text, func, select, update

from storage import upkeep
from storage.club.zones import zones
from storage.core import groups, people
from storage.core.people import Profile
from storage.db import care, schema
from tests.storage.club import MEI, NOW, PROFILES, findings

NAMING = {
    "groups": {"group_id", "chat_id"},
    "people": {"person_id", "user_id", "player_id"},
}


def columns_naming(whom, table):
    return [
        column
        for column in table.c
        if any(column.name.endswith(name) for name in NAMING[whom])
        or any(key.target_fullname == f"{whom}.id" for key in column.foreign_keys)
    ]


def gaps(table):
    declared = care.of(table)
    if columns_naming("groups", table) and not declared.on_merge:
        yield "merge"
    if columns_naming("people", table) and not declared.on_forget:
        yield "forget"


def each_table_naming(*whom, besides=()):
    found = [t for t in upkeep.every_table() if any(columns_naming(each, t) for each in whom)]
    tables = [table for table in found if table not in besides]
    return pytest.mark.parametrize("table", tables, ids=str)


@pytest.fixture
async def furnished(club):
    """A group that has played, and whose table is open."""
    await club.open_table(1000, 1000)
    await club.hand(moves=["1 compare 1"])
    return club


def fill(tx, table, group_id, zone="bluff"):
    """Give a table that play has left empty a row that names Mei and the group."""
    if not tx.scalar(select(func.count()).select_from(table)):
        for key in table.foreign_keys:
            fill(tx, key.column.table, group_id)
        row = {c.name: {JSON: {}, Text: "bluff"}.get(type(c.type), 1) for c in table.c}
        row |= {"name": zone} if table is zones else {}
        row |= {c.name: group_id for c in columns_naming("groups", table)}
        tx.execute(table.insert(), row | {c.name: MEI for c in columns_naming("people", table)})


def rows_naming(tx, table, whom, value):
    counts = (select(func.count()).where(c == value) for c in columns_naming(whom, table))
    return sum(map(tx.scalar, counts))


@each_table_naming("groups", "people")
def test_a_table_says_what_merging_and_forgetting_do_to_it(table):
    assert list(gaps(table)) == []


def test_a_table_that_does_not_say_so_is_found():
    giver, group = Column("giver", ForeignKey("people.id")), Column("group_id", Text)
    assert list(gaps(Table("gifts", MetaData(), giver, group))) == ["merge", "forget"]


@each_table_naming("groups", besides=[schema.groups])
async def test_a_merge_hands_its_rows_to_the_other_group(furnished, table):
    def merge(tx):
        source, target = furnished.group.id, groups.add(tx, -42).id
        fill(tx, table, source, zone="UTC")
        before = rows_naming(tx, table, "groups", source)
        upkeep.merge_groups(tx, source, target, NOW)
        return before, [rows_naming(tx, table, "groups", group) for group in (source, target)]

    before, after = await furnished.database.write(merge)
    assert before > 0
    assert after == [0, before]


@each_table_naming("people")
async def test_forgetting_leaves_only_what_is_said_to_be_nameless(furnished, table):
    def forget(tx):
        fill(tx, table, furnished.group.id)
        upkeep.forget_person(tx, MEI, NOW)
        return rows_naming(tx, table, "people", MEI), str(tx.execute(select(table)).all())

    left, rows = await furnished.database.write(forget)
    assert bool(left) == isinstance(care.of(table).on_forget, care.Exempt)
    assert [told for told in PROFILES[0] if told and str(told) in rows] == []


@each_table_naming("groups", "people", besides=[schema.groups, schema.people])
async def test_the_audit_notices_rows_that_have_changed_hands(furnished, table):
    def tamper(tx):
        stranger = people.meet(tx, Profile(5, "Lin", None)).id
        upkeep.forget_person(tx, stranger, NOW)
        sound = findings(tx)
        fill(tx, table, furnished.group.id)
        if named := columns_naming("people", table):
            tx.execute(update(table).where(named[0] == MEI).values({named[0]: stranger}))
        else:
            column = columns_naming("groups", table)[0]
            tx.execute(update(table).values({column: groups.add(tx, -42).id}))
        return sound, findings(tx)

    sound, tampered = await furnished.database.write(tamper)
    assert sound == []
    assert tampered != []

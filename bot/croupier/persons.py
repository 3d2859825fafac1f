"""Actions for one person, away from the table."""

from dataclasses import replace
from math import ceil

from bot.croupier.work import Declined, Work
from engine.refusal import Reason, Refusal
from engine.table import dealing
from engine.table.money import Cause
from storage import groups, ledger, people, wallets
from storage.groups import Group
from storage.people import Profile


def claim_daily(work: Work, group: Group, profile: Profile) -> int:
    """Give the daily coins, and say what the wallet then holds."""
    person = people.meet(work.tx, profile)
    wait = wallets.enrol(work.tx, group.id, person.id, work.now).seconds_to_daily(work.now)
    if wait:
        hours, minutes = divmod(ceil(wait / 60), 60)
        raise Declined("daily-wait", hours=hours, minutes=minutes)
    wallets.give_daily(work.tx, group.id, person.id, work.now)
    return ledger.wallet(work.tx, group.id, person.id)


def forget(work: Work, user_id: int, person_id: int) -> None:
    """Remove a person's name and id. Their coins go back to the house."""
    person = people.find(work.tx, user_id)
    if person is None or person.id != person_id:
        raise Refusal(Reason.OUT_OF_DATE)
    if work.floor.seats(user_id):
        raise Declined("forget-seated")
    for room in list(work.floor.values()):
        if room.group.is_chat(user_id):
            work.store(room, dealing.abandon(room.table))
            work.remove(room.id)
    if private := groups.find(work.tx, user_id):
        groups.save(work.tx, private._replace(chat_id=None))
    for group in groups.of_person(work.tx, person.id):
        wallets.close(work.tx, group.id, person.id, Cause.FORGET, work.now)
    people.erase(work.tx, person.id)
    for room in work.floor.values():
        if person.id in room.people:
            work.put(replace(room, people=people.by_id(work.tx, room.people)))

"""Each member's wallet in a group, and the coins that the house gives."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, delete, insert, select, update

from engine.table.money import FULL_WALLET, HOUSE, Cause, Transfer, wallet_of
from storage.db import care
from storage.db.care import Forget, Merge
from storage.db.database import Transaction
from storage.db.schema import members
from storage.money import ledger
from storage.money.ledger import Book

DAILY_COINS = 1_000
DAILY_HOURS = 20


class Member(NamedTuple):
    """What the house has given a person in a group."""

    refills: int
    daily_at: int | None

    def seconds_to_daily(self, now: float) -> float:
        return 0 if self.daily_at is None else max(0, self.daily_at + DAILY_HOURS * 3600 - now)


def member(tx: Transaction, group_id: int, person_id: int) -> Member | None:
    query = select(members.c.refills, members.c.daily_at).where(_is(group_id, person_id))
    row = tx.execute(query).first()
    return Member(*row) if row else None


def enrol(tx: Transaction, group_id: int, person_id: int, now: float) -> Member:
    """Give a person a full wallet in the group, unless they have a wallet there."""
    if known := member(tx, group_id, person_id):
        return known
    tx.execute(insert(members).values(group_id=group_id, person_id=person_id, refills=0))
    ledger.open_accounts(tx, Book(group_id), wallet_of(person_id))
    _give(tx, group_id, person_id, FULL_WALLET, Cause.WELCOME, now)
    return Member(0, None)


def refill(tx: Transaction, group_id: int, person_id: int, now: float) -> None:
    """Fill a wallet up, and count that."""
    missing = max(0, FULL_WALLET - ledger.wallet(tx, group_id, person_id))
    _give(tx, group_id, person_id, missing, Cause.REFILL, now)
    counted = update(members).values(refills=members.c.refills + 1)
    tx.execute(counted.where(_is(group_id, person_id)))


def give_daily(tx: Transaction, group_id: int, person_id: int, now: float) -> None:
    _give(tx, group_id, person_id, DAILY_COINS, Cause.DAILY, now)
    tx.execute(update(members).where(_is(group_id, person_id)).values(daily_at=int(now)))


def close(tx: Transaction, group_id: int, person_id: int, cause: Cause, now: float) -> int:
    """Return a wallet's coins to the house, end the membership, and say how many there were."""
    coins = ledger.wallet(tx, group_id, person_id)
    _give(tx, group_id, person_id, -coins, cause, now)
    tx.execute(delete(members).where(_is(group_id, person_id)))
    return coins


def _merge(tx: Transaction, merge: Merge) -> None:
    """Move what was won or lost in one group's wallets to another's, but no second welcome."""
    source_id, target_id, now = merge
    for row in tx.execute(select(members).where(members.c.group_id == source_id)).all():
        gain = close(tx, source_id, row.person_id, Cause.MERGE, now) - FULL_WALLET
        kept = enrol(tx, target_id, row.person_id, now)
        coins = ledger.wallet(tx, target_id, row.person_id)
        _give(tx, target_id, row.person_id, max(gain, -coins), Cause.MERGE, now)
        daily_at = max((at for at in (kept.daily_at, row.daily_at) if at is not None), default=None)
        given = {"refills": kept.refills + row.refills, "daily_at": daily_at}
        tx.execute(update(members).where(_is(target_id, row.person_id)).values(given))


def _close_all(tx: Transaction, forget: Forget) -> None:
    theirs = select(members.c.group_id).filter_by(person_id=forget.person_id)
    for group_id in tx.scalars(theirs).all():
        close(tx, group_id, forget.person_id, Cause.FORGET, forget.now)


def _give(
    tx: Transaction, group_id: int, person_id: int, coins: int, cause: Cause, now: float
) -> None:
    """Move coins from the house to a wallet, or back if `coins` is negative."""
    wallet = wallet_of(person_id)
    source, target = (HOUSE, wallet) if coins > 0 else (wallet, HOUSE)
    ledger.post(tx, Book(group_id), [Transfer(source, target, abs(coins), cause)], now)


def _is(group_id: int, person_id: int) -> ColumnElement[bool]:
    return and_(members.c.group_id == group_id, members.c.person_id == person_id)


care.declare(members, on_merge=_merge, on_forget=_close_all)

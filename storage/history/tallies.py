"""Running sums of each member's play, for rankings and statistics."""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, case, delete, func, select
from sqlalchemy.dialects import postgresql, sqlite

from engine.cards import Cards
from engine.ranking import Kind
from engine.table.money import is_computer
from engine.table.state import Deal
from engine.views import visible_seats
from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.schema import tallies
from storage.history import best_hands

HOUR = 3600
ALL_TIME = -1
SUMMED = ("hands", "wins", "blind", "net", "ranked_hands", "ranked_net")
HIGHEST = ("biggest_pot", "best_shown")


class Totals(NamedTuple):
    """A member's play over all time."""

    hands: int
    wins: int
    blind: int
    """Hands played to the end without looking."""
    net: int
    biggest_pot: int
    best_shown: Cards | None
    """The best of their hands that the whole table saw."""
    best_kind: Kind | None = None
    ranked_hands: int = 0
    ranked_net: int = 0


class Standing(NamedTuple):
    """A line of a ranking."""

    person_id: int
    net: int
    """In chips, or in a season in the parts of a point."""
    hands: int


def count(tx: Transaction, group_id: int, deal: Deal, now: float) -> None:
    """Add a settled hand."""
    tx.execute(_add(tx.dialect.name), rows_of(group_id, deal, now))


def rows_of(group_id: int, deal: Deal, now: float) -> list[dict[str, int]]:
    """What a hand adds to each tally. One with a computer player counts for no ranking."""
    settlement, outcome, public = deal.settlement, deal.hand.outcome, visible_seats(deal.hand, None)
    assert settlement
    assert outcome
    ranked = not any(map(is_computer, deal.players))
    rows = []
    for seat, player in enumerate(deal.players):
        if is_computer(player):
            continue
        won, net = seat == outcome.winner, settlement.net[seat]
        row = {
            "group_id": group_id,
            "person_id": player,
            "hands": 1,
            "wins": int(won),
            "blind": int(not deal.hand.betting.players[seat].seen),
            "net": net,
            "ranked_hands": int(ranked),
            "ranked_net": net if ranked else 0,
            "biggest_pot": settlement.pot if won else 0,
            "best_shown": _pack(deal, seat) if seat in public else 0,
        }
        rows += [row | {"hour": ALL_TIME}, row | {"hour": int(now // HOUR)}]
    return rows


def count_shown(tx: Transaction, group_id: int, deal: Deal, seat: int, ended_at: float) -> None:
    """Add cards that have become public since their hand was counted."""
    row = dict.fromkeys((*SUMMED, *HIGHEST), 0)
    row |= {"group_id": group_id, "person_id": deal.players[seat], "best_shown": _pack(deal, seat)}
    rows = [row | {"hour": ALL_TIME}, row | {"hour": int(ended_at // HOUR)}]
    tx.execute(_add(tx.dialect.name), rows)


def totals(tx: Transaction, group_id: int, person_id: int) -> Totals | None:
    query = select(tallies).filter_by(group_id=group_id, person_id=person_id, hour=ALL_TIME)
    row = tx.execute(query).first()
    if row is None:
        return None
    best = best_hands.cards_of(row.best_shown) if row.best_shown else None
    kind = best_hands.kind_of(row.best_shown) if best else None
    played = row.hands, row.wins, row.blind, row.net, row.biggest_pot
    return Totals(*played, best, kind, row.ranked_hands, row.ranked_net)


def ranking(tx: Transaction, group_id: int, since: float | None) -> list[Standing]:
    """Everyone's net in ranked hands since the hour of `since`, or ever, from the most down."""
    hour, person = tallies.c.hour, tallies.c.person_id
    net, played = func.sum(tallies.c.ranked_net), func.sum(tallies.c.ranked_hands)
    query = (
        select(func.min(person), net, played)
        .where(tallies.c.group_id == group_id)
        .where(hour == ALL_TIME if since is None else hour >= max(0, int(since // HOUR)))
        .group_by(person + 0)  # Or SQLite may walk all of the group's hours, in their key's order.
        .having(played > 0)
        .order_by(net.desc(), func.min(person))
    )
    return [Standing(who, int(gain), int(hands)) for who, gain, hands in tx.execute(query)]


@cache
def _add(dialect: str) -> Executable:
    statement = sqlite.insert(tallies) if dialect == "sqlite" else postgresql.insert(tallies)
    old, new = tallies.c, statement.excluded
    changes: dict[str, Any] = {name: old[name] + new[name] for name in SUMMED}
    for name in HIGHEST:
        changes[name] = case((new[name] > old[name], new[name]), else_=old[name])
    return statement.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=changes)


def _pack(deal: Deal, seat: int) -> int:
    return best_hands.pack(deal.hand.cards[seat], deal.hand.betting.rules.ranking)


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(tallies).where(tallies.c.group_id == merge.source_id).returning(tallies)
    if rows := [row._asdict() | {"group_id": merge.target_id} for row in tx.execute(moved)]:
        tx.execute(_add(tx.dialect.name), rows)


care.declare(tallies, on_merge=_merge, on_forget=care.NAMELESS)

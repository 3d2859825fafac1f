"""Running sums of each member's play, for rankings and statistics."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, case, delete, func, select
from sqlalchemy.dialects import postgresql, sqlite

from engine.cards import DECK, Cards
from engine.ranking import Kind
from engine.table.money import is_computer
from engine.table.state import Deal
from engine.views import visible_seats
from storage.core.people import Person
from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.schema import people, tallies

HOUR = 3600
ALL_TIME = -1
SUMMED = ("hands", "wins", "blind", "net", "ranked_hands", "ranked_net")
HIGHEST = ("biggest_pot", "best_shown")
_CARD_BITS = 6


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


class Standing(NamedTuple):
    person: Person
    net: int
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
    best = _unpack(row.best_shown) if row.best_shown else None
    kind = _kind_of(row.best_shown) if best else None
    return Totals(row.hands, row.wins, row.blind, row.net, row.biggest_pot, best, kind)


def ranking(tx: Transaction, group_id: int, since: float | None, most: int) -> Sequence[Standing]:
    """The biggest winners since the hour of `since`, or of all time."""
    hour = tallies.c.hour
    net, played = func.sum(tallies.c.ranked_net), func.sum(tallies.c.ranked_hands)
    query = (
        select(people, net, played)
        .join(tallies)
        .where(tallies.c.group_id == group_id, people.c.user_id.is_not(None))
        .where(hour == ALL_TIME if since is None else hour >= max(0, int(since // HOUR)))
        .group_by(people.c.id)
        .having(played > 0)
        .order_by(net.desc(), people.c.id)
        .limit(most)
    )
    return [Standing(Person(*who), int(gain), int(n)) for *who, gain, n in tx.execute(query)]


@cache
def _add(dialect: str) -> Executable:
    statement = sqlite.insert(tallies) if dialect == "sqlite" else postgresql.insert(tallies)
    old, new = tallies.c, statement.excluded
    changes: dict[str, Any] = {name: old[name] + new[name] for name in SUMMED}
    for name in HIGHEST:
        changes[name] = case((new[name] > old[name], new[name]), else_=old[name])
    return statement.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=changes)


def _pack(deal: Deal, seat: int) -> int:
    """A hand as one number, larger for a better hand at its table: see docs/stability.md."""
    packed, ranks = deal.hand.betting.rules.ranking.key(deal.hand.strength(seat))
    for digit in (*(*ranks, 0, 0)[:3], *map(DECK.index, deal.hand.cards[seat])):
        packed = packed << _CARD_BITS | digit
    return packed


def _unpack(packed: int) -> Cards:
    return tuple(DECK[(packed >> _CARD_BITS * place) % (1 << _CARD_BITS)] for place in (2, 1, 0))


def _kind_of(packed: int) -> Kind:
    """A table may let straights and flushes change places, so there the cards must tell."""
    kind = Kind(packed >> 6 * _CARD_BITS)
    if kind not in (Kind.STRAIGHT, Kind.FLUSH):
        return kind
    return Kind.FLUSH if len({card.suit for card in _unpack(packed)}) == 1 else Kind.STRAIGHT


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(tallies).where(tallies.c.group_id == merge.source_id).returning(tallies)
    if rows := [row._asdict() | {"group_id": merge.target_id} for row in tx.execute(moved)]:
        tx.execute(_add(tx.dialect.name), rows)


care.declare(tallies, on_merge=_merge, on_forget=care.NAMELESS)

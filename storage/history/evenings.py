"""Each table's evening, summed up as its hands end. An evening has its table's id."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, insert, select, update

from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.table.money import PlayerId, is_computer
from storage.db import care
from storage.db.database import Transaction
from storage.db.schema import attendances, evening_nets, evenings
from storage.history.scores_json import dump_scores, load_scores
from storage.money import ledger

CHART_HANDS = 200
"""A longer evening is charted at this many hands, evenly spaced."""


class Evening(NamedTuple):
    """A table at which at least one hand was finished."""

    id: int
    group_id: int
    began_at: int
    """When the first hand was dealt."""
    ended_at: int
    """When the latest hand ended."""
    last_hand_id: int
    pictured: int | None
    """The number of the latest hand that was chosen for a picture."""
    scores: Scores
    paused_seconds: int = 0

    @property
    def seconds_played(self) -> int:
        return max(0, self.ended_at - self.began_at - self.paused_seconds)


class Ended(NamedTuple):
    """A hand to count, with its stored id and the time of its end."""

    id: int
    at: int
    hand: Finished
    paused_seconds: int = 0
    """For how long its table had been paused by then."""


class Course(NamedTuple):
    """Everyone's net at the start, and after each of some numbers of hands."""

    hands: Sequence[int]
    nets: Mapping[PlayerId, Sequence[int]]


def count(tx: Transaction, group_id: int, table_id: int, ended: Sequence[Ended]) -> None:
    """Add a table's next hands to its evening."""
    known = get(tx, table_id)
    scores = before = known.scores if known else Scores()
    points = []
    for each in ended:
        scores = scores.after(each.hand)
        nets = [score.net for score in scores.players.values()]
        points.append({"evening_id": table_id, "hands": scores.hands, "nets": nets})
    row = {
        "ended_at": ended[-1].at,
        "last_hand_id": ended[-1].id,
        "scores": dump_scores(scores),
        "paused_seconds": ended[-1].paused_seconds,
    }
    if known:
        _update(tx, table_id, **row)
    else:
        began_at = ledger.dealt_at(tx, table_id, ended[0].hand.number) or ended[0].at
        tx.execute(
            insert(evenings), row | {"id": table_id, "group_id": group_id, "began_at": began_at}
        )
    tx.execute(insert(evening_nets), points)
    if arrived := [p for p in scores.players if p not in before.players and not is_computer(p)]:
        tx.execute(insert(attendances), [{"person_id": p, "evening_id": table_id} for p in arrived])


def count_shown(tx: Transaction, table_id: int, hand: Finished, seat: int) -> None:
    """Add cards that have become public since their hand was counted."""
    if known := get(tx, table_id):
        _update(tx, table_id, scores=dump_scores(known.scores.after_showing(hand, seat)))


def mark_pictured(tx: Transaction, table_id: int, number: int) -> None:
    _update(tx, table_id, pictured=number)


def get(tx: Transaction, table_id: int) -> Evening | None:
    return next(iter(_fetch(tx, select(evenings).where(evenings.c.id == table_id))), None)


def latest_in_group(
    tx: Transaction, group_id: int, most: int, before: int | None = None
) -> list[Evening]:
    query = select(evenings).where(evenings.c.group_id == group_id)
    if before is not None:
        query = query.where(evenings.c.id < before)
    return _fetch(tx, query.order_by(evenings.c.id.desc()).limit(most))


def has_played_since(tx: Transaction, group_id: int, at: int) -> bool:
    query = select(evenings.c.id).where(evenings.c.group_id == group_id, evenings.c.ended_at >= at)
    return tx.scalar(query.limit(1)) is not None


def latest_of_person(
    tx: Transaction, person_id: int, most: int, before: int | None = None
) -> list[Evening]:
    query = select(evenings).join(attendances).where(attendances.c.person_id == person_id)
    if before is not None:
        query = query.where(attendances.c.evening_id < before)
    return _fetch(tx, query.order_by(attendances.c.evening_id.desc()).limit(most))


def course(tx: Transaction, evening: Evening) -> Course:
    played = evening.scores.hands
    wanted = sorted({played * step // CHART_HANDS for step in range(1, CHART_HANDS + 1)})
    query = select(evening_nets.c.hands, evening_nets.c.nets).where(
        evening_nets.c.evening_id == evening.id, evening_nets.c.hands.in_(wanted)
    )
    points: list[tuple[int, list[int]]] = [(0, [])]
    points += ((hands, nets) for hands, nets in tx.execute(query.order_by(evening_nets.c.hands)))
    return Course(
        [hands for hands, _ in points],
        {
            player: [nets[arrival] if arrival < len(nets) else 0 for _, nets in points]
            for arrival, player in enumerate(evening.scores.players)
        },
    )


def _update(tx: Transaction, table_id: int, **values: object) -> None:
    tx.execute(update(evenings).where(evenings.c.id == table_id), values)


def _fetch(tx: Transaction, query: Select[*tuple[Any, ...]]) -> list[Evening]:
    return [Evening(*row)._replace(scores=load_scores(row.scores)) for row in tx.execute(query)]


care.declare(evenings, on_merge=care.moved(evenings))
care.declare(attendances, on_forget=care.NAMELESS)

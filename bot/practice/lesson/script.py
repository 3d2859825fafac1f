"""What happens in the lesson. The engine plays it, from the start up to the step that is wanted."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from engine import Move, Rules, parse_cards
from engine.computer import Level
from engine.table import dealing, seating
from engine.table.money import FULL_WALLET
from engine.table.setup import Setup
from engine.table.state import Table

LEARNER = 1
SETUP = Setup(Rules(), turn_seconds=45)


class Step(NamedTuple):
    """One screen. Its sentence is `lesson.NAME`. In each hand the learner has seat 0, and deals."""

    name: str
    deal: tuple[str, ...] = ()
    """Each seat's cards, if a hand is dealt before the screen."""
    before: tuple[str, ...] = ()
    """The other players' moves before the screen, as in a hand record."""
    move: str | None = None
    """What the learner is asked to do. Without one, a single button leads on."""


STEPS = (
    Step("ante"),
    Step("blind", ("Qs Qh 6d", "Ad Jc 7h"), ("1 call",), "0 look"),
    Step("seen", move="0 call"),
    Step("compare", before=("1 call",), move="0 compare 1"),
    Step("won"),
    Step("raised", ("8c 6d 3h", "Kc 9c 4c"), ("1 look", "1 raise 15"), "0 look"),
    Step("fold", move="0 fold"),
    Step("folded"),
    Step("stay-blind", ("7s 4h 2c", "Kd Th 5s"), ("1 look", "1 call"), "0 call"),
    Step("raise", before=("1 call",), move="0 raise 15"),
    Step("bluffed", before=("1 fold",)),
    Step("real-table"),
    Step("limits"),
    Step("ranking"),
)
HANDS = sum(bool(step.deal) for step in STEPS)
WITH_TABLE = range(1, len(STEPS) - 3)


@cache
def table_at(number: int) -> Table:
    """The table as step `number` shows it."""
    if number == 0:
        return seating.add_computer(
            seating.join(Table(None, SETUP), LEARNER, FULL_WALLET), Level.EASY
        )
    step, table = STEPS[number], _after(table_at(number - 1), STEPS[number - 1].move)
    if step.deal:
        deck = [card for row in zip(*map(parse_cards, step.deal), strict=True) for card in row]
        table = dealing.deal(replace(table, dealer=LEARNER), dealing.Shuffle(deck, cut=0))
    for move in step.before:
        table = _after(table, move)
    return table


def _after(table: Table, text: str | None) -> Table:
    if text is None:
        return table
    assert table.running
    move = Move.parse(text)
    table = dealing.play(table, table.running.players[move.seat], move.action, move.operand)
    return dealing.pay_out(table, {}) if table.running and table.running.hand.outcome else table

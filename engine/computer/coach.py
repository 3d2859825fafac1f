"""Goes through a player's decisions in a hand, with only what they could know at the time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.betting import Betting, Played
from engine.computer.decision import Decision
from engine.computer.spot import Spot
from engine.computer.strong import strong_chances
from engine.moves import Action, Move
from engine.views import View


class Advice(NamedTuple):
    """A kind of move that the strong player would make."""

    action: Action
    price: int
    """Of its commonest move of that kind."""
    share: float
    """How often it would."""


class Lesson(NamedTuple):
    """One decision, as it stood before the player made it."""

    round: int
    seen: bool
    opened: bool
    """Whether anyone had bet. Until then, a call is the opening bet."""
    pot: int
    price: int
    """Of the cheapest way to stay in."""
    chance: float
    """Of holding the best live hand. It is an estimate once an opponent has made a seen bet."""
    played: Played
    advice: tuple[Advice, ...]
    """The commonest first."""

    @property
    def agreement(self) -> float:
        """How often the strong player would make the kind of move that the player made."""
        return sum(each.share for each in self.advice if each.action is self.played.move.action)


def review(view: View) -> list[Lesson]:
    """A lesson for each move that the viewer made on their own turn."""
    return [
        _lesson(
            Decision(before, seat, view.own_cards if before.players[seat].seen else None), played
        )
        for before, played in _replay(view.betting)
        if (seat := played.move.seat) == view.seat == before.turn
    ]


def _replay(betting: Betting) -> Iterator[tuple[Betting, Played]]:
    """Each move, with the betting before it."""
    before = betting.at_start()
    for played in betting.history:
        yield before, played
        before = before.after(played.move, played.price, played.beaten)


def _lesson(decision: Decision, played: Played) -> Lesson:
    betting, player, chances = decision.betting, decision.player, strong_chances(decision)
    kinds: dict[Action, list[Move]] = defaultdict(list)
    for move in sorted(chances, key=chances.__getitem__, reverse=True):
        kinds[move.action].append(move)
    advice = (
        Advice(action, betting.price(moves[0]), sum(chances[move] for move in moves))
        for action, moves in kinds.items()
    )
    return Lesson(
        round=player.round,
        seen=player.seen,
        opened=betting.opened,
        pot=betting.pot,
        price=betting.price(decision.stay()),
        chance=Spot.of(decision).chance,
        played=played,
        advice=tuple(sorted(advice, key=lambda each: each.share, reverse=True)),
    )

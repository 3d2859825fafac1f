"""The public side of a hand: whose turn it is, what each move costs, and who is out.

Nothing here holds a card, so a `Betting` may be shown to anyone.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from engine.moves import Action, Move
from engine.refusal import Reason, Refusal
from engine.rules import Rules


class Status(StrEnum):
    """Whether a player is still in the hand, and if not, why."""

    LIVE = auto()
    FOLDED = auto()
    BEATEN = auto()


class Ending(StrEnum):
    """What decided a hand."""

    FOLD = auto()
    COMPARE = auto()
    ALL_IN = auto()
    SHOWDOWN = auto()


_ENDINGS = {Action.FOLD: Ending.FOLD, Action.COMPARE: Ending.COMPARE, Action.ALL_IN: Ending.ALL_IN}


class Outcome(NamedTuple):
    """Who won a hand, and how."""

    winner: int
    ending: Ending

    @property
    def shown(self) -> bool:
        """Whether everyone sees the winner's cards."""
        return self.ending is not Ending.FOLD


class Player(NamedTuple):
    """One seat's part in a hand. `paid` includes the ante."""

    stack: int
    paid: int
    seen: bool = False
    turns: int = 0
    status: Status = Status.LIVE

    @property
    def live(self) -> bool:
        return self.status is Status.LIVE

    @property
    def round(self) -> int:
        return self.turns + 1

    def price_at(self, stake: int) -> int:
        """What a bet at `stake` costs this player: double, once seen."""
        return 2 * stake if self.seen else stake


class Played(NamedTuple):
    """A move as the table saw it, with the stake after it and the seats that it beat."""

    move: Move
    price: int
    stake: int
    beaten: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Betting:
    """Everything about a hand that everyone knows."""

    rules: Rules
    dealer: int
    players: tuple[Player, ...]
    stake: int
    """The price of a blind call."""
    turn: int | None
    """The seat to act, or None when nobody is."""
    history: tuple[Played, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def open(cls, rules: Rules, dealer: int, stacks: Sequence[int]) -> "Betting":
        """Take the antes, and give the turn to the player after the dealer."""
        players = tuple(Player(stack - rules.ante, rules.ante) for stack in stacks)
        return cls(rules, dealer, players, rules.min_bet, (dealer + 1) % len(players))

    def at_start(self) -> "Betting":
        """The betting before the first move."""
        stacks = [player.stack + player.paid for player in self.players]
        return self.open(self.rules, self.dealer, stacks)

    @property
    def pot(self) -> int:
        return sum(player.paid for player in self.players)

    @property
    def turns_taken(self) -> int:
        """Names the current turn: a look, or a fold out of turn, leaves it as it is."""
        return sum(player.turns for player in self.players)

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.live)

    @property
    def opened(self) -> bool:
        """Whether anyone has bet. Until then, a call is the opening bet."""
        return any(played.move.action in (Action.CALL, Action.RAISE) for played in self.history)

    @property
    def last_beaten(self) -> tuple[int, ...]:
        """The losers of the compare, all in or forced showdown that ended the hand."""
        if self.outcome is None or self.outcome.ending is Ending.FOLD:
            return ()
        if self.outcome.ending is not Ending.SHOWDOWN:
            return self.history[-1].beaten
        earlier = {seat for played in self.history for seat in played.beaten}
        beaten = (s for s, player in enumerate(self.players) if player.status is Status.BEATEN)
        return tuple(seat for seat in beaten if seat not in earlier)

    @property
    def laid_open(self) -> tuple[int, ...]:
        """The seats whose cards the end of the hand shows to everyone, the winner first."""
        if self.outcome is None or not self.outcome.shown:
            return ()
        return (self.outcome.winner, *(self.last_beaten if self.rules.open_showdown else ()))

    def opponents(self, seat: int) -> tuple[int, ...]:
        """The other live seats, in playing order from `seat`."""
        count = len(self.players)
        others = ((seat + step) % count for step in range(1, count))
        return tuple(other for other in others if self.players[other].live)

    def price(self, move: Move) -> int:
        """What `move` costs, or a `Refusal`. This is the one check of a move."""
        if self.turn is None:
            raise Refusal(Reason.HAND_OVER)
        if not 0 <= move.seat < len(self.players):
            raise Refusal(Reason.NO_SUCH_SEAT)
        player = self.players[move.seat]
        if not player.live:
            raise Refusal(Reason.NOT_LIVE)
        if move.action.needs_turn and move.seat != self.turn:
            raise Refusal(Reason.NOT_YOUR_TURN)
        match move.action:
            case Action.FOLD:
                price = 0
            case Action.LOOK:
                price = self._look(player)
            case Action.CALL:
                price = self._bet(player, self.stake)
            case Action.RAISE:
                price = self._raise(player, move.operand)
            case Action.COMPARE:
                price = self._compare(player, move)
            case Action.ALL_IN:
                price = self._all_in(player)
        if price > player.stack:
            raise Refusal(Reason.CANNOT_PAY, price=price, stack=player.stack)
        return price

    def raise_steps(self, seat: int) -> range:
        """The steps that the cap and `seat`'s stack leave room for."""
        player = self.players[seat]
        highest = min(self.rules.max_stake, player.stack // player.price_at(1))
        return range(self.rules.min_bet, highest - self.stake + 1)

    def legal_moves(self, seat: int, steps: Iterable[int] | None = None) -> dict[Move, int]:
        """Every move that `seat` may make, with its price.

        There can be millions of raises, so only those by `steps` are tried: by default, the
        smallest and the largest of `raise_steps`.
        """
        if steps is None:
            possible = self.raise_steps(seat)
            steps = (*possible[:1], *possible[-1:])
        candidates = (
            Move(seat, Action.LOOK),
            Move(seat, Action.CALL),
            *(Move(seat, Action.RAISE, step) for step in steps),
            *(Move(seat, Action.COMPARE, other) for other in self.opponents(seat)),
            Move(seat, Action.ALL_IN),
            Move(seat, Action.FOLD),
        )
        legal = {}
        for move in candidates:
            with suppress(Refusal):
                legal[move] = self.price(move)
        return legal

    def after(self, move: Move, price: int, beaten: tuple[int, ...]) -> "Betting":
        """The betting after a checked move, given whom the cards put out.

        If it has neither a turn nor an outcome, the forced showdown is due.
        """
        players = _mark_beaten(self.players, beaten)
        mover = players[move.seat]
        uses_turn = move.seat == self.turn and move.action is not Action.LOOK
        players[move.seat] = Player(
            stack=mover.stack - price,
            paid=mover.paid + price,
            seen=mover.seen or move.action is Action.LOOK,
            turns=mover.turns + uses_turn,
            status=Status.FOLDED if move.action is Action.FOLD else mover.status,
        )
        stake = self.stake + move.operand if move.action is Action.RAISE else self.stake
        live = [seat for seat, player in enumerate(players) if player.live]
        turn, outcome = self.turn, None
        if len(live) == 1:
            turn, outcome = None, Outcome(live[0], _ENDINGS[move.action])
        elif uses_turn:
            following = next((seat for seat in live if seat > move.seat), live[0])
            turn = following if players[following].turns <= self.rules.bet_limit else None
        history = (*self.history, Played(move, price, stake, beaten))
        return Betting(self.rules, self.dealer, tuple(players), stake, turn, history, outcome)

    def after_showdown(self, winner: int) -> "Betting":
        """The betting once the forced showdown has gone to `winner`."""
        players = tuple(_mark_beaten(self.players, self.opponents(winner)))
        return replace(self, players=players, outcome=Outcome(winner, Ending.SHOWDOWN))

    def _look(self, player: Player) -> int:
        if player.seen:
            raise Refusal(Reason.ALREADY_SEEN)
        if player.turns < self.rules.blind_rounds:
            raise Refusal(Reason.MUST_STAY_BLIND, turns=self.rules.blind_rounds - player.turns)
        return 0

    def _bet(self, player: Player, stake: int) -> int:
        if player.round > self.rules.bet_limit:
            raise Refusal(Reason.LAST_ROUND)
        return player.price_at(stake)

    def _raise(self, player: Player, step: int) -> int:
        price = self._bet(player, self.stake + step)
        if step < self.rules.min_bet:
            raise Refusal(Reason.RAISE_TOO_SMALL, least=self.rules.min_bet)
        if self.stake + step > self.rules.max_stake:
            raise Refusal(Reason.OVER_CAP, cap=self.rules.cap)
        return price

    def _compare(self, player: Player, move: Move) -> int:
        opponents = self.opponents(move.seat)
        if move.operand not in opponents:
            raise Refusal(Reason.BAD_OPPONENT)
        if player.round < self.rules.compare_from and len(opponents) > 1:
            raise Refusal(Reason.COMPARE_TOO_EARLY, round=self.rules.compare_from)
        return self.rules.compare_fee * player.price_at(self.stake)

    def _all_in(self, player: Player) -> int:
        # A call is the cheapest way to stay in, until the last round leaves only the compare.
        call = player.price_at(self.stake)
        cheapest = call if player.round <= self.rules.bet_limit else self.rules.compare_fee * call
        if cheapest <= player.stack:
            raise Refusal(Reason.CAN_STILL_PAY)
        return player.stack


def _mark_beaten(players: Sequence[Player], seats: Iterable[int]) -> list[Player]:
    marked = list(players)
    for seat in seats:
        marked[seat] = marked[seat]._replace(status=Status.BEATEN)
    return marked

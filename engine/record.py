"""The hand record: one hand as one JSON object, which is stored, exported and replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from engine.cards import format_cards, parse_cards
from engine.hand import Hand
from engine.moves import Move
from engine.refusal import Reason, Refusal
from engine.rules import Rules
from engine.settings import values_of
from engine.settlement import settle
from engine.views import visible_seats

_T = TypeVar("_T")
_ALWAYS_WRITTEN = ("ante", "cap", "bet_limit", "compare_from", "blind_rounds", "a23", "bonus")
_DEFAULTS = values_of(Rules())
_TYPE_NAMES = {dict: "an object", list: "a list", str: "a string", int: "a whole number"}


class InvalidRecord(ValueError):
    """Data that is no hand record."""


class IllegalMove(Exception):
    """A valid record whose move number `index` breaks the rules, in `hand` as it then stood."""

    def __init__(self, index: int, reason: Reason, hand: Hand) -> None:
        super().__init__(f"move {index} is illegal: {reason}")
        self.index = index
        self.reason = reason
        self.hand = hand


@dataclass(frozen=True, slots=True)
class Record:
    """A hand at its start, the moves that followed, and the wallets that a bonus may draw on."""

    start: Hand
    moves: tuple[Move, ...]
    wallets: tuple[int, ...]
    showed: frozenset[int] = frozenset()
    """The seats that chose to show their cards. One that folded blind shows nothing."""

    @classmethod
    def of(cls, hand: Hand, wallets: Sequence[int] | None = None) -> "Record":
        """The record of a hand, running or finished."""
        betting = hand.betting
        return cls(
            Hand(betting.at_start(), hand.cards),
            tuple(played.move for played in betting.history),
            tuple(wallets or [0] * len(betting.players)),
            hand.showed,
        )

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """Read a parsed JSON value, or raise `InvalidRecord`."""
        try:
            record = _expect(data, dict, "a record")
            seats = [_expect(seat, dict, "a seat") for seat in _get(record, "seats", list)]
            wallets = tuple(_expect(seat.get("wallet", 0), int, "wallet") for seat in seats)
            if any(wallet < 0 for wallet in wallets):
                raise ValueError("wallet must not be negative")
            start = Hand.start(
                rules_from_json(record.get("rules", {})),
                _get(record, "dealer", int),
                [_get(seat, "stack", int) for seat in seats],
                [parse_cards(_get(seat, "cards", str)) for seat in seats],
            )
            moves = (_expect(move, str, "a move") for move in _get(record, "moves", list))
            showed = (number for number, seat in enumerate(seats) if seat.get("showed") is True)
            return cls(start, tuple(map(Move.parse, moves)), wallets, frozenset(showed))
        except ValueError as error:
            raise InvalidRecord(str(error)) from None

    def to_json(self) -> dict[str, Any]:
        """The record as a value for `json.dumps`."""
        betting = self.start.betting
        seats = zip(betting.players, self.wallets, self.start.cards, strict=True)
        return {
            "rules": rules_to_json(betting.rules),
            "dealer": betting.dealer,
            "seats": [
                {"stack": player.stack + player.paid, "wallet": wallet, "cards": format_cards(held)}
                | ({"showed": True} if seat in self.showed else {})
                for seat, (player, wallet, held) in enumerate(seats)
            ],
            "moves": list(map(_written, self.moves)),
        }

    def replay(self) -> Hand:
        """The hand after all its moves, or `IllegalMove`."""
        hand = self.start
        for index, move in enumerate(self.moves):
            try:
                hand = hand.play(move)
            except Refusal as refusal:
                raise IllegalMove(index, refusal.reason, hand) from None
        for seat in filter(hand.may_show, self.showed):
            hand = hand.show(seat)
        return hand

    def result(self) -> dict[str, Any]:
        """What became of the hand, as `zhajinhua replay --json` prints it."""
        try:
            hand = self.replay()
        except IllegalMove as illegal:
            return {"illegal": illegal.index, "reason": illegal.reason.value}
        if hand.outcome is None:
            return {"unfinished": True}
        settlement = settle(hand, self.wallets)
        return {
            "winner": settlement.winner,
            "pot": settlement.pot,
            "bonus": list(settlement.bonus),
            "net": list(settlement.net),
            "shown": hand.outcome.shown,
            "sees": [sorted(visible_seats(hand, seat)) for seat in range(len(hand.cards))],
        }


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """The rules as a record has them. Release 1.0 can read any hand that it could have played."""
    return {
        rule: value
        for rule, value in values_of(rules).items()
        if rule in _ALWAYS_WRITTEN or value != _DEFAULTS[rule]
    }


def rules_from_json(data: object) -> Rules:
    chosen = _expect(data, dict, "rules")
    for rule, value in chosen.items():
        if rule not in _DEFAULTS:
            raise ValueError(f"{rule[:20]!r} is no rule: the rules are {', '.join(_DEFAULTS)}")
        if value is None:
            raise ValueError(f"{rule} must not be null: leave it out for its default")
    return Rules(**chosen)


def _get(data: Mapping[str, object], key: str, kind: type[_T]) -> _T:
    if key not in data:
        raise ValueError(f"{key} is missing")
    return _expect(data[key], kind, key)


def _expect(value: object, kind: type[_T], name: str) -> _T:
    if type(value) is not kind:
        raise ValueError(f"{name} must be {_TYPE_NAMES[kind]}")
    return value


_written = lru_cache(maxsize=4096)(Move.__str__)
"""A running hand is stored whole after each move."""

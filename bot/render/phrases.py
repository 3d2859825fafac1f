"""The pieces that several messages share: cards, moves, results and countdowns."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from markupsafe import Markup

from bot.locales import Words
from bot.render.names import Names
from bot.render.screen import bold, dotted, lines
from engine.betting import Betting
from engine.cards import Cards
from engine.moves import Action
from engine.ranking import Kind
from engine.rules import Rules
from engine.table.views import DealView


class Deadline(NamedTuple):
    """A moment in Unix time, and how far off it was when the message was drawn."""

    at: float
    seconds_left: float


def countdown(words: Words, deadline: Deadline) -> Markup:
    """A time that ticks by itself. Clients that cannot do that show the words inside the tag."""
    fallback = words.text("countdown", seconds=max(1, ceil(round(deadline.seconds_left, 1))))
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(ceil(deadline.at), fallback)


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def written(cards: Cards) -> str:
    return " ".join(map(str, sorted(cards, reverse=True)))


def kind_name(words: Words, kind: Kind) -> str:
    return words.text(f"kind.{kind.name.lower()}")


def described(words: Words, cards: Cards, rules: Rules) -> str:
    """Cards and their kind: ``A♠ K♠ 9♠ · flush``."""
    return f"{written(cards)} · {kind_name(words, rules.ranking.strength(cards).kind)}"


def odds(words: Words, cards: Cards, rules: Rules) -> str:
    """The share of other hands beaten, rounded down, so that 100% is never a false promise."""
    return words.text("odds", percent=floor(rules.ranking.share_beaten(cards) * 10_000) / 100)


def seat_names(deal: DealView, names: Names) -> list[str]:
    return [names[player] for player in deal.players]


def moves(words: Words, betting: Betting, names: Sequence[str], most: int = 0) -> list[str]:
    """A phrase for each move, or for the `most` latest."""
    bets = (
        i for i, p in enumerate(betting.history) if p.move.action in (Action.CALL, Action.RAISE)
    )
    opening, phrases = next(bets, None), []
    for index, (move, price, stake, beaten) in list(enumerate(betting.history))[-most:]:
        key = "bet" if index == opening and move.action is Action.CALL else move.action.value
        if move.action in (Action.COMPARE, Action.ALL_IN):
            key += "-lost" if move.seat in beaten else "-won"
        other = names[move.operand] if move.action is Action.COMPARE else ""
        name = names[move.seat]
        phrases.append(words.text(f"move.{key}", name=name, other=other, price=price, stake=stake))
    return phrases


def verdict(words: Words, deal: DealView, names: Names) -> Markup:
    """Who won a finished hand and how, with the bonus."""
    paid, outcome = deal.settlement, deal.hand.betting.outcome
    if paid is None or outcome is None:
        return words.html("hand-void")
    winner, bonus = bold(names[deal.players[paid.winner]]), None
    if paid.bonus_kind is not None:
        kind = kind_name(words, paid.bonus_kind)
        bonus = words.html("result-bonus", kind=kind, bonus=sum(paid.bonus))
    return lines(words.html(f"result.{outcome.ending}", name=winner, pot=paid.pot), bonus)


def cards_on_show(words: Words, deal: DealView, names: Names, *, own: bool = True) -> Markup:
    """A line for each hand that the viewer may see, with or without their `own`."""
    hand = deal.hand
    return lines(
        *(
            dotted(names[deal.players[seat]], described(words, cards, hand.betting.rules))
            for seat, cards in enumerate(hand.cards)
            if cards and (own or seat != hand.seat)
        )
    )

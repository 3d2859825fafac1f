"""The pieces that several messages share: cards, moves, results and countdowns."""

from collections.abc import Container, Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

from markupsafe import Markup

from bot.layout.names import Names
from bot.layout.screen import bold, dotted, lines
from bot.locales import Words
from engine.betting import Betting, Ending, Status
from engine.cards import Cards
from engine.moves import Action, Move
from engine.ranking import Kind
from engine.rules import Rules
from engine.settlement import BONUS_ANTES, Settlement
from engine.table.views import DealView


class Deadline(NamedTuple):
    """A moment in Unix time, and how far off it was when the message was drawn."""

    at: float
    seconds_left: float


def countdown(words: Words, deadline: Deadline, key: str = "countdown") -> Markup:
    """A time that ticks by itself. Clients that cannot do that show the words inside the tag."""
    return _ticking(
        deadline, words.text(key, seconds=max(1, ceil(round(deadline.seconds_left, 1))))
    )


def long_countdown(words: Words, deadline: Deadline) -> Markup:
    minutes = max(1, round(deadline.seconds_left / 60))
    return _ticking(deadline, words.text("countdown-minutes", minutes=minutes))


def _ticking(deadline: Deadline, fallback: str) -> Markup:
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(ceil(deadline.at), fallback)


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def written(cards: Cards) -> str:
    return " ".join(map(str, sorted(cards, reverse=True)))


def kind_name(words: Words, kind: Kind) -> str:
    return words.text(f"kind.{kind.name.lower()}")


def described(words: Words, cards: Cards, rules: Rules) -> str:
    """Cards and their kind: ``A♠ K♠ 9♠ · flush``."""
    return with_kind(words, cards, rules.ranking.strength(cards).kind)


def with_kind(words: Words, cards: Cards, kind: Kind) -> str:
    return f"{written(cards)} · {kind_name(words, kind)}"


def odds(words: Words, cards: Cards, rules: Rules) -> str:
    """The share of other hands beaten, rounded down, so that 100% is never a false promise."""
    share = 100 * rules.ranking.share_beaten(cards)
    percent = floor(share) if 1 <= share < 99 else floor(100 * share) / 100
    return words.text("odds", percent=percent)


def own_cards(words: Words, deal: DealView) -> Markup | None:
    """The viewer's cards and their odds, if they may see them."""
    cards, rules = deal.hand.own_cards, deal.hand.betting.rules
    return lines(bold(described(words, cards, rules)), odds(words, cards, rules)) if cards else None


def seat_names(deal: DealView, names: Names) -> list[str]:
    return [names[player] for player in deal.players]


def listed(words: Words, names: Iterable[str]) -> str:
    return words.text("comma").join(names)


def why_out(deal: DealView, seat: int) -> str:
    """How a seat went out of a hand, as the end of a key in the catalogues."""
    betting = deal.hand.betting
    if seat in deal.timed_out:
        return "timed-out"
    all_in = Move(seat, Action.ALL_IN)
    return (
        "all-in" if any(p.move == all_in for p in betting.history) else betting.players[seat].status
    )


def moves(
    words: Words,
    betting: Betting,
    names: Sequence[str],
    timed_out: Container[int] = (),
    most: int = 0,
) -> list[str]:
    """A phrase for each move, or for the `most` latest, with the price that its button had."""
    bets = (
        i for i, p in enumerate(betting.history) if p.move.action in (Action.CALL, Action.RAISE)
    )
    opening, phrases = next(bets, None), []
    for index, (move, price, _, beaten) in list(enumerate(betting.history))[-most:]:
        key = "bet" if index == opening and move.action is Action.CALL else move.action.value
        if move.action in (Action.COMPARE, Action.ALL_IN):
            key += "-lost" if move.seat in beaten else "-won"
        elif move.action is Action.FOLD and move.seat in timed_out:
            key = "timed-out"
        other = names[move.operand] if move.action is Action.COMPARE else ""
        phrases.append(words.text(f"move.{key}", name=names[move.seat], other=other, price=price))
    return phrases


def verdict(words: Words, deal: DealView, names: Names) -> Markup:
    """Who won a finished hand and how, with the bonus."""
    paid, betting = deal.settlement, deal.hand.betting
    if paid is None or betting.outcome is None:
        return words.html("hand-void")
    seats, ending = seat_names(deal, names), betting.outcome.ending
    told = [words.html(f"result.{ending}", name=bold(seats[paid.winner]), pot=paid.pot)]
    if ending is Ending.SHOWDOWN:
        out_before = {seat for played in betting.history for seat in played.beaten}
        met = (
            name
            for seat, name in enumerate(seats)
            if betting.players[seat].status is not Status.FOLDED and seat not in out_before
        )
        told.append(words.html("showdown-among", names=listed(words, met)))
    return lines(*told, bonus(words, paid, betting.rules))


def bonus(words: Words, paid: Settlement, rules: Rules) -> str | None:
    if paid.bonus_kind is None:
        return None
    each, total = BONUS_ANTES[paid.bonus_kind] * rules.ante, sum(paid.bonus)
    key = "result-bonus" if total == each * (len(paid.bonus) - 1) else "result-bonus-short"
    return words.text(key, kind=kind_name(words, paid.bonus_kind), each=each, bonus=total)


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


def shown_cards(words: Words, deal: DealView, names: Names) -> Markup:
    """A line for each player who chose to show the cards of a finished hand."""
    rules = deal.hand.betting.rules
    return lines(
        *(
            words.html("showed", name=names[player], cards=described(words, cards, rules))
            for seat, (player, cards) in enumerate(zip(deal.players, deal.hand.cards, strict=True))
            if cards and seat in deal.hand.showed
        )
    )

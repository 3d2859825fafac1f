"""The pieces that several messages share: cards, moves, results and countdowns."""

from collections.abc import Container, Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

from markupsafe import Markup

from bot.layout.names import Names
from bot.layout.screen import bold, dotted, lines
from bot.locales import Words
from engine.betting import Betting
from engine.cards import Cards
from engine.moves import Action, Move
from engine.ranking import Kind
from engine.rules import Rules
from engine.settlement import BONUS_ANTES, Settlement
from engine.table.views import DealView
from engine.upsets import upsets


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


def shortening(words: Words, names: Sequence[str]) -> list[str]:
    """A list of names in full, and then with ever more of them left to a number."""
    kept = range(len(names), 0, -1)
    return [listed(words, names[:n]) + f" +{len(names) - n}" * (n < len(names)) for n in kept]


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
    *,
    with_time_outs: bool = True,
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
            if not with_time_outs:
                continue
            key = "timed-out"
        other = names[move.operand] if move.action is Action.COMPARE else ""
        phrases.append(words.text(f"move.{key}", name=names[move.seat], other=other, price=price))
    return phrases


def verdict(words: Words, deal: DealView, names: Names) -> Markup:
    """Who won and whom they beat, why as far as the viewer may know, and the bonus."""
    paid, rules = deal.settlement, deal.hand.betting.rules
    if paid is None:
        return words.html("hand-void")
    return lines(
        wins(words, deal, names)[0], *reasons(words, deal, names), bonus(words, paid, rules)
    )


def wins(words: Words, deal: DealView, names: Names) -> list[Markup]:
    """Who won, from the fullest way to say it to the shortest."""
    paid, betting, seats = deal.settlement, deal.hand.betting, seat_names(deal, names)
    assert paid
    assert betting.outcome
    beaten = shortening(words, [seats[seat] for seat in betting.last_beaten])
    key, name = f"result.{betting.outcome.ending}", bold(seats[paid.winner])
    told = [words.html(key, name=name, pot=paid.pot, others=others) for others in beaten or [""]]
    return [*told, words.html("result.briefly", name=name, pot=paid.pot)]


def reasons(words: Words, deal: DealView, names: Names) -> list[str]:
    seats = seat_names(deal, names)
    return [
        words.text(f"upset.{why}", name=seats[winner], other=seats[loser])
        for why, winner, loser in upsets(deal.hand)
    ]


def bonus(words: Words, paid: Settlement, rules: Rules) -> str | None:
    if paid.bonus_kind is None or not any(paid.bonus):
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

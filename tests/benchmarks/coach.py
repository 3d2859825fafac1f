"""How the coach judges clear mistakes that are planted, and the strong player's own moves.

python -m tests.benchmarks.coach [--seed S] [--planted N] [--moves N]

What counts as a clear mistake is model-labelled: it is said here, in cards and prices, without the
coach's estimates.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import fmean

from engine import DECK, Action, Hand, Kind, Move, Played, Rules, Strength, view
from engine.computer import STRATEGIES
from engine.computer.coach import Lesson, Why
from engine.computer.coach.lessons import lessons
from engine.computer.decision import Decision
from engine.computer.match import play_out

RULES = Rules()
SEATS = (2, 3, 3, 3, 4, 6)
"""A practice table has three."""
JACK_HIGH, PAIR_OF_TENS = Strength(Kind.HIGH_CARD, (11,)), Strength(Kind.PAIR, (10,))


def seen_bets(decision: Decision) -> list[Played]:
    """Those of the live opponents."""
    history = decision.betting.history
    return [p for p in history if p.move.seat in decision.opponents and p.price > p.stake]


def call_down(decision: Decision) -> Move | None:
    """With ten-high or less, against someone who has looked and bet."""
    is_low = decision.held and decision.held.kind is Kind.HIGH_CARD and decision.held < JACK_HIGH
    return decision.call() if is_low and seen_bets(decision) else None


def fold_good_hand(decision: Decision) -> Move | None:
    """A pair of tens or better, at a third of the pot or less, after one seen bet at most."""
    is_cheap = 2 * decision.betting.stake <= decision.betting.pot / 3
    is_good = decision.held and decision.held >= PAIR_OF_TENS and len(seen_bets(decision)) <= 1
    return decision.fold() if is_good and is_cheap else None


def compare_at_once(decision: Decision) -> Move | None:
    """With a flush or better, straight after the look."""
    is_great = decision.held and decision.held.kind >= Kind.FLUSH
    return decision.compare(decision.opponents[0]) if is_great else None


def compare_weak_hand(decision: Decision) -> Move | None:
    """With ten-high or less."""
    is_low = decision.held and decision.held.kind is Kind.HIGH_CARD and decision.held < JACK_HIGH
    return decision.compare(decision.opponents[0]) if is_low else None


def stay_blind(decision: Decision) -> Move | None:
    """Against a seen raise that cost five antes or more."""
    raises = (p for p in seen_bets(decision) if p.move.action is Action.RAISE)
    is_raised = any(played.price >= 5 * RULES.ante for played in raises)
    return decision.call() if is_raised and decision.held is None else None


MISTAKES: dict[Why, Callable[[Decision], Move | None]] = {
    Why.WEAK_CALL: call_down,
    Why.TIMID_FOLD: fold_good_hand,
    Why.HASTY_COMPARE: compare_at_once,
    Why.WEAK_COMPARE: compare_weak_hand,
    Why.STAYED_BLIND: stay_blind,
}


def deal(rng: Random) -> Hand:
    seats = rng.choice(SEATS)
    return Hand.deal(RULES, rng.randrange(seats), [1000] * seats, rng.sample(DECK, 3 * seats))


def planted(why: Why, rng: Random) -> Iterator[Lesson]:
    """Seat 0 calls blind for up to three rounds, looks, and errs in that way if it can."""
    while True:
        hand, blind_turns = deal(rng), rng.randrange(4)
        rivals = [STRATEGIES[rng.choice(("strong", "easy"))] for _ in hand.cards]
        while (seat := hand.betting.turn) is not None:
            decision = Decision.of(view(hand, seat))
            if seat:
                hand = hand.play(rivals[seat](decision, rng))
            elif mistake := MISTAKES[why](decision):
                *_, lesson = lessons(view(hand.play(mistake), 0))
                yield lesson
                break
            elif look := decision.look():
                hand = hand.play(look if decision.player.turns >= blind_turns else decision.stay())
            else:
                break


def strong_moves(rng: Random) -> Iterator[tuple[Lesson, bool]]:
    """Its moves but for looks, among its own kind and easy, and whether its hand was the best."""
    while True:
        hand = deal(rng)
        names = ["strong", *(rng.choice(("strong", "easy")) for _ in hand.cards[1:])]
        hand = play_out(hand, [STRATEGIES[name] for name in names], [rng] * len(names))
        for lesson in lessons(view(hand, 0)):
            others = (hand.cards[seat] for seat in lesson.before.opponents(0))
            yield lesson, all(RULES.ranking.wins(hand.cards[0], other) for other in others)


def main() -> None:
    parser = argparse.ArgumentParser(description="Try the coach on bad moves and on good ones.")
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--planted", type=int, default=200, help="mistakes of each kind")
    parser.add_argument("--moves", type=int, default=10_000, help="of the strong player's")
    options = parser.parse_args()
    rng = Random(options.seed)
    for why in MISTAKES:
        given = Counter(lesson.why.key for lesson in islice(planted(why, rng), options.planted))
        print(f"{why.key}: {given[why.key] / options.planted:.1%} named; {dict(given)}")
    judged = list(islice(strong_moves(rng), options.moves))
    blamed = Counter(lesson.why.key for lesson, _ in judged if lesson.is_mistake)
    print(f"strong: {blamed.total() / options.moves:.1%} called mistakes; {dict(blamed)}")
    for low in range(0, 100, 20):
        told = [(x.facts.chance, best) for x, best in judged if low <= x.facts.chance < low + 20]
        said, was = (fmean(column) for column in zip(*told, strict=True))
        print(f"where it said {said:.0f}% on average, {was:.0%} of {len(told)} hands were the best")


if __name__ == "__main__":
    main()

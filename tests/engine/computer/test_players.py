from dataclasses import replace
from random import Random

import pytest

from engine import DECK, Action, Hand, Rules, view
from engine.computer import STRATEGIES, Level, decide
from engine.computer.decision import Decision
from tests.random_play import random_hand

# Random play reaches spots that no computer player would get itself into.
SPOTS = [hand for seed in range(150) for hand in random_hand(Random(seed))[:-1]]


def any_table(rng):
    """A fresh hand under rules from all over their ranges, with stacks from one ante up."""
    ante, bet_limit = rng.choice([1, 3, 10, 1_000_000]), rng.choice([1, 2, 10, 50])
    rules = Rules(
        ante=ante,
        cap=ante * rng.choice([2, 3, 20, 1_000]),
        bet_limit=bet_limit,
        compare_from=rng.choice([1, rng.randint(1, bet_limit)]),
        blind_rounds=rng.choice([0, rng.randint(0, bet_limit)]),
        a23=rng.random() < 0.5,
        bonus=rng.random() < 0.5,
        seats=12,
        a23_high=rng.random() < 0.5,
        straight_over_flush=rng.random() < 0.5,
        special=rng.choice(["trips", "aces", "off"]),
        suit_ties=rng.random() < 0.5,
        compare_fee=rng.choice([1, 2]),
    )
    seats = rng.choice([2, rng.randint(2, 12)])
    stacks = [rng.randint(ante, ante * rng.choice([1, 4, 100, 10**6])) for _ in range(seats)]
    return Hand.deal(rules, rng.randrange(seats), stacks, rng.sample(DECK, 36))


def redealt(hand, rng):
    """The hand with new cards wherever the player to act may not know them."""
    seat = hand.betting.turn
    known = hand.cards[seat] if hand.betting.players[seat].seen else ()
    deck = rng.sample([card for card in DECK if card not in known], 36)
    cards = [tuple(deck[3 * other : 3 * other + 3]) for other in range(len(hand.cards))]
    cards[seat] = known or cards[seat]
    return replace(hand, cards=tuple(cards))


def test_every_strategy_plays_whole_hands_legally_at_any_table():
    rng, made = Random(1), set()
    for _ in range(400):
        hand = any_table(rng)
        seated = [rng.choice(["strong", rng.choice(list(STRATEGIES))]) for _ in hand.cards]
        while (seat := hand.betting.turn) is not None:
            move = STRATEGIES[seated[seat]](Decision.of(view(hand, seat)), rng)
            assert move.seat == seat
            hand = hand.play(move)
            made.add((seated[seat], move.action))
    assert {action for name, action in made if name == "strong"} == set(Action)


@pytest.mark.parametrize("level", Level)
def test_a_level_has_a_legal_move_wherever_it_takes_over(level):
    rng = Random(2)
    for hand in SPOTS:
        seat = hand.betting.turn
        move = decide(level, view(hand, seat), rng)
        assert move in hand.betting.legal_moves(seat, [move.operand])


@pytest.mark.parametrize("level", Level)
def test_decisions_do_not_change_with_cards_that_the_player_may_not_know(level):
    rng = Random(3)
    for seed, hand in enumerate(SPOTS):
        seat, other = hand.betting.turn, redealt(hand, rng)
        assert other.cards != hand.cards
        first, second = (decide(level, view(deal, seat), Random(seed)) for deal in (hand, other))
        assert first == second


@pytest.mark.parametrize("seat", [None, 0])
def test_only_the_player_whose_turn_it_is_can_be_asked(seat):
    hand = Hand.deal(Rules(), 0, [1000, 1000], DECK)
    with pytest.raises(ValueError, match="whose turn it is"):
        decide(Level.STRONG, view(hand, seat), Random(0))

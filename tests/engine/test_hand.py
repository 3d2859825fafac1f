import json
from itertools import product
from random import Random

import pytest

from engine import DECK, Action, Ending, Hand, Move, Record, Refusal, Rules, settle, view
from tests.random_play import random_hand


@pytest.fixture(scope="module")
def hands():
    """Every state of each of 500 random hands."""
    return [random_hand(Random(seed)) for seed in range(500)]


def test_random_play_reaches_every_ending(hands):
    assert {states[-1].outcome.ending for states in hands} == set(Ending)


def test_random_play_reaches_every_number_of_seats(hands):
    assert {len(states[0].cards) for states in hands} == set(range(2, 13))


def test_chips_are_conserved_and_no_stack_goes_negative(hands):
    for states in hands:
        (total,) = {sum(p.stack for p in s.betting.players) + s.betting.pot for s in states}
        players = states[-1].betting.players
        net = settle(states[-1], [3] * len(players)).net
        assert all(player.stack >= 0 for player in players)
        assert sum(net) == 0
        assert sum(player.stack + player.paid for player in players) == total
        assert all(p.stack + p.paid + 3 + gain >= 0 for p, gain in zip(players, net, strict=True))


def test_every_hand_ends_within_its_rounds_with_one_player_live(hands):
    for *_, hand in hands:
        betting = hand.betting
        assert betting.live == (hand.outcome.winner,)
        assert all(player.turns <= betting.rules.bet_limit + 1 for player in betting.players)


def test_the_listed_moves_are_exactly_those_accepted_and_cost_what_they_say(hands):
    for hand in (hand for states in hands[:80] for hand in states):
        betting = hand.betting
        for seat, player in enumerate(betting.players):
            accepted = {}
            for action, operand in product(Action, range(-1, 42)):
                if operand and not action.has_operand:
                    continue
                move = Move(seat, action, operand)
                try:
                    accepted[move] = player.stack - hand.play(move).betting.players[seat].stack
                except Refusal:
                    continue
            assert betting.legal_moves(seat, betting.raise_steps(seat)) == accepted


def test_the_player_to_act_can_always_do_more_than_fold(hands):
    for hand in (hand for states in hands for hand in states[:-1]):
        assert any(move.action.needs_turn for move in hand.betting.legal_moves(hand.betting.turn))


def test_a_record_replays_to_the_same_hand(hands):
    for states in hands:
        for hand in (states[len(states) // 2], states[-1]):
            line = json.dumps(Record.of(hand).to_json())
            assert Record.from_json(json.loads(line)).replay() == hand


def test_during_a_hand_a_player_sees_only_their_own_cards_and_only_after_looking(hands):
    for hand in (hand for states in hands for hand in states[:-1]):
        assert not any(view(hand).cards)
        for seat, player in enumerate(hand.betting.players):
            known = [cards for cards in view(hand, seat).cards if cards]
            assert known == ([hand.cards[seat]] if player.seen else [])


def test_cards_go_out_one_at_a_time_starting_with_the_dealer():
    hand = Hand.deal(Rules(), 1, [100] * 3, DECK)
    assert hand.cards == (DECK[2:9:3], DECK[0:9:3], DECK[1:9:3])
    assert hand.betting.turn == 2


def test_printing_a_hand_or_a_view_shows_no_card(hands):
    hand = hands[0][-1]
    assert "rank" not in repr((hand, view(hand, hand.outcome.winner), Record.of(hand)))


def test_a_running_hand_cannot_be_settled(hands):
    with pytest.raises(ValueError, match="still running"):
        settle(hands[0][0], [0] * 6)

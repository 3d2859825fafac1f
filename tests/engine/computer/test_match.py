import pytest

from engine.computer import STRATEGIES, play_deals, scores


def match(names, deals):
    return list(play_deals([STRATEGIES[name] for name in names.split()], deals, seed=1))


def test_rotating_the_seats_cancels_the_cards_between_equal_players():
    assert match("tight tight tight", 30) == [[0, 0, 0]] * 30


def test_a_score_is_the_mean_over_deals_with_the_half_width_of_its_interval():
    first, second = scores([[1, -1], [3, -3], [1, -1], [3, -3]])
    assert first == pytest.approx((2, 1.96 * (4 / 3) ** 0.5 / 2))
    assert second == pytest.approx((-2, first.ci95))

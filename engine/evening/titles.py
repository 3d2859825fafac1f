"""The titles on a scorecard. One that nobody has clearly earned is not given."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from engine.evening.scores import Score, Scores
from engine.table.money import PlayerId, is_computer


class Title(StrEnum):
    """What a player led the table in."""

    BIG_WINNER = auto()
    BLIND_KING = auto()
    COMPARE_KING = auto()
    BLUFF_KING = auto()
    STREAK_KING = auto()
    COMEBACK_KING = auto()


class Award(NamedTuple):
    """A title, its holder, and the figure that earned it."""

    title: Title
    player: PlayerId
    figure: int


class _Contest(NamedTuple):
    figure: Callable[[Score], int]
    least: int


_CONTESTS = {
    Title.BIG_WINNER: _Contest(lambda score: score.net, 1),
    Title.BLIND_KING: _Contest(lambda score: score.blind_wins, 2),
    Title.COMPARE_KING: _Contest(lambda score: score.compares_won, 2),
    Title.BLUFF_KING: _Contest(lambda score: score.bluffs, 1),
    Title.STREAK_KING: _Contest(lambda score: score.longest_streak, 3),
    Title.COMEBACK_KING: _Contest(lambda score: score.comeback, 1),
}


def awards(scores: Scores) -> list[Award]:
    """Each title in which one person alone leads, with a figure worth telling."""
    people = {player: score for player, score in scores.players.items() if not is_computer(player)}
    given = []
    for title, (figure, least) in _CONTESTS.items():
        best = max(map(figure, people.values()), default=0)
        leaders = [player for player, score in people.items() if figure(score) == best]
        if best >= least and len(leaders) == 1:
            given.append(Award(title, leaders[0], best))
    return given

"""A situation as the network's inputs.

Each is a proportion, so one network serves every ante, cap and stack. Only plain arithmetic is
used, because training passes whole arrays of situations through this same code.
"""

from engine.computer.crowd.situation import Rival, Situation, Story

TOP_SHARES = (0.3, 0.1, 0.03, 0.006)
"""Each gives an input that is at half height for the hand which this share of all hands beat."""


def features(at: Situation) -> list[float]:
    """Numbers from -1 to 2, most of them nearer the low end."""
    shares = [
        at.seen,
        at.place,
        *(at.seen * _share(top, 1 - at.place) for top in TOP_SHARES),
        _share(at.bonus, at.pot),
        _share(at.pot, 6 * at.ante),
        _share(at.pot, 40 * at.ante),
        _share(at.stake, at.pot / 10),
        _share(at.stake, at.pot / 2),
        _share(at.stake, at.max_stake / 4),
        at.stake / at.max_stake,
        _share(at.pot, 2 * at.max_stake),
        _share(at.pot, at.stack),
        _share(4 * at.stake, at.stack),
        at.compare_fee == 1,
        at.turns == 0,
        _share(at.bets_left, 5),
        *(at.bets_left == left for left in range(3)),
        _share(at.look_wait, 1),
        _share(at.compare_wait * (at.rivals > 1), 1),
        _share(at.dealt - 2, 4),
        at.rivals == 1,
        _share(at.rivals - 1, 3),
        at.rivals_behind == 0,
        _share(at.rivals_behind, 3),
        _share(at.rivals_seen, 2),
        _share(at.rivals_threat, 3),
        *_story(at.story),
        *_rival(at.strongest, at),
        *_rival(at.second, at),
        _share(at.weakest.story.threat, 1),
    ]
    return [3 * share - 1 for share in shares]


def _rival(rival: Rival, at: Situation) -> list[float]:
    return [*_story(rival.story), _share(rival.stack, 6 * at.stake), rival.is_behind]


def _story(story: Story) -> list[float]:
    return [
        _share(story.threat, 2),
        story.bets > 0,
        _share(story.bets, 3),
        _share(story.raises, 1),
        _share(story.defiances, 2),
        _share(story.last_bet, 1),
        _share(story.wins, 1),
    ]


def _share(part: float, rest: float) -> float:
    return part / (part + rest)

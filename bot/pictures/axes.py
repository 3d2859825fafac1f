"""What a chart's axes are marked with: round amounts up the side, hands along the bottom."""

from collections.abc import Iterator, Sequence
from itertools import count

_MAX_STEPS = 5
_ROUND_DIGITS = (1, 2, 5)


def amount_marks(nets: Sequence[int], most_steps: int = _MAX_STEPS) -> range:
    """A few round amounts, evenly spaced, that include zero and enclose all the nets."""
    low, high = min(0, *nets), max(0, *nets)
    if low == high:
        return range(-1, 2)
    choices = (range(low // step * step, high + step, step) for step in _round_steps())
    return next(marks for marks in choices if len(marks) <= most_steps + 1)


def hand_marks(start: int, last: int) -> range:
    """A few round numbers among the hands that follow hand `start`, up to hand `last`."""
    choices = (range((start // step + 1) * step, last + 1, step) for step in _round_steps())
    return next(marks for marks in choices if len(marks) <= _MAX_STEPS)


def _round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in _ROUND_DIGITS)

"""What a chart's axes are marked with: round amounts up the side, dates along the bottom."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import count

_MAX_STEPS = 5
_ROUND_DIGITS = (1, 2, 5)
_DAY_SECONDS = 24 * 60 * 60


def amount_marks(nets: Sequence[int]) -> range:
    """A few round amounts, evenly spaced, that include zero and enclose all the nets."""
    low, high = min(0, *nets), max(0, *nets)
    if low == high:
        return range(-1, 2)
    steps = (digit * 10**power for power in count() for digit in _ROUND_DIGITS)
    choices = (range(low // step * step, high + step, step) for step in steps)
    return next(marks for marks in choices if len(marks) <= _MAX_STEPS + 1)


def date_marks(times: Sequence[float], min_gap: float) -> dict[int, str]:
    """Labels by point number: days, or times of day if the span is shorter than one.

    Each new label goes on the first of its points that is `min_gap` points clear of the last.
    """
    pattern = "%H:%M" if times[-1] - times[0] < _DAY_SECONDS else "%m-%d"
    labels = [datetime.fromtimestamp(time, UTC).strftime(pattern) for time in times]
    marked = [0]
    for number in range(1, len(labels)):
        if labels[number] != labels[marked[-1]] and number - marked[-1] >= min_gap:
            marked.append(number)
    return {number: labels[number] for number in marked}

"""Curves, flattened into runs of points.

A point is a complex number, with y growing downwards. Adding moves it; multiplying scales it and
turns it clockwise about the origin.
"""

import cmath
import math
import re
from typing import TypeAlias

Curve: TypeAlias = tuple[complex, ...]

_BEZIER_STEPS = 16
_CIRCLE_STEPS = 64


def turn(degrees: float) -> complex:
    """The factor that turns a point clockwise."""
    return cmath.rect(1, math.radians(degrees))


def path(text: str) -> Curve:
    """Read one SVG subpath of absolute ``M``, ``L`` and ``C`` commands, points written ``x,y``."""
    points: list[complex] = []
    for command, arguments in re.findall(r"([MLC])([^MLC]+)", text):
        given = [complex(*map(float, pair.split(","))) for pair in arguments.split()]
        points += _bezier(points[-1], *given) if command == "C" else given
    return tuple(points)


def mirrored(curve: Curve) -> Curve:
    """The curve with left and right exchanged."""
    return tuple(-point.conjugate() for point in curve)


def symmetric(right_half: str) -> Curve:
    """A path followed by the way back along its mirror image."""
    half = path(right_half)
    return half + mirrored(half)[::-1]


def circle(centre: complex, radius: float) -> Curve:
    """A closed circle."""
    steps = range(_CIRCLE_STEPS + 1)
    return tuple(centre + radius * turn(360 * step / _CIRCLE_STEPS) for step in steps)


def rounded_rectangle(width: float, height: float, radius: float) -> Curve:
    """A closed rectangle about the origin."""
    x, y = width / 2 - radius, height / 2 - radius
    corners = (complex(x, y), complex(-x, y), complex(-x, -y), complex(x, -y))
    points = tuple(
        corner + radius * turn(90 * quarter + degrees)
        for quarter, corner in enumerate(corners)
        for degrees in range(0, 91, 10)
    )
    return (*points, points[0])


def _bezier(start: complex, first: complex, second: complex, end: complex) -> Curve:
    times = (step / _BEZIER_STEPS for step in range(1, _BEZIER_STEPS + 1))
    return tuple(
        (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
        for t in times
    )

"""A player's net winnings as a line on the felt.

Points are spaced evenly, not by time: play comes in a few evenings weeks apart, and a true time
axis would squeeze each of them into one vertical stroke.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.axes import amount_marks, date_marks
from bot.pictures.felt import felt
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import FELT_DIM, GAIN, GRID, LABEL, LOSS, PAPER, Colour

_Pixel: TypeAlias = tuple[float, float]

_WIDTH, _HEIGHT = _SIZE = (720, 440)
_MARGIN = 26
_TOP, _RIGHT, _BOTTOM = 100, 676, 376
_TOTAL_BASELINE, _DATE_BASELINE = 68, 418
_TOTAL_FONT_SIZE, _LABEL_FONT_SIZE = 52, 25
_LABEL_GAP, _DATE_GAP = 14, 100
_GRID_WIDTH, _LINE_WIDTH, _DOT_RADIUS = 2, 4, 8
_AREA_OPACITY = 64
_OVERSAMPLING = 2


class _Plot(NamedTuple):
    """Where the points and the amounts fall in the picture."""

    left: int
    amounts: range
    intervals: int

    def x(self, number: int) -> float:
        return self.left + (_RIGHT - self.left) * number / self.intervals

    def y(self, amount: int) -> int:
        low, high = self.amounts[0], self.amounts[-1]
        return round(_BOTTOM - (_BOTTOM - _TOP) * (amount - low) / (high - low))


def winnings_chart(points: Sequence[tuple[float, int]]) -> bytes:
    """A JPEG of (Unix time, net so far), oldest first, headed by the latest net. Dates are UTC."""
    if not points:
        raise ValueError("a chart needs at least one point")
    if len(points) == 1:
        points = [points[0]] * 2  # A level line reads better than a lone dot.
    times, nets = [time for time, _ in points], [net for _, net in points]

    # Fonts are loaded for each chart because threads may not share a FreeType face.
    font = ImageFont.load_default(_LABEL_FONT_SIZE)
    amounts = amount_marks(nets)
    widest = max(font.getlength(f"{amount:,}") for amount in amounts)
    plot = _Plot(_MARGIN + round(widest) + _LABEL_GAP, amounts, len(points) - 1)

    picture = _ground().copy()
    canvas = ImageDraw.Draw(picture)
    canvas.font = font
    _draw_dates(canvas, plot, times)
    _draw_amounts(canvas, plot)
    _draw_total(canvas, nets[-1])
    _draw_winnings(picture, plot, nets)
    return to_jpeg(picture)


@cache
def _ground() -> Image.Image:
    return felt(_SIZE, FELT_DIM)


def _draw_dates(canvas: ImageDraw.ImageDraw, plot: _Plot, times: Sequence[float]) -> None:
    for number, label in date_marks(times, _DATE_GAP / (plot.x(1) - plot.x(0))).items():
        x = plot.x(number)
        canvas.line([(x, _TOP), (x, _BOTTOM + _LABEL_GAP)], GRID, _GRID_WIDTH)
        canvas.text((x, _DATE_BASELINE), label, LABEL, anchor="ms")


def _draw_amounts(canvas: ImageDraw.ImageDraw, plot: _Plot) -> None:
    for amount in plot.amounts:
        y = plot.y(amount)
        canvas.line([(plot.left, y), (_RIGHT, y)], GRID if amount else LABEL, _GRID_WIDTH)
        canvas.text((plot.left - _LABEL_GAP, y), f"{amount:,}", LABEL, anchor="rm")


def _draw_total(canvas: ImageDraw.ImageDraw, net: int) -> None:
    font = ImageFont.load_default(_TOTAL_FONT_SIZE)
    text = f"{net:+,}" if net else "0"
    canvas.text((_RIGHT, _TOTAL_BASELINE), text, _colour(net), font, "rs", stroke_width=1)


def _draw_winnings(picture: Image.Image, plot: _Plot, nets: Sequence[int]) -> None:
    zero = plot.y(0)
    mask = _line_mask([(plot.x(number), plot.y(net)) for number, net in enumerate(nets)], zero)
    if min(nets) >= 0 or max(nets) <= 0:
        # Splitting at zero would give two colours to a line that only touches it.
        picture.paste(_colour(max(nets, key=abs)), mask=mask)
        return
    for colour, box in (GAIN, (0, 0, _WIDTH, zero)), (LOSS, (0, zero, _WIDTH, _HEIGHT)):
        picture.paste(colour, box, mask.crop(box))


def _line_mask(line: Sequence[_Pixel], zero: int) -> Image.Image:
    """The line and its last point opaque, and the area between it and zero translucent."""
    large = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in line]
    feet = [(x, zero * _OVERSAMPLING) for x, _ in (large[-1], large[0])]
    width = _LINE_WIDTH * _OVERSAMPLING
    mask = Image.new("L", (_WIDTH * _OVERSAMPLING, _HEIGHT * _OVERSAMPLING))
    canvas = ImageDraw.Draw(mask)
    canvas.polygon(large + feet, _AREA_OPACITY)
    canvas.line(large, 255, width)
    for joint in large:
        canvas.circle(joint, (width - 1) / 2, 255)
    canvas.circle(large[-1], _DOT_RADIUS * _OVERSAMPLING, 255)
    return mask.reduce(_OVERSAMPLING)


def _colour(net: int) -> Colour:
    if net == 0:
        return PAPER
    return GAIN if net > 0 else LOSS

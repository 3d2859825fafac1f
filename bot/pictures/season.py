"""A season's chart: a bar for each of its leaders."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageDraw, ImageFont

from bot.pictures.badge import draw_badge
from bot.pictures.felt import felt
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import FELT_DIM, LABEL, LINES

_WIDTH, _MARGIN, _ROW_HEIGHT, _MIN_HEIGHT = 900, 40, 68, 360
_BADGE_X, _LEFT, _HALF_BAR, _GAP = 66, 120, 22, 14
_FONT_SIZE = 36


class Bar(NamedTuple):
    tag: str
    amount: int
    label: str


def season_chart(bars: Sequence[Bar]) -> bytes:
    """A JPEG of up to eight bars, from the champion down, in the colours of `LINES`."""
    if not 0 < len(bars) <= len(LINES):
        raise ValueError(f"a chart needs 1 to {len(LINES)} bars")
    height = max(_MIN_HEIGHT, 2 * _MARGIN + len(bars) * _ROW_HEIGHT)
    picture, font = felt((_WIDTH, height), FELT_DIM).copy(), ImageFont.load_default(_FONT_SIZE)
    canvas = ImageDraw.Draw(picture)
    low, high = min(0, *(bar.amount for bar in bars)), max(0, *(bar.amount for bar in bars))
    right = _WIDTH - _MARGIN - _GAP - max(font.getlength(bar.label) for bar in bars)
    scale = (right - _LEFT) / (high - low or 1)
    zero, top = _LEFT - low * scale, (height - len(bars) * _ROW_HEIGHT) / 2
    for row, (bar, colour) in enumerate(zip(bars, LINES.values(), strict=False)):
        y = top + (row + 0.5) * _ROW_HEIGHT
        start, end = sorted((zero, zero + bar.amount * scale))
        canvas.rectangle((start, y - _HALF_BAR, end, y + _HALF_BAR), colour)
        canvas.text((end + _GAP, y), bar.label, colour, font, "lm", stroke_width=0.5)
        draw_badge(picture, complex(_BADGE_X, y), bar.tag, colour)
    canvas.line([(zero, top), (zero, height - top)], LABEL, 2)
    return to_jpeg(picture)

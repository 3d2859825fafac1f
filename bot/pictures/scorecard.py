"""An evening's chart: a line for each player, ending in their tag and their net."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageDraw, ImageFont

from bot.pictures.axes import amount_marks
from bot.pictures.badge import RADIUS, draw_badge
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import LINES
from bot.pictures.plot import MARGIN, Plot, left_edge, signed

_WIDTH, _HEIGHT = _SIZE = (900, 600)
_TOP, _BOTTOM = 44, 532
_AMOUNT_STEPS = 8
_LINE_WIDTH, _WINNER_WIDTH, _DOT_RADIUS = 4, 6, 7
_BADGE_OFFSET, _NET_OFFSET, _ROW_HEIGHT = 56, 90, 54
_NET_FONT_SIZE = 32


class Line(NamedTuple):
    """One player's net after each of the chart's hands, and what the caption marks them with."""

    tag: str
    nets: Sequence[int]


def scorecard_chart(hands: Sequence[int], lines: Sequence[Line]) -> bytes:
    """A JPEG of up to eight lines, given from the winner down, in the colours of `LINES`.

    Its tag is written at the end of each, for readers who cannot tell the colours apart.
    """
    if len(hands) < 2 or not 0 < len(lines) <= len(LINES):
        raise ValueError(f"a chart needs at least one hand, and 1 to {len(LINES)} lines")
    font = ImageFont.load_default(_NET_FONT_SIZE)
    widest = round(max(font.getlength(signed(line.nets[-1])) for line in lines))
    amounts = amount_marks([net for line in lines for net in line.nets], _AMOUNT_STEPS)
    right = _WIDTH - MARGIN - widest - _NET_OFFSET
    plot = Plot(_SIZE, left_edge(amounts), _TOP, right, _BOTTOM, hands[0], hands[-1], amounts)
    picture, rows = plot.grid(), _spread([plot.y(line.nets[-1]) for line in lines])
    for line, row, colour in reversed(list(zip(lines, rows, LINES.values(), strict=False))):
        points = plot.line(hands, line.nets)
        width = _WINNER_WIDTH if line is lines[0] else _LINE_WIDTH
        picture.paste(colour, mask=plot.mask(points, width, _DOT_RADIUS))
        picture.paste(
            colour, mask=plot.mask([points[-1], (right + _BADGE_OFFSET - RADIUS + 3, row)], 1, 0)
        )
        draw_badge(picture, complex(right + _BADGE_OFFSET, row), line.tag, colour)
        at, net = (right + _NET_OFFSET, row), signed(line.nets[-1])
        ImageDraw.Draw(picture).text(at, net, colour, font, "lm", stroke_width=0.5)
    return to_jpeg(picture)


def _spread(heights: Sequence[int]) -> list[float]:
    """Rows as near to `heights`, which run down the picture, as they can be without touching."""
    down, up = list[float](heights), list[float](heights)
    for row in range(1, len(heights)):
        down[row] = max(down[row], down[row - 1] + _ROW_HEIGHT)
        up[-1 - row] = min(up[-1 - row], up[-row] - _ROW_HEIGHT)
    last = len(heights) - 1
    return [
        min(max((low + high) / 2, _TOP + row * _ROW_HEIGHT), _BOTTOM - (last - row) * _ROW_HEIGHT)
        for row, (low, high) in enumerate(zip(down, up, strict=True))
    ]

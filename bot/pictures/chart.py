"""A player's net winnings as a line on the felt, hand by hand."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.axes import amount_marks
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import GAIN, LOSS, PAPER, Colour
from bot.pictures.plot import Plot, left_edge, signed

_WIDTH, _HEIGHT = _SIZE = (720, 440)
_TOP, _RIGHT, _BOTTOM = 100, 660, 376
_TOTAL_BASELINE, _TOTAL_FONT_SIZE = 68, 52
_LINE_WIDTH, _DOT_RADIUS = 4, 8


def winnings_chart(nets: Sequence[int], start: int = 0) -> bytes:
    """A JPEG of the net after `start` hands and after each one since, headed by the latest."""
    if len(nets) < 2:
        raise ValueError("a chart needs at least one hand")
    hands, amounts = range(start, start + len(nets)), amount_marks(nets)
    plot = Plot(_SIZE, left_edge(amounts), _TOP, _RIGHT, _BOTTOM, start, hands[-1], amounts)
    picture, font = plot.grid(), ImageFont.load_default(_TOTAL_FONT_SIZE)
    ImageDraw.Draw(picture).text(
        (_RIGHT, _TOTAL_BASELINE), signed(nets[-1]), _colour(nets[-1]), font, "rs", stroke_width=1
    )
    mask = plot.mask(plot.line(hands, nets), _LINE_WIDTH, _DOT_RADIUS, shaded=True)
    _paint(picture, mask, plot.y(0), nets)
    return to_jpeg(picture)


def _paint(picture: Image.Image, mask: Image.Image, zero: int, nets: Sequence[int]) -> None:
    if min(nets) >= 0 or max(nets) <= 0:
        # Splitting at zero would give two colours to a line that only touches it.
        picture.paste(_colour(max(nets, key=abs)), mask=mask)
        return
    for colour, box in (GAIN, (0, 0, _WIDTH, zero)), (LOSS, (0, zero, _WIDTH, _HEIGHT)):
        picture.paste(colour, box, mask.crop(box))


def _colour(net: int) -> Colour:
    if net == 0:
        return PAPER
    return GAIN if net > 0 else LOSS

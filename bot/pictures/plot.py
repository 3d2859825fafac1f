"""The frame that the charts share: chips against hands, on the felt."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.axes import hand_marks
from bot.pictures.felt import felt
from bot.pictures.palette import FELT_DIM, GRID, LABEL

Pixel: TypeAlias = tuple[float, float]

MARGIN = 26
_FONT_SIZE = 25
_LABEL_GAP, _HAND_BASELINE = 14, 42
_GRID_WIDTH = 2
_AREA_OPACITY = 64
_OVERSAMPLING = 2


class Plot(NamedTuple):
    """Where hands and amounts fall in a picture."""

    size: tuple[int, int]
    left: int
    top: int
    right: int
    bottom: int
    start: int
    """The hands played before the chart begins."""
    last: int
    amounts: range

    def x(self, hand: int) -> float:
        return self.left + (self.right - self.left) * (hand - self.start) / (self.last - self.start)

    def y(self, amount: int) -> int:
        low, high = self.amounts[0], self.amounts[-1]
        return round(self.bottom - (self.bottom - self.top) * (amount - low) / (high - low))

    def line(self, hands: Sequence[int], nets: Sequence[int]) -> list[Pixel]:
        return [(self.x(hand), self.y(net)) for hand, net in zip(hands, nets, strict=True)]

    def grid(self) -> Image.Image:
        """A new picture with the axes and their marks."""
        picture = _ground(self.size).copy()
        canvas = ImageDraw.Draw(picture)
        canvas.font = _font()
        for hand in hand_marks(self.start, self.last):
            x = self.x(hand)
            canvas.line([(x, self.top), (x, self.bottom + _LABEL_GAP)], GRID, _GRID_WIDTH)
            canvas.text((x, self.bottom + _HAND_BASELINE), f"#{hand:,}", LABEL, anchor="ms")
        for amount in self.amounts:
            y = self.y(amount)
            canvas.line([(self.left, y), (self.right, y)], GRID if amount else LABEL, _GRID_WIDTH)
            canvas.text((self.left - _LABEL_GAP, y), signed(amount), LABEL, anchor="rm")
        return picture

    def mask(
        self, line: Sequence[Pixel], width: int, dot: int, *, shaded: bool = False
    ) -> Image.Image:
        """A line with a dot at its end; if `shaded`, with a translucent area towards zero."""
        large = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in line]
        mask = Image.new("L", (self.size[0] * _OVERSAMPLING, self.size[1] * _OVERSAMPLING))
        canvas = ImageDraw.Draw(mask)
        if shaded:
            feet = [(x, self.y(0) * _OVERSAMPLING) for x, _ in (large[-1], large[0])]
            canvas.polygon(large + feet, _AREA_OPACITY)
        canvas.line(large, 255, width * _OVERSAMPLING)
        for joint in large:
            canvas.circle(joint, (width * _OVERSAMPLING - 1) / 2, 255)
        canvas.circle(large[-1], dot * _OVERSAMPLING, 255)
        return mask.reduce(_OVERSAMPLING)


def left_edge(amounts: range) -> int:
    """Where a plot begins that leaves room for these marks."""
    font = _font()
    return MARGIN + round(max(font.getlength(signed(amount)) for amount in amounts)) + _LABEL_GAP


def signed(amount: int) -> str:
    return f"{amount:+,}" if amount else "0"


def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_FONT_SIZE)


@cache
def _ground(size: tuple[int, int]) -> Image.Image:
    return felt(size, FELT_DIM)

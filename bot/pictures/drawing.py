"""Drawings made of coloured curves, and how they become pixels with smooth edges."""

import math
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from bot.pictures.curves import Curve, turn
from bot.pictures.palette import Colour

# Pillow draws hard edges, so we draw this many times too large and average the pixels down.
_OVERSAMPLING = 4


class Shape(NamedTuple):
    """A curve traced with a round pen of the given width, or filled if there is no pen."""

    curve: Curve
    colour: Colour
    pen: float = 0


Drawing: TypeAlias = list[Shape]


class Sprite(NamedTuple):
    """A drawing's pixels, and where their top left corner goes."""

    image: Image.Image
    corner: tuple[int, int]

    def paste_on(self, picture: Image.Image) -> None:
        """Lay the sprite over the picture."""
        picture.paste(self.image, self.corner, self.image)


def placed(drawing: Drawing, at: complex = 0, *, scale: float = 1, degrees: float = 0) -> Drawing:
    """The drawing scaled and turned about its origin, which then moves to `at`."""
    factor = scale * turn(degrees)
    return [
        Shape(tuple(at + factor * point for point in curve), colour, pen * scale)
        for curve, colour, pen in drawing
    ]


def render(drawing: Drawing) -> Sprite:
    """Paint the shapes in order, on a clear ground just large enough for them."""
    margin = math.ceil(max(shape.pen for shape in drawing) / 2) + 1
    xs = [math.floor(point.real) for shape in drawing for point in shape.curve]
    ys = [math.floor(point.imag) for shape in drawing for point in shape.curve]
    left, top = min(xs) - margin, min(ys) - margin
    width, height = max(xs) + margin - left + 1, max(ys) + margin - top + 1

    image = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    canvas = ImageDraw.Draw(image)
    for shape in placed(drawing, -complex(left, top) * _OVERSAMPLING, scale=_OVERSAMPLING):
        _paint(canvas, shape)
    return Sprite(image.reduce(_OVERSAMPLING), (left, top))


def _paint(canvas: ImageDraw.ImageDraw, shape: Shape) -> None:
    points = [(point.real, point.imag) for point in shape.curve]
    if not shape.pen:
        canvas.polygon(points, fill=shape.colour)
        return
    canvas.line(points, fill=shape.colour, width=round(shape.pen))
    # Pillow's own joints leave cracks between short segments, and it has no round ends.
    for point in points:
        canvas.circle(point, (shape.pen - 1) / 2, fill=shape.colour)

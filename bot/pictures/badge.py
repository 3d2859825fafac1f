"""The disc that ties a line or a bar to its row in the caption."""

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.curves import circle
from bot.pictures.drawing import Shape, render
from bot.pictures.palette import BLACK, Colour

RADIUS = 25
_FONT_SIZE = 30


def draw_badge(picture: Image.Image, centre: complex, tag: str, colour: Colour) -> None:
    render([Shape(circle(centre, RADIUS), colour)]).paste_on(picture)
    font, at = ImageFont.load_default(_FONT_SIZE), (centre.real, centre.imag)
    ImageDraw.Draw(picture).text(at, tag, BLACK, font, "mm", stroke_width=0.6)

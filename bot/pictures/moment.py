"""A hand to remember: the public cards in a burst of light, under the size of the pot.

These are rare, so nothing is cached.
"""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from bot.pictures.card import blank, emblem, figure_of, index_pip, index_rank
from bot.pictures.curves import circle, turn
from bot.pictures.drawing import Drawing, Shape, placed, render
from bot.pictures.felt import felt
from bot.pictures.hand import lay_card
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import CREAM, FELT_LIT, GAIN, GOLD, PAPER, RED, SHADOW, WINE
from bot.pictures.suits import ink
from engine.cards import Card, Cards

MAX_HANDS = 4

_WIDTH, _HEIGHT, _LOWER_ROW_HEIGHT = 840, 540, 210
_MAIN_AT, _LOWER_ROW_Y, _LOWER_SCALE, _LOWER_STEP = 420 + 312j, 622, 0.5, 272
_FAN = ((-196 + 18j, -9), (0j, 0), (196 + 18j, 9))
_TIGHT_FAN = ((-124 + 14j, -9), (0j, 0), (124 + 14j, 9))
_DUEL_HEIGHT, _DUEL = 480, ((218 + 286j, 0.78), (628 + 286j, 0.7))
_POT_Y, _POT_FONT_SIZE, _CHIP_RADIUS, _CHIP_GAP = 76, 72, 32, 16
_RAYS, _RAY_OPACITY = 18, 0.5


def moment_picture(hands: Sequence[Cards], pot: int) -> bytes:
    """A JPEG of the first of `hands`, large, with up to three more in a row below it.

    Two hands stand face to face instead, the first on the left.
    """
    if not 0 < len(hands) <= MAX_HANDS:
        raise ValueError(f"a picture holds 1 to {MAX_HANDS} hands, not {len(hands)}")
    if len(hands) == 2:
        return _face_to_face(hands, pot)
    main, *others = hands
    picture = felt((_WIDTH, _HEIGHT + _LOWER_ROW_HEIGHT * bool(others)), FELT_LIT)
    picture.paste(GOLD, mask=_rays(picture.size))
    _draw_pot(picture, pot)
    _lay_fan(picture, main, _FAN, _MAIN_AT, 1)
    for place, cards in enumerate(others):
        x = _WIDTH / 2 + (place - (len(others) - 1) / 2) * _LOWER_STEP
        _lay_fan(picture, cards, _TIGHT_FAN, complex(x, _LOWER_ROW_Y), _LOWER_SCALE)
    return to_jpeg(picture)


def _face_to_face(hands: Sequence[Cards], pot: int) -> bytes:
    picture = felt((_WIDTH, _DUEL_HEIGHT), FELT_LIT)
    picture.paste(GOLD, mask=_rays(picture.size))
    _draw_pot(picture, pot)
    for cards, (centre, scale) in zip(hands, _DUEL, strict=True):
        _lay_fan(picture, cards, _TIGHT_FAN, centre, scale)
    return to_jpeg(picture)


def _lay_fan(
    picture: Image.Image,
    cards: Cards,
    fan: Sequence[tuple[complex, float]],
    centre: complex,
    scale: float,
) -> None:
    for card, (offset, degrees) in zip(cards, fan, strict=True):
        drawing = placed(_face(card), centre + offset * scale, scale=scale, degrees=degrees)
        lay_card(picture, render(drawing))


def _face(card: Card) -> Drawing:
    index = index_rank(card.face, ink(card.suit)) + index_pip(card.suit)
    return blank() + emblem(card.suit, figure_of(card)) + index


def _rays(size: tuple[int, int]) -> Image.Image:
    """Wedges from behind the main hand, which fade towards the edges."""
    wedges = Image.new("L", size)
    for ray in range(_RAYS):
        edges = (_MAIN_AT + _WIDTH * turn(360 * (ray + side) / _RAYS) for side in (0.25, 0.75))
        corners = [(point.real, point.imag) for point in (_MAIN_AT, *edges)]
        ImageDraw.Draw(wedges).polygon(corners, 255)
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    glow = distance.point(lambda level: round(max(0, 255 - 1.2 * level) * _RAY_OPACITY))
    return ImageChops.multiply(wedges.filter(ImageFilter.GaussianBlur(2)), glow)


def _draw_pot(picture: Image.Image, pot: int) -> None:
    font, text = ImageFont.load_default(_POT_FONT_SIZE), f"{pot:,}"
    left = (_WIDTH - font.getlength(text) - 2 * _CHIP_RADIUS - _CHIP_GAP) / 2
    render(placed(_chip(), complex(left + _CHIP_RADIUS, _POT_Y), scale=_CHIP_RADIUS)).paste_on(
        picture
    )
    canvas, x = ImageDraw.Draw(picture), left + 2 * _CHIP_RADIUS + _CHIP_GAP
    for drop, colour in (3, SHADOW), (0, GAIN):
        canvas.text((x, _POT_Y + drop), text, colour, font, "lm", stroke_width=1.5)


def _chip() -> Drawing:
    """A chip with a radius of 1."""
    notch = (0.72 * turn(-13), 0.99 * turn(-12), 1, 0.99 * turn(12), 0.72 * turn(13))
    notches = [Shape(tuple(p * turn(angle) for p in notch), PAPER) for angle in range(0, 360, 60)]
    face = [Shape(circle(0, 0.6), CREAM), Shape(circle(0, 0.52), WINE)]
    return [Shape(circle(0, 1), RED), *notches, *face]

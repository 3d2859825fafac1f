"""Three cards fanned on the felt.

Rendering curves is slow and pasting is quick, so each part of a face is rendered once for each
place in the fan. The deck bounds those caches. Nothing cached is ever drawn on.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageFilter

from bot.pictures.card import back, blank, emblem, figure_of, index_pip, index_rank
from bot.pictures.drawing import Drawing, Sprite, placed, render
from bot.pictures.felt import felt
from bot.pictures.jpeg import to_jpeg
from bot.pictures.palette import FELT_LIT, SHADOW, Colour
from bot.pictures.suits import ink
from engine.cards import Cards, Suit

_SIZE = (720, 400)
_SHADOW_DROP, _SHADOW_BLUR, _SHADOW_OPACITY = 6, 8, 0.55


class _Place(NamedTuple):
    centre: complex
    degrees: float

    def render(self, drawing: Drawing) -> Sprite:
        return render(placed(drawing, self.centre, degrees=self.degrees))


_FAN = (_Place(152 + 203j, -6), _Place(360 + 190j, 0), _Place(568 + 203j, 6))


def hand_picture(cards: Cards | None) -> bytes:
    """A JPEG of three cards, from left to right as given, or of three backs for None."""
    if cards is None:
        return _face_down()
    if len(cards) != len(_FAN):
        raise ValueError(f"a hand has {len(_FAN)} cards, not {len(cards)}")
    picture = _blank_fan().copy()
    for card, place in zip(cards, _FAN, strict=True):
        _emblem(card.suit, figure_of(card), place).paste_on(picture)
        _index_rank(card.face, ink(card.suit), place).paste_on(picture)
        _index_pip(card.suit, place).paste_on(picture)
    return to_jpeg(picture)


def lay_card(picture: Image.Image, card: Sprite) -> None:
    """Lay a card on the picture, over its shadow."""
    (left, top), reach = card.corner, 3 * _SHADOW_BLUR
    mask = Image.new("L", [side + 2 * reach for side in card.image.size])
    mask.paste(round(255 * _SHADOW_OPACITY), (reach, reach), card.image)
    blurred = mask.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR))
    picture.paste(SHADOW, (left - reach, top + _SHADOW_DROP - reach), blurred)
    card.paste_on(picture)


@cache
def _face_down() -> bytes:
    return to_jpeg(_fan_of(blank() + back()))


@cache
def _blank_fan() -> Image.Image:
    return _fan_of(blank())


@cache
def _emblem(suit: Suit, figure: str | None, place: _Place) -> Sprite:
    return place.render(emblem(suit, figure))


@cache
def _index_rank(face: str, colour: Colour, place: _Place) -> Sprite:
    return place.render(index_rank(face, colour))


@cache
def _index_pip(suit: Suit, place: _Place) -> Sprite:
    return place.render(index_pip(suit))


def _fan_of(card: Drawing) -> Image.Image:
    picture = felt(_SIZE, FELT_LIT)
    for place in _FAN:
        lay_card(picture, place.render(card))
    return picture

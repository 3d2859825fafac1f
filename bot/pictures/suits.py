"""The four suit signs, each about 100 units tall and centred on the origin."""

from bot.pictures.curves import circle, symmetric
from bot.pictures.drawing import Drawing, Shape
from bot.pictures.palette import BLACK, RED, Colour
from engine.cards import Suit

_STEM = symmetric("M 0,0 L 3,10 C 3,30 7,43 18,50")
_CURVES = {
    Suit.DIAMONDS: [symmetric("M 0,-53 C 11,-34 25,-15 41,0 C 25,15 11,34 0,53")],
    Suit.CLUBS: [
        circle(-27j, 23),
        circle(-26 + 10j, 23),
        circle(26 + 10j, 23),
        circle(0, 13),
        _STEM,
    ],
    Suit.HEARTS: [
        symmetric("M 0,-25 C 4,-39 13,-46 25,-46 C 39,-46 48,-35 48,-21 C 48,5 17,22 0,50")
    ],
    Suit.SPADES: [
        symmetric("M 0,-52 C 14,-28 45,-14 45,10 C 45,24 36,32 25,32 C 14,32 5,26 0,14"),
        _STEM,
    ],
}


def ink(suit: Suit) -> Colour:
    """The colour that a suit is printed in."""
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK


def pip(suit: Suit, colour: Colour | None = None) -> Drawing:
    """The suit's sign, in its own ink unless a colour is given."""
    return [Shape(curve, colour or ink(suit)) for curve in _CURVES[suit]]

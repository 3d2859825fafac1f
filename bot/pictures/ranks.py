"""The ranks as pen strokes: bolder than Pillow's font, with a 10 narrow enough for a corner."""

from bot.pictures.curves import path
from bot.pictures.drawing import Drawing, Shape
from bot.pictures.palette import Colour

_PEN = 18
# Each is 100 units tall and centred on the origin.
_STROKES = {
    "2": ["M -27,-27 C -26,-58 28,-59 28,-24 C 28,0 -8,18 -28,50 L 30,50"],
    "3": ["M -25,-50 L 26,-50 -4,-11 C 40,-13 41,51 -1,51 C -15,51 -25,45 -30,34"],
    "4": ["M 17,50 L 17,-50 -34,24 34,24"],
    "5": ["M 25,-50 L -21,-50 -25,-4 C -3,-22 30,-12 30,18 C 30,55 -16,60 -29,35"],
    "6": [
        "M 19,-49 C -14,-54 -30,-22 -30,18 C -30,62 30,62 30,19 C 30,-21 -26,-21 -30,16",
    ],
    "7": ["M -29,-50 L 30,-50 C 10,-20 -4,12 -9,50"],
    "8": [
        "M 0,-5 C -34,-8 -34,-51 0,-51 C 34,-51 34,-8 0,-5",
        "M 0,-5 C -40,-2 -40,51 0,51 C 40,51 40,-2 0,-5",
    ],
    "9": ["M -19,49 C 14,54 30,22 30,-18 C 30,-62 -30,-62 -30,-19 C -30,21 26,21 30,-16"],
    "10": [
        "M -42,-40 L -29,-50 -29,50",
        "M 3,-20 C 3,-61 50,-61 50,-20 L 50,20 C 50,61 3,61 3,20 L 3,-20",
    ],
    "J": ["M -3,-50 L 22,-50 22,22 C 22,59 -26,60 -27,26"],
    "Q": [
        "M -33,-12 C -33,-64 33,-64 33,-12 L 33,12 C 33,64 -33,64 -33,12 L -33,-12",
        "M 5,21 L 39,57",
    ],
    "K": ["M -27,-50 L -27,50", "M 29,-50 L -27,16", "M -4,-9 L 32,50"],
    "A": ["M -35,50 L -2,-50 2,-50 35,50", "M -24,21 L 24,21"],
}


def rank_sign(face: str, colour: Colour) -> Drawing:
    """The sign for a `Card.face`."""
    return [Shape(path(stroke), colour, _PEN) for stroke in _STROKES[face]]

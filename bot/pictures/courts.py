"""The king, queen and jack: busts in flat colours, with the origin between the eyes."""

from bot.pictures.curves import Curve, circle, mirrored, path, symmetric
from bot.pictures.drawing import Drawing, Shape
from bot.pictures.palette import BLACK, BRONZE, CREAM, GOLD, PAPER, RED, SILVER, SKIN, WINE, Colour

_CHESTNUT: Colour = (104, 58, 38)
_BLUSH: Colour = (245, 180, 156)
_FINE_PEN = 2


def king(robe: Colour) -> Drawing:
    """A bearded man in ermine and a tall crown."""
    beard = symmetric("M 0,16 C 12,14 22,16 27,2 C 32,32 16,52 0,63")
    moustache = symmetric("M 0,15 C 8,11 13,22 23,17 C 19,28 6,27 0,21")
    return [
        Shape(symmetric("M 0,-24 L 28,-24 C 40,-8 33,8 42,22 C 46,34 34,42 0,42"), SILVER),
        *_robe(robe),
        Shape(symmetric("M 0,36 L 30,36 C 42,40 52,44 59,52 C 44,72 20,76 0,70"), CREAM),
        *_pair(circle(43 + 51j, 2.6), BLACK),
        *_pair(circle(27 + 61j, 2.6), BLACK),
        *_face(),
        Shape(beard, SILVER),
        Shape(path("M -5,27 C -2,29 2,29 5,27"), WINE, _FINE_PEN),
        Shape(moustache, PAPER),
        Shape(symmetric("M 0,-60 C 22,-60 32,-48 28,-26"), robe),
        Shape(symmetric("M 0,-68 L 10,-43 21,-58 25,-40 39,-54 30,-20"), GOLD),
        Shape(circle(-70j, 5), GOLD),
        *_pair(circle(39 - 56j, 4), GOLD),
        *_pair(circle(21 - 59j, 3.5), GOLD),
        Shape(path("M -29,-21 L 29,-21"), BRONZE, 6),
        Shape(symmetric("M 0,-44 L 6,-35 0,-27"), robe),
    ]


def queen(robe: Colour) -> Drawing:
    """A long-haired woman in pearls and a tiara."""
    hair = "M 0,-38 C 30,-38 38,-16 37,4 C 36,22 52,32 48,48 C 46,60 20,64 0,60"
    fringe = "M 0,-36 L 24,-30 30,4 C 22,-10 8,-12 0,-24"
    neckline = symmetric("M 0,24 L 10,24 C 10,42 18,44 31,46 C 26,62 12,70 0,72")
    return [
        Shape(symmetric(hair), _CHESTNUT),
        *_robe(robe),
        Shape(path("M -33,47 C -22,83 22,83 33,47"), GOLD, 5),
        Shape(neckline, SKIN),
        *(Shape(circle(complex(x, 56 - x * x / 24), 2.8), PAPER) for x in range(-15, 16, 6)),
        *_face(),
        Shape(symmetric(fringe), _CHESTNUT),
        *_pair(circle(16 + 12j, 5), _BLUSH),
        *_pair(circle(28 + 17j, 4), GOLD),
        Shape(symmetric("M 0,20 C 3,17 5,19 8,21 C 5,26 2,26 0,26"), RED),
        Shape(symmetric("M 0,-64 L 9,-44 20,-56 22,-39 36,-46 27,-24 C 18,-30 8,-31 0,-31"), GOLD),
        Shape(circle(-66j, 4.5), robe),
        *_pair(circle(20 - 58j, 3.5), robe),
        *_pair(circle(37 - 48j, 3.5), robe),
        Shape(circle(-41j, 4), robe),
    ]


def jack(robe: Colour) -> Drawing:
    """A youth in a feathered cap."""
    cap = "M -29,-18 C -52,-30 -36,-54 -4,-54 C 30,-56 48,-34 29,-18"
    return [
        Shape(symmetric("M 0,-24 L 29,-24 C 36,-8 32,6 39,18 C 40,30 22,32 0,28"), BRONZE),
        *_robe(robe),
        Shape(symmetric("M 0,24 L 11,24 13,46 0,56"), SKIN),
        *_pair(path("M 0,54 L 14,34 36,44 20,68"), CREAM),
        *_face(),
        Shape(path("M -7,21 C -3,25 3,25 7,21"), RED, 2.4),
        Shape(path(cap), robe),
        Shape(path("M 14,-26 C 6,-54 30,-74 58,-72 C 54,-50 38,-32 14,-26"), GOLD),
        Shape(path("M 14,-26 C 22,-44 34,-56 48,-65"), BRONZE, _FINE_PEN),
        Shape(path("M -29,-18 C -12,-24 12,-24 29,-18"), GOLD, 6),
    ]


def _robe(colour: Colour) -> Drawing:
    return [
        Shape(symmetric("M 0,38 C 34,38 66,44 68,76 C 60,108 30,122 0,122"), colour),
        *_pair(path("M 48,54 C 42,70 38,90 38,111"), GOLD, 4),
        Shape(path("M -67,77 C -59,108 -30,121 0,121 C 30,121 59,108 67,77"), GOLD, 4),
    ]


def _face() -> Drawing:
    return [
        Shape(symmetric("M 0,-28 L 26,-28 26,0 C 26,22 12,36 0,36"), SKIN),
        *_pair(circle(11.5, 2.9), BLACK),
        *_pair(path("M 6,-7 C 10,-10 14,-10 18,-7"), _CHESTNUT, _FINE_PEN),
        Shape(path("M -3,11 C -1,13 1,13 3,11"), BRONZE, _FINE_PEN),
    ]


def _pair(curve: Curve, colour: Colour, pen: float = 0) -> Drawing:
    return [Shape(curve, colour, pen), Shape(mirrored(curve), colour, pen)]

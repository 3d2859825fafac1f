"""What is printed where on a card, in pixels from its centre.

On a phone a card is as wide as a thumb, so it has one large index and one large emblem rather
than rows of pips. The right edge stays bare, because the next card of the fan covers it.
"""

from bot.pictures.courts import jack, king, queen
from bot.pictures.curves import circle, rounded_rectangle, symmetric, turn
from bot.pictures.drawing import Drawing, Shape, placed
from bot.pictures.palette import BRONZE, CREAM, GOLD, NAVY, PAPER, PAPER_EDGE, RED, WINE, Colour
from bot.pictures.ranks import rank_sign
from bot.pictures.suits import ink, pip
from engine.cards import Card, Suit

_WIDTH, _HEIGHT, _CORNER_RADIUS = 222, 314, 16

_RANK_AT, _RANK_SCALE = -69 - 109j, 0.56
_INDEX_PIP_AT, _INDEX_PIP_SCALE = -69 - 45j, 0.48
_EMBLEM_AT, _EMBLEM_SCALE = 3 + 58j, 1.32
_ACE_AT, _ACE_SCALE, _ACE_RADIUS = 59j, 0.86, 61
_COURT_AT, _COURT_SCALE = 2 + 16j, 1.02
_BADGE_AT, _BADGE_SCALE = 97j, 0.32
_COURTS = {"J": jack, "Q": queen, "K": king}

_BACK_BORDER = 11
_LATTICE_STEP, _LATTICE_COLUMNS, _LATTICE_ROWS = 15, 5, 8
_LATTICE_COLOUR: Colour = (172, 44, 54)
_MEDALLION_RADIUS = 48
_RAYS = 32


def blank() -> Drawing:
    """The card before anything is printed on it."""
    outline = rounded_rectangle(_WIDTH, _HEIGHT, _CORNER_RADIUS)
    return [Shape(outline, PAPER), Shape(outline, PAPER_EDGE, 1)]


def index_rank(face: str, colour: Colour) -> Drawing:
    """The rank in the corner."""
    return placed(rank_sign(face, colour), _RANK_AT, scale=_RANK_SCALE)


def index_pip(suit: Suit) -> Drawing:
    """The suit under the rank."""
    return placed(pip(suit), _INDEX_PIP_AT, scale=_INDEX_PIP_SCALE)


def figure_of(card: Card) -> str | None:
    """``A``, ``K``, ``Q`` or ``J``, or None for a number."""
    return None if card.face.isdigit() else card.face


def emblem(suit: Suit, figure: str | None) -> Drawing:
    """The main ornament."""
    if figure is None:
        return placed(pip(suit), _EMBLEM_AT, scale=_EMBLEM_SCALE)
    if figure == "A":
        return placed(_sun(_ACE_RADIUS, CREAM) + placed(pip(suit), -2j, scale=_ACE_SCALE), _ACE_AT)
    bust = _COURTS[figure](RED if ink(suit) == RED else NAVY)
    badge = placed(pip(suit, PAPER), _BADGE_AT, scale=_BADGE_SCALE)
    return placed(bust + badge, _COURT_AT, scale=_COURT_SCALE)


def back() -> Drawing:
    """A lattice in a gold frame, around a medallion."""
    width, height = _WIDTH - 2 * _BACK_BORDER, _HEIGHT - 2 * _BACK_BORDER
    frame = rounded_rectangle(width - _BACK_BORDER * 1.5, height - _BACK_BORDER * 1.5, 5)
    return [
        Shape(rounded_rectangle(width, height, _CORNER_RADIUS / 2), WINE),
        *_lattice(),
        Shape(frame, GOLD, 2.5),
        Shape(circle(0, _MEDALLION_RADIUS * 1.35), WINE),
        *_sun(_MEDALLION_RADIUS, WINE),
        *_flower(),
    ]


def _lattice() -> Drawing:
    lozenge = [
        Shape(symmetric("M 0,-11 L 11,0 0,11"), _LATTICE_COLOUR),
        Shape(circle(0, 2), BRONZE),
    ]
    return [
        shape
        for row in range(-_LATTICE_ROWS, _LATTICE_ROWS + 1)
        for column in range(-_LATTICE_COLUMNS, _LATTICE_COLUMNS + 1)
        if (row + column) % 2
        for shape in placed(lozenge, complex(column, row) * _LATTICE_STEP)
    ]


def _flower() -> Drawing:
    """The golden flower, 金花, that the game is named after."""
    petal = symmetric("M 0,-8 C 13,-19 11,-30 0,-40")
    petals = [Shape(tuple(p * turn(angle) for p in petal), GOLD) for angle in range(0, 360, 45)]
    return [*petals, *(Shape(each.curve, WINE, 1.5) for each in petals), Shape(circle(0, 6), CREAM)]


def _sun(radius: float, disc: Colour) -> Drawing:
    """A disc in a gold ring, with long and short rays by turns."""
    reaches = (1.23, 1.04, 1.15, 1.04) * (_RAYS // 2)
    rays = tuple(radius * reach * turn(360 * i / len(reaches)) for i, reach in enumerate(reaches))
    return [
        Shape(rays, GOLD),
        Shape(circle(0, radius), disc),
        Shape(circle(0, radius * 0.93), GOLD, 1.5),
    ]

"""The colours that make the pictures look like one set."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

FELT_LIT: Colour = (26, 120, 84)
FELT_DIM: Colour = (15, 72, 55)
FELT_EDGE: Colour = (6, 44, 35)
SHADOW: Colour = (2, 18, 14)

PAPER: Colour = (254, 251, 243)
PAPER_EDGE: Colour = (212, 205, 188)
CREAM: Colour = (245, 234, 206)
BLACK: Colour = (26, 29, 40)
RED: Colour = (204, 26, 44)
WINE: Colour = (140, 20, 38)
NAVY: Colour = (36, 58, 108)
GOLD: Colour = (224, 176, 76)
BRONZE: Colour = (168, 116, 44)
SKIN: Colour = (250, 218, 184)
SILVER: Colour = (196, 200, 210)

# Not red against green: markets in China and the West read that pair in opposite ways.
GAIN: Colour = (255, 212, 100)
LOSS: Colour = (126, 200, 255)
GRID: Colour = (44, 98, 80)
LABEL: Colour = (196, 220, 206)

LINES: dict[str, Colour] = {
    "🟡": (255, 214, 64),
    "🔵": (84, 168, 255),
    "🔴": (255, 84, 84),
    "⚪": (244, 244, 244),
    "🟣": (198, 130, 255),
    "🟠": (255, 152, 48),
    "🟢": (104, 226, 112),
    "🟤": (186, 136, 104),
}
"""The scorecard's lines, each by the emoji that stands for it in the caption."""

"""The pictures that the bot sends, as JPEG: hands of cards, and charts of winnings.

They hold no words, so they serve every language, and they need no font or image file. Drawing
takes processor time: from the event loop, call through `drawn`.
"""

from bot.pictures.chart import winnings_chart
from bot.pictures.drawing_thread import drawn
from bot.pictures.hand import hand_picture
from bot.pictures.moment import moment_picture
from bot.pictures.scorecard import scorecard_chart
from bot.pictures.season import season_chart

__all__ = [
    "drawn",
    "hand_picture",
    "moment_picture",
    "scorecard_chart",
    "season_chart",
    "winnings_chart",
]

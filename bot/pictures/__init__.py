"""The pictures that the bot sends, as JPEG: a hand of cards and a chart of winnings.

They hold no words, so they serve every language, and they need no font or image file. Drawing
takes processor time: from the event loop, call through `drawn`.
"""

from bot.pictures.chart import winnings_chart
from bot.pictures.easel import drawn
from bot.pictures.hand import hand_picture

__all__ = ["drawn", "hand_picture", "winnings_chart"]

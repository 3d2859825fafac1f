"""The pictures that the bot sends, as JPEG: a hand of cards and a chart of winnings.

They hold no words, so they serve every language, and they need no font or image file. Drawing
takes processor time: call through `asyncio.to_thread`, from as many threads as you like.
"""

from bot.pictures.chart import winnings_chart
from bot.pictures.hand import hand_picture

__all__ = ["hand_picture", "winnings_chart"]

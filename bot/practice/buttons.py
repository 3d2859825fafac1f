"""The buttons of practice."""

from enum import StrEnum, auto

from bot.layout.screen import Button
from bot.locales import Words


class PracticeVerb(StrEnum):
    """The comments give the arguments."""

    # nothing
    PRACTICE = auto()
    LEARN = auto()
    # step, the verb of the real button, its operand
    LESSON = auto()
    # table, hand
    REVIEW = auto()


def learn_button(words: Words, bot_link: str) -> Button:
    """For a group: it opens the lesson in the private chat."""
    return Button(words.text("button.learn"), url=f"{bot_link}?start=learn")

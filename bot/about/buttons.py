"""The buttons of the bot's own pages."""

from enum import StrEnum, auto

from bot.layout.buttons import pack
from bot.layout.screen import Button, Row
from bot.locales import LANGUAGES, Words, words


class AboutVerb(StrEnum):
    """The comments give the arguments."""

    # language, the message to redraw
    LANGUAGE = auto()
    # when
    BUZZ = auto()
    # person
    FORGET = auto()
    CANCEL = auto()


def language_row(current: Words, page: str) -> Row:
    """A button for each other language. `page` names the message, to be drawn again in it."""
    return [
        Button(f"🌐 {words(language).text('language')}", pack(AboutVerb.LANGUAGE, language, page))
        for language in LANGUAGES
        if language != current.language
    ]

"""The messages that explain the bot, and those that ask a question."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.about.buttons import AboutVerb, language_row
from bot.layout.buttons import button
from bot.layout.screen import Button, Screen, dotted, lines, paragraphs
from bot.locales import Words
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb

ADDED_BY_LINK = "play"
FIRST_COMMANDS = ("practice", "newtable", "join", "addbot", "leave", "rules")
"""All that a newcomer needs."""


def add_to_group_link(bot_link: str) -> str:
    return f"{bot_link}?startgroup={ADDED_BY_LINK}"


def greeting(words: Words) -> Screen:
    new = button(words, Verb.NEW, style="primary")
    return Screen(words.html("greeting"), [[new], language_row(words, "greeting")])


def welcome(words: Words, bot_link: str) -> Screen:
    """The answer to /start in a private chat."""
    add = Button(words.text("button.add-to-group"), url=add_to_group_link(bot_link))
    practice = button(words, PracticeVerb.PRACTICE, style="primary")
    return Screen(words.html("welcome"), [[practice], [add], language_row(words, "welcome")])


def help_screen(words: Words, menu: Sequence[str]) -> Screen:
    """The rest is folded away: unlike a button, that opens for one reader and costs no call."""

    def listed(commands: Iterable[str]) -> Markup:
        return lines(
            *(dotted(_ways_to_type(words, c), words.text(f"command-{c}")) for c in commands)
        )

    first = listed(command for command in menu if command in FIRST_COMMANDS)
    others = listed(command for command in menu if command not in (*FIRST_COMMANDS, "help"))
    rest = paragraphs(
        lines(words.html("help-more"), others),
        words.html("help-moves"),
        words.html("help-examples"),
    )
    folded = Markup("<blockquote expandable>{}</blockquote>").format(rest)
    return Screen(paragraphs(words.html("help"), first, folded))


def _ways_to_type(words: Words, command: str) -> Markup:
    """Telegram takes a word in another script for no command, so that one is set to be copied."""
    own = words.text(f"command-{command}.words").split()[0]
    form = "/{0}" if own == command else "/{0} <code>/{1}</code>"
    return Markup(form).format(command, own)


def forget_question(words: Words, person_id: int) -> Screen:
    keep = button(words, AboutVerb.CANCEL, person_id)
    forget = button(words, AboutVerb.FORGET, person_id, style="danger")
    return Screen(words.html("forget-question"), [[forget, keep]])

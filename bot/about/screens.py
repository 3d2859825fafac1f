"""The messages that explain the bot, and those that ask a question."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.about.buttons import AboutVerb, language_row
from bot.layout.buttons import button
from bot.layout.screen import Button, Screen, dotted, folded, lines, paragraphs
from bot.locales import Words
from bot.practice.buttons import PracticeVerb, learn_button
from bot.table.buttons import Verb
from engine.table.money import FULL_WALLET

ADDED_BY_LINK = "play"


def add_to_group_link(bot_link: str) -> str:
    return f"{bot_link}?startgroup={ADDED_BY_LINK}"


def greeting(words: Words, bot_link: str) -> Screen:
    first = [button(words, Verb.NEW, style="primary"), learn_button(words, bot_link)]
    return Screen(words.html("greeting"), [first, language_row(words, "greeting")])


def welcome(words: Words, bot_link: str) -> Screen:
    """The answer to /start in a private chat."""
    add = Button(words.text("button.add-to-group"), url=add_to_group_link(bot_link))
    learn, practice = (
        button(words, PracticeVerb.LEARN, style="primary"),
        button(words, PracticeVerb.PRACTICE),
    )
    return Screen(
        words.html("welcome"), [[learn], [practice], [add], language_row(words, "welcome")]
    )


def help_screen(words: Words, commands: Sequence[str], bot_link: str | None) -> Screen:
    """How to begin, with the commands folded away. In a group there is a `bot_link`."""
    listed = (
        dotted(_ways_to_type(words, name), words.text(f"command-{name}"))
        for name in commands
        if name != "help"
    )
    rest = paragraphs(
        lines(words.html("help-more"), *listed),
        words.html("help-moves"),
        words.html("help-examples"),
    )
    learn = learn_button(words, bot_link) if bot_link else button(words, PracticeVerb.LEARN)
    first = words.html("help", coins=FULL_WALLET)
    return Screen(
        paragraphs(
            first, words.html("help-new" if bot_link else "help-new-in-private"), folded(rest)
        ),
        [[learn]],
    )


def _ways_to_type(words: Words, command: str) -> Markup:
    """Telegram takes a word in another script for no command, so that one is set to be copied."""
    own = words.text(f"command-{command}.words").split()[0]
    form = "/{0}" if own == command else "/{0} <code>/{1}</code>"
    return Markup(form).format(command, own)


def forget_question(words: Words, person_id: int) -> Screen:
    keep = button(words, AboutVerb.CANCEL, person_id)
    forget = button(words, AboutVerb.FORGET, person_id, style="danger")
    return Screen(words.html("forget-question"), [[forget, keep]])

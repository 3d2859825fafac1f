"""The messages that explain the bot, and those that ask a question."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from bot.layout.buttons import Verb, pack
from bot.layout.screen import Button, Screen, dotted, in_rows, lines, paragraphs
from bot.locales import Words
from bot.table.screens.keyboards import button, buying, language_row
from bot.table.screens.scene import Scene
from engine.table.money import PlayerId, is_computer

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
    practice = button(words, Verb.PRACTICE, style="primary")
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


def refill_offer(words: Words, table_id: int, figures: Mapping[str, int]) -> Screen:
    refill = buying(words, Verb.REFILL, table_id, figures["amount"])._replace(style="success")
    return Screen(words.html("refill-offer", **figures), [[refill]])


def set_aside_notice(words: Words, is_practice: bool) -> Screen:
    again = button(words, Verb.PRACTICE if is_practice else Verb.NEW)
    return Screen(words.html("table-set-aside"), [[again]])


def kick_chooser(scene: Scene, players: Iterable[PlayerId]) -> Screen:
    buttons = (Button(scene.names[player], pack(Verb.KICK, scene.id, player)) for player in players)
    return Screen(scene.words.html("kick-whom"), in_rows(buttons, 2))


def kick_notice(scene: Scene, player: PlayerId, text: str) -> Screen:
    undo = [] if is_computer(player) else [button(scene.words, Verb.UNKICK, scene.id, player)]
    return Screen(lines(text), [undo])


def unkick_chooser(scene: Scene, players: Iterable[PlayerId]) -> Screen:
    buttons = (Button(scene.names[p], pack(Verb.UNKICK, scene.id, p)) for p in players)
    return Screen(scene.words.html("unkick-whom"), in_rows(buttons, 2))


def forget_question(words: Words, person_id: int) -> Screen:
    keep = button(words, Verb.CANCEL, person_id)
    forget = button(words, Verb.FORGET, person_id, style="danger")
    return Screen(words.html("forget-question"), [[forget, keep]])

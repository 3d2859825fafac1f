"""The short messages beside a table: a question, or what went wrong."""

from collections.abc import Iterable, Mapping

from bot.layout.buttons import button, pack
from bot.layout.screen import Button, Screen, in_rows, lines
from bot.locales import Words
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens.keyboards import buying
from bot.table.screens.scene import Scene
from engine.table.money import PlayerId, is_computer


def refill_offer(words: Words, table_id: int, figures: Mapping[str, int]) -> Screen:
    refill = buying(words, Verb.REFILL, table_id, figures["amount"])._replace(style="success")
    return Screen(words.html("refill-offer", **figures), [[refill]])


def set_aside_notice(words: Words, is_practice: bool) -> Screen:
    again = button(words, PracticeVerb.PRACTICE if is_practice else Verb.NEW)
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

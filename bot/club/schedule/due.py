"""A game's message, and its calls."""

from bot.club.calls import to_table
from bot.club.calls.due import Calling, Notice
from bot.club.schedule.actions import cancel_unreachable
from bot.club.schedule.calendar import CHANGE, REMINDER, START
from bot.club.schedule.screens import game_screen, time_of
from bot.core.due.work import DueMessage, Letter
from bot.core.services import Services
from bot.layout.names import names_of
from bot.layout.screen import Screen, lines
from bot.locales import Words, words
from bot.outbox import Priority
from storage.club import games
from storage.club.games import Answer, Stage
from storage.core import groups, roster
from storage.core.due import Item
from storage.db.database import Transaction


def _compose(services: Services, tx: Transaction, item: Item) -> Letter | None:
    if (game := games.get(tx, item.subject_id)) is None:
        return None
    answers = games.answers_to(tx, game.id)
    language = words(groups.get(tx, game.group_id).language)
    names = names_of(roster.everyone(tx, game.group_id, [*answers, game.person_id or 0]), language)
    is_stale = item.message is not None and item.message.message_id == item.data.get("stale")
    note = Screen(language.html("game-is-below")) if is_stale else None
    return Letter(game_screen(language, game, answers, names), left_behind=note)


def _priority(services: Services, item: Item) -> Priority:
    return Priority.BULK if item.data.get("bulk") else Priority.REPLY


def _reminder(services: Services, tx: Transaction, item: Item, words: Words) -> Notice | None:
    game = games.get(tx, item.subject_id)
    if not (game and game.is_coming and services.now() < game.at == item.data["about"]["at"]):
        return None
    whom = [p for p, answer in games.answers_to(tx, game.id).items() if answer != Answer.OUT]
    return Notice(words.html("game-reminder", time=time_of(words, game)), whom)


def _change(services: Services, tx: Transaction, item: Item, words: Words) -> Notice | None:
    game = games.get(tx, item.subject_id)
    if game is None or game.stage in (Stage.BEGUN, Stage.MISSED):
        return None
    text = words.html("game-moved" if game.is_coming else "game-off", time=time_of(words, game))
    text = lines(text, words.html("game-goes-on") if game.stage == Stage.SKIPPED else None)
    return Notice(text, games.answers_to(tx, game.id))


def _start(services: Services, tx: Transaction, item: Item, words: Words) -> Notice | None:
    room, about = services.croupier.rooms.get(item.subject_id), item.data["about"]
    if room is None or room.table.closed:
        return None
    whom = to_table.who_can_sit(room, games.answers_to(tx, about["game"]))
    link = to_table.link_to(services, room, about["message"], words)
    return Notice(words.html("game-is-on"), whom, link)


GAME_MESSAGE = DueMessage(_compose, _priority, is_kept_up=True, on_tried=cancel_unreachable)
CALLS = {
    **Calling(REMINDER, _reminder).work,
    **Calling(CHANGE, _change).work,
    **Calling(START, _start, to_table.is_on_show).work,
}

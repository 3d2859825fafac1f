"""Taking each update to its handler."""

import logging
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import CallbackQuery, Message, Update

from bot.core.answers import Declined
from bot.core.feature import CommandRoute, Feature, Places, Throttle
from bot.core.requests import allowed_chats, chat_changes, double_taps
from bot.core.requests.amounts import looks_like_amounts
from bot.core.requests.answering import answer, answer_when_sent
from bot.core.requests.locating import groups_in_view, locate, locate_own_table, locate_table
from bot.core.requests.reading import is_on_a_table, profile_of, read_command, read_tap
from bot.core.requests.request import Command, Request, Tap
from bot.core.requests.typed import names_a_bot, parse_command
from bot.core.services import Services
from bot.layout.buttons import unpack
from bot.layout.names import look_of, title_of
from engine.refusal import Reason, Refusal
from storage.core import roster
from storage.core.people import Person
from storage.db.database import Transaction
from storage.db.errors import StorageError

PERISH_SECONDS = 10 * 60

log = logging.getLogger(__name__)


async def on_update(services: Services, features: Feature, update: Update, context: Any) -> None:
    """Handle one update. An edited message is no new command, and matches no case here."""
    if update.effective_chat and update.effective_chat.is_direct_messages:
        return  # People write to a channel there, and it takes no ordinary message from us.
    if profile := profile_of(update.effective_user):
        await services.profiles.refresh(profile)
    if update.callback_query:
        await _on_tap(services, features, update.update_id, update.callback_query)
    elif update.message:
        await chat_changes.on_message(services, update.update_id, update.message)
        await _on_text(services, features, update.update_id, update.message, context.bot.username)
    elif update.my_chat_member:
        await chat_changes.on_own_status(
            services, features, update.update_id, update.my_chat_member
        )
    elif update.chat_member:
        await chat_changes.on_member(services, update.update_id, update.chat_member)


async def pass_over(update: object, context: Any) -> None:
    """Log an update that could not be handled, by its id alone."""
    update_id = update.update_id if isinstance(update, Update) else None
    log.error("Passed over update %s: it cannot be handled.", update_id, exc_info=context.error)


async def _on_text(
    services: Services, features: Feature, update_id: int, message: Message, bot_username: str
) -> None:
    if message.forward_origin and not message.is_automatic_forward:
        return  # A forwarded command is someone else's words.
    text = message.text or ""
    typed = parse_command(text, bot_username)
    if typed is None:
        return
    linked = features.commands.get(typed.rest) if typed.name == "start" else None
    route = linked if linked and linked.is_linked else features.commands.get(typed.name or "")
    command = read_command(services, update_id, message, typed)
    if route is None and not (command.is_private or names_a_bot(text) or _is_surely_ours(command)):
        return  # In a group, a command that we do not know may be another bot's.
    if route and route.perishable and _has_perished(services, message):
        log.info(
            "Passed over /%s: it had waited over %d s for the bot.", typed.name, PERISH_SECONDS
        )
        return
    command.silent = not _is_within_rate(command)
    if not command.silent or (route and route.throttle is Throttle.REPLY):
        await answer(command, partial(_serve_command, route, command))


async def _serve_command(route: CommandRoute | None, command: Command) -> None:
    await locate(command)
    if not _is_allowed(command):
        await allowed_chats.turn_away(command.services, command.place, command.group, command.words)
    elif route is None:
        raise Declined("unknown-move" if _is_surely_ours(command) else "unknown-command")
    elif _place_of(command) not in route.places:
        raise Declined("only-in-groups" if command.is_private else "only-in-private")
    else:
        await _run(route, command)


async def _run(route: CommandRoute, command: Command) -> None:
    if route.of_table and command.is_private:
        locate_own_table(command)
    if route.is_bare and await _names_something(command):
        raise Declined("takes-nothing", command="/" + command.word.replace("-", ""))
    if route.fresh:
        answer_when_sent(command, route.handler)
        return
    await route.handler(command)
    room = command.table_room
    if room and command.is_private and not (room.group.is_private or command.answered):
        command.answer("done-at-table", title=title_of(room.group, command.words))


async def _on_tap(
    services: Services, features: Feature, update_id: int, query: CallbackQuery
) -> None:
    verb, arguments = unpack(query.data or "")
    route, tap = features.buttons.get(verb), read_tap(services, update_id, query, arguments)
    services.replies.keep(tap.message)

    async def serve() -> None:
        tap.arguments = arguments
        if route and route.of_table:
            await locate_table(tap)
        else:
            await locate(tap)
            if query.message is None or not query.message.is_accessible:
                raise Refusal(Reason.OUT_OF_DATE)  # A message that we cannot see may be anywhere.
        if route is None or _place_of(tap) not in route.places:
            raise Refusal(Reason.OUT_OF_DATE)
        if not _is_allowed(tap):
            raise Declined("private-bot")
        if route.throttled and not _is_within_rate(tap):
            raise Declined("too-fast")
        if route.of_table:
            services.display.saw_player(tap.room.id, tap.asker, in_private=tap.is_private)
        try:
            await route.handler(tap)
        except StorageError:
            services.touches.forget(tap.asker, tap.place.chat_id)
            raise

    if route and route.of_table and is_on_a_table(query):
        with suppress(Refusal):  # It names no table, and `serve` will say so.
            _sight_table(tap)
    if not double_taps.absorb(tap, route):
        await answer(tap, serve)


def _sight_table(tap: Tap) -> None:
    """A tap is how we learn of a copy of a table whose send was never answered."""
    if room := tap.services.croupier.rooms.get(tap.number(0)):
        tap.services.display.sight(room.id, tap.message)
    else:
        tap.services.client.delete(tap.message)


def _is_surely_ours(command: Command) -> bool:
    """Other bots' commands are in ASCII, so one in Chinese from someone seated is meant for us."""
    room = command.services.croupier.rooms.at(command.place.chat_id, command.place.topic)
    is_seated = room is not None and room.table.find(room.player_of(command.asker)) is not None
    return is_seated and not command.word[:1].isascii()


async def _names_something(command: Command) -> bool:
    """Whether what follows a command is an amount or someone's name, and so no mere remark."""
    first = command.rest.partition(" ")[0]
    if first.startswith("@") or command.mentioned:
        return True
    if not first or looks_like_amounts(first):
        return bool(first)

    def members(tx: Transaction) -> list[Person]:
        groups = groups_in_view(tx, command)
        return [person for group in groups for person in roster.everyone(tx, group.id)]

    at_table = command.table_room.people.values() if command.table_room else ()
    people = [*at_table, *await command.services.database.read(members)]
    known = {look_of(word) for person in people for word in (person.name, *person.name.split())}
    return look_of(first) in known


def _has_perished(services: Services, message: Message) -> bool:
    """Our clock may be wrong, so it is asked only when updates have been piling up."""
    seconds_old = services.now() - message.date.timestamp()
    return min(seconds_old, services.connectivity.seconds_behind) > PERISH_SECONDS


def _is_within_rate(request: Request) -> bool:
    return request.services.replies.is_within_rate(request.place.chat_id, request.asker)


def _place_of(request: Request) -> Places:
    return Places.PRIVATE if request.is_private else Places.GROUPS


def _is_allowed(request: Request) -> bool:
    return request.is_private or allowed_chats.admits(
        request.services, request.place.chat_id, request.group
    )

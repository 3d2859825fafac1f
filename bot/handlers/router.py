"""Taking each update to its handler, and turning every refusal into an answer."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from telegram import CallbackQuery, Message, Update

from bot.buttons import unpack
from bot.croupier import Declined
from bot.handlers import events, permissions, routes
from bot.handlers.reading import locate, locate_table, read_command, read_tap
from bot.handlers.request import Request
from bot.handlers.routes import Places, Throttle
from bot.handlers.services import Services
from bot.handlers.typed import parse_command
from engine.refusal import Reason, Refusal
from storage.errors import StorageError
from storage.updates import AlreadyHandled

PERISH_SECONDS = 10 * 60

log = logging.getLogger(__name__)


async def on_update(services: Services, update: Update, context: Any) -> None:
    """Handle one update. An edited message is no new command, and matches no case here."""
    if update.callback_query:
        await _on_tap(services, update.update_id, update.callback_query)
    elif update.message:
        await events.on_message(services, update.update_id, update.message)
        await _on_text(services, update.update_id, update.message, context.bot.username)
    elif update.my_chat_member:
        await events.on_own_status(services, update.update_id, update.my_chat_member)
    elif update.chat_member:
        await events.on_member(services, update.update_id, update.chat_member)


async def pass_over(update: object, context: Any) -> None:
    """Log an update that could not be handled, by its id alone."""
    update_id = update.update_id if isinstance(update, Update) else None
    log.error("Passed over update %s: it cannot be handled.", update_id, exc_info=context.error)


async def _on_text(services: Services, update_id: int, message: Message, bot_username: str) -> None:
    if message.forward_origin and not message.is_automatic_forward:
        return  # A forwarded command is someone else's words.
    typed = parse_command(message.text or "", bot_username)
    if typed is None or (typed.name is None and message.chat.id < 0):
        return
    route = routes.COMMANDS.get(typed.name or "")
    command = read_command(services, update_id, message, typed.rest)
    if route and route.perishable and services.now() - message.date.timestamp() > PERISH_SECONDS:
        return
    command.silent = not _is_within_rate(command)
    if command.silent and (route is None or route.throttle is Throttle.ALL):
        return
    with _answering(command):
        await locate(command)
        if not _is_allowed(command):
            await permissions.turn_away(services, command.place, command.group, command.words)
        elif route is None:
            raise Declined("unknown-command")
        elif _place_of(command) not in route.places:
            raise Declined("only-in-groups" if command.is_private else "only-in-private")
        else:
            await route.handler(command)


async def _on_tap(services: Services, update_id: int, query: CallbackQuery) -> None:
    verb, arguments = unpack(query.data or "")
    route, tap = routes.BUTTONS.get(verb), read_tap(services, update_id, query, arguments)
    with _answering(tap):
        if route and route.of_table:
            await locate_table(tap)
        else:
            await locate(tap)
            if query.message is None or not query.message.is_accessible:
                route = None  # A message that we cannot see may be in any topic.
        if route is None or _place_of(tap) not in route.places:
            raise Refusal(Reason.OUT_OF_DATE)
        if not _is_allowed(tap):
            raise Declined("private-bot")
        if route.throttled and not _is_within_rate(tap):
            raise Declined("too-fast")
        await route.handler(tap)
    tap.say("")  # Stops the button's spinner, if nothing else has.


def _is_within_rate(request: Request) -> bool:
    user_id = request.sender.user_id if request.sender else 0
    return request.services.replies.is_within_rate(request.place.chat_id, user_id)


def _place_of(request: Request) -> Places:
    return Places.PRIVATE if request.is_private else Places.GROUPS


def _is_allowed(request: Request) -> bool:
    return request.is_private or permissions.admits(
        request.services, request.place.chat_id, request.group
    )


@contextmanager
def _answering(request: Request) -> Iterator[None]:
    try:
        yield
    except AlreadyHandled:
        pass
    except Refusal as refusal:
        request.answer(f"refusal.{refusal.reason}", **refusal.figures)
    except Declined as declined:
        request.answer(declined.key, **declined.values)
    except StorageError as error:
        log.warning("A request was refused: %s", error)
        request.answer("try-again")
    except Exception:
        request.answer("our-fault")
        raise

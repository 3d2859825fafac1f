"""Running a handler, now or later, and turning every refusal into an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.answers import Declined, NotInCharge
from bot.core.requests.admins import StillAsking
from bot.core.requests.request import Command, Request, Tap
from bot.layout.names import name_of
from bot.layout.screen import Screen
from bot.outbox.replies import Reply
from engine.refusal import Refusal
from storage.core.updates import AlreadyHandled
from storage.db.errors import StorageError

log = logging.getLogger(__name__)


async def answer(request: Request, handle: Callable[[], Awaitable[None]]) -> None:
    """Run `handle`. If it needs admins whom Telegram is slow to name, it runs again later."""
    try:
        await handle()
    except StillAsking as asking:
        request.services.tasks.start(_answer_after(asking.look_up, request, handle))
        return
    except AlreadyHandled:
        pass
    except Refusal as refusal:
        request.answer(f"refusal.{refusal.reason}", **refusal.figures)
    except NotInCharge as declined:
        hosts = (name_of(name) or request.answer_words.text("nameless") for name in declined.hosts)
        request.answer(declined.key, name=request.answer_words.text("comma").join(hosts))
    except Declined as declined:
        request.answer(declined.key, **declined.values)
    except StorageError as error:
        log.warning("A request was refused: %s", error)
        request.answer("try-again")
    except Exception:
        request.answer("our-fault")
        raise
    if isinstance(request, Tap):
        request.say("")  # Stops the button's spinner, if nothing else has.


def answer_when_sent(command: Command, handle: Callable[[Command], Awaitable[None]]) -> None:
    """Run a command that only reads when its reply's turn has come, so that the reply is fresh."""

    async def compose() -> Reply | None:
        query = _Query(**vars(command))
        try:
            await answer(query, lambda: handle(query))
        except Exception:
            log.exception("Passed over update %s: it cannot be handled.", command.update_id)
        return query.reply

    command.services.replies.send_fresh(
        command.place, (handle, command.rest), compose, asker=command.asker, name=command.name
    )


async def _answer_after(
    look_up: asyncio.Task[frozenset[int] | None],
    request: Request,
    handle: Callable[[], Awaitable[None]],
) -> None:
    await asyncio.wait([look_up])
    await answer(request, handle)


@dataclass(kw_only=True)
class _Query(Command):
    """A command whose reply is kept for the one who sends it."""

    reply: Reply | None = None

    def show(
        self, screen: Screen, *, brief: bool = False, draw: Callable[[], bytes] | None = None
    ) -> None:
        self.reply = Reply(screen, brief, draw)

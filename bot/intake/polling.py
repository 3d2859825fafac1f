"""Long polling. PTB's Updater confirms updates before they are handled, so we poll ourselves."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import Conflict, TelegramError

from bot.config.errors import TokenRejected
from bot.intake.connectivity import Connectivity
from bot.intake.dispatch import UPDATE_KINDS, Dispatcher
from bot.intake.floods import thinned
from bot.outbox.faults import Fault, fault_of, seconds_asked
from bot.tasks import backoff

POLL_SECONDS = 20
GRACE_SECONDS = 12
"""Telegram may hold a repeated poll for 3 s, and be slow on top of that."""
FULL_BATCH = 100
RIVAL = "Another program is using BOT_TOKEN. Stop it, or get a new token from @BotFather"

_T = TypeVar("_T")

log = logging.getLogger(__name__)


async def until_answered(connectivity: Connectivity, call: Callable[[], Awaitable[_T]]) -> _T:
    """Repeat a call, with backoff, until Telegram answers it."""
    waits = backoff()
    while True:
        try:
            return await call()
        except TelegramError as error:
            if fault_of(error) is Fault.BAD_TOKEN:
                raise TokenRejected from None
            connectivity.failed()
            wait = seconds_asked(error) or next(waits)
            trouble = RIVAL if isinstance(error, Conflict) else "Telegram did not answer"
            log.warning("%s (%s). Trying again in %g s.", trouble, error, wait)
            await asyncio.sleep(wait)


async def poll(bot: Bot, dispatcher: Dispatcher, connectivity: Connectivity) -> None:
    """Fetch and handle updates until cancelled."""
    # Bot.get_updates fails a whole batch for one update that it cannot parse, and warns of this.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    await until_answered(connectivity, bot.delete_webhook)
    offset = asked = None
    while True:
        is_repeat, asked = offset == asked, offset
        with connectivity.round() as is_hurried:
            fetching = until_answered(
                connectivity, partial(_fetch, bot, connectivity, offset, is_hurried)
            )
            batch = await (fetching if is_hurried else connectivity.unless_hurried(fetching))
            if batch is None:
                continue
            connectivity.worked()
            await asyncio.gather(*map(dispatcher.handle, thinned(batch)))
            # A poll that closely repeats an offset gets one update only, however many wait.
            if len(batch) < FULL_BATCH and not (is_repeat and len(batch) == 1):
                connectivity.caught_up()
        # An offset is sent once: ids restart after an idle week, and it could then skip some.
        offset = batch[-1]["update_id"] + 1 if batch else None


async def _fetch(bot: Bot, connectivity: Connectivity, offset: int | None, is_hurried: bool) -> Any:
    # While Telegram is out of reach, the clocks wait to hear that it is back.
    seconds = POLL_SECONDS if connectivity.is_up and not is_hurried else 0
    request = {"timeout": seconds, "allowed_updates": UPDATE_KINDS, "offset": offset}
    return await bot.do_api_request("getUpdates", request, read_timeout=seconds + GRACE_SECONDS)

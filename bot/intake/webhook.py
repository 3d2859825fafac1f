"""The webhook, behind the host's TLS proxy."""

import asyncio
import json
import logging
from hmac import compare_digest
from math import inf

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.config.errors import CannotRun
from bot.config.settings import Settings
from bot.intake.connectivity import RECHECK_SECONDS, TAP_WAIT_SECONDS, Connectivity
from bot.intake.dispatch import UPDATE_KINDS, Dispatcher
from bot.intake.polling import POLL_SECONDS, RIVAL, until_answered
from bot.intake.web import listening

MAX_BODY_BYTES = 256 * 1024
FLOW_SECONDS = 1
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


async def receive(
    bot: Bot, dispatcher: Dispatcher, connectivity: Connectivity, settings: Settings
) -> None:
    """Take updates from Telegram until cancelled."""

    async def deliver(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not compare_digest(offered, settings.webhook_secret.encode()):
            raise web.HTTPForbidden
        try:
            data = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(data, dict) or not isinstance(data.get("update_id"), int):
            raise web.HTTPBadRequest
        connectivity.worked()
        await dispatcher.handle(data)
        return web.Response()

    async def register() -> None:
        try:
            await bot.set_webhook(
                settings.webhook_url or "",
                allowed_updates=UPDATE_KINDS,
                secret_token=settings.webhook_secret,
            )
        except BadRequest as error:
            raise CannotRun(f"Telegram rejects WEBHOOK_URL: {error.message}") from None

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.router.add_post("/{any:.*}", deliver)  # The proxy may keep the URL's path, or strip it.
    async with listening(app, settings.webhook_host, settings.webhook_port, "WEBHOOK"):
        await until_answered(connectivity, register)
        connectivity.worked()
        while True:
            await _watch(bot, connectivity, settings.webhook_url)
            log.warning("The webhook was deleted or changed, and is set again. %s.", RIVAL)
            await until_answered(connectivity, register)
            await asyncio.sleep(RECHECK_SECONDS)


async def _watch(bot: Bot, connectivity: Connectivity, url: str | None) -> None:
    """Ask Telegram now and then whether its deliveries arrive: silence alone does not tell.

    Return if it no longer has our address, which any copy of the bot that polls will delete.
    """
    loop = asyncio.get_running_loop()
    is_first, last_error, retries_end_at = True, None, -inf
    while True:
        with connectivity.round():
            info = await until_answered(connectivity, bot.get_webhook_info)
            if info.url != url:
                connectivity.failed()
            elif not info.pending_update_count:
                retries_end_at = -inf
                connectivity.worked()
            elif info.last_error_date != last_error:
                retries_end_at = loop.time() + TAP_WAIT_SECONDS
                if not is_first:  # That error is from before we were listening.
                    log.warning("Telegram cannot reach the webhook: %s", info.last_error_message)
                    connectivity.failed()
            # A busy bot always has a few updates on their way. They count if they are stuck.
            is_flowing = not info.pending_update_count or connectivity.silent_seconds < FLOW_SECONDS
            if is_flowing and connectivity.is_up and loop.time() >= retries_end_at:
                connectivity.caught_up()
        if info.url != url:
            return
        is_first, last_error = False, info.last_error_date
        await connectivity.unless_hurried(asyncio.sleep(POLL_SECONDS))

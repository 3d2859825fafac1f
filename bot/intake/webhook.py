"""The webhook, behind the host's TLS proxy."""

import asyncio
import json
import logging
from hmac import compare_digest

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot.errors import CannotRun
from bot.intake.dispatch import UPDATE_KINDS, Dispatcher
from bot.intake.line import Line
from bot.intake.polling import POLL_SECONDS, until_answered
from bot.intake.web import listening
from bot.settings import Settings

MAX_BODY_BYTES = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


async def receive(bot: Bot, dispatcher: Dispatcher, line: Line, settings: Settings) -> None:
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
        line.worked()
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
        await until_answered(line, register)
        line.worked()
        await _watch(bot, line)


async def _watch(bot: Bot, line: Line) -> None:
    """Ask Telegram now and then whether its deliveries arrive: silence alone does not tell."""
    last_error = (await until_answered(line, bot.get_webhook_info)).last_error_date
    while True:
        await line.unless_hurried(asyncio.sleep(POLL_SECONDS))
        with line.round():
            info = await until_answered(line, bot.get_webhook_info)
            if not info.pending_update_count:
                line.worked()
            elif info.last_error_date != last_error:
                log.warning("Telegram cannot reach the webhook: %s", info.last_error_message)
                line.failed()
        last_error = info.last_error_date

"""The sandbox over HTTP, where an unchanged bot can reach it."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import formatdate
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox import limits
from bot.sandbox.core import Telegram
from bot.sandbox.errors import bad_request
from bot.sandbox.webhook import deliver_webhooks

HOST = "127.0.0.1"
_LOOPBACK_NAME = re.compile(r"(?:127\.0\.0\.1|localhost)(?::[0-9]+)?")
_REQUEST_BYTES = 2 * limits.PHOTO_BYTES
# Long polls never end by themselves, so there is nothing worth waiting for.
_SHUTDOWN_SECONDS = 0.01


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve the Bot API on loopback, and yield the address to use as ``BOT_API_URL``."""
    app = web.Application(client_max_size=_REQUEST_BYTES)
    app.router.add_route("*", "/bot{token}/{method}", partial(_handle, telegram))
    async with deliver_webhooks(telegram), listen(app, port) as url:
        yield url


@asynccontextmanager
async def listen(app: web.Application, port: int) -> AsyncIterator[str]:
    """Run an application on loopback. It keeps no access log, since paths hold the token."""
    app.middlewares.append(_loopback_names_only)
    runner = web.AppRunner(
        app, access_log=None, handler_cancellation=True, shutdown_timeout=_SHUTDOWN_SECONDS
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@web.middleware
async def _loopback_names_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A site can point its own name at 127.0.0.1, and browsers then let it in. Its Host tells.
    if not _LOOPBACK_NAME.fullmatch(request.host):
        raise web.HTTPForbidden(text=f"Use the address {HOST} or localhost.")
    return await handler(request)


async def _handle(telegram: Telegram, request: web.Request) -> web.Response:
    # The token is no secret, so without this any web page could speak as the bot.
    if "Origin" in request.headers or request.headers.get("Sec-Fetch-Site", "none") != "none":
        raise web.HTTPForbidden(text="The sandbox takes no calls from web pages.")
    try:
        params, files = await _read_body(request)
    except (ValueError, RecursionError):
        error = bad_request("can't parse the request's body")
        return web.json_response(error.body, status=error.status)
    token, method = request.match_info["token"], request.match_info["method"]
    try:
        status, body = await telegram.call(token, method, {**request.query, **params}, files)
    except ConnectionError:
        if request.transport:
            request.transport.abort()
        raise web.HTTPServiceUnavailable from None
    date = formatdate(telegram.now(), usegmt=True)
    return web.json_response(body, status=status, headers={"Date": date})


async def _read_body(request: web.Request) -> tuple[dict[str, object], dict[str, bytes]]:
    params: dict[str, object] = {}
    files: dict[str, bytes] = {}
    if request.content_type == "application/json" and request.can_read_body:
        body = await request.json()
        if not isinstance(body, dict):
            raise ValueError("The body is no object")
        return {name: value for name, value in body.items() if value is not None}, files
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file:
                files[name] = value.file.read()
        else:
            params[name] = value
    return params, files

"""/healthz, for a monitor or a hosting platform."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from bot.intake.connectivity import Connectivity
from storage.db.database import Reader
from storage.db.errors import StorageError

MAX_SILENT_SECONDS = 60
PING_SECONDS = 3


def health_app(
    connectivity: Connectivity, database: Reader, takes_writes: Callable[[], bool]
) -> web.Application:
    """200 while updates arrive and the database works; 503, with the cause, when not."""

    async def check(_: web.Request) -> web.Response:
        if not connectivity.is_up or connectivity.silent_seconds > MAX_SILENT_SECONDS:
            raise web.HTTPServiceUnavailable(text="updates are not arriving\n")
        try:
            await asyncio.wait_for(database.ping(), PING_SECONDS)
        except (StorageError, TimeoutError):
            raise web.HTTPServiceUnavailable(text="the database is down\n") from None
        if not takes_writes():
            raise web.HTTPServiceUnavailable(text="the database refuses writes\n")
        return web.Response(text="ok\n")

    app = web.Application()
    app.router.add_get("/healthz", check)
    return app

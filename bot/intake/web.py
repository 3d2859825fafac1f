"""Listening on a port."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import CannotRun

SHUTDOWN_SECONDS = 0.5


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int, prefix: str) -> AsyncIterator[None]:
    """Serve `app`. `prefix` begins the names of the settings that gave the address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CannotRun(
                f"Cannot listen on {host}:{port}: {error.strerror}. "
                f"Change {prefix}_HOST or {prefix}_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()

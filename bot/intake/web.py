"""Listening on a port."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.config.errors import CannotRun

SHUTDOWN_SECONDS = 0.5


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int, prefix: str) -> AsyncIterator[None]:
    """Serve `app`. `prefix` begins the names of the settings that gave the address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            advice = f"Change {prefix}_HOST or {prefix}_PORT."
            raise CannotRun(f"Cannot listen on {host}:{port}: {why(error)}. {advice}") from None
        yield
    finally:
        await runner.cleanup()


def why(error: Exception) -> str:
    """Why an address cannot be listened on, without asyncio's repetition of the address."""
    number = error.errno if isinstance(error, OSError) else None
    return os.strerror(number) if number and number > 0 else "No such address on this machine"

"""Running the bot, or the demo, until a signal stops it."""

import asyncio
import logging
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from telegram import Bot

from bot.about.screens import add_to_group_link
from bot.app import serve
from bot.config import logs
from bot.config.errors import CannotRun, MissingToken
from bot.config.settings import Settings, load
from bot.intake.web import why

DEMO_TURN_SECONDS = 120
"""One visitor plays all the people, and needs time to change between them."""
STOP_SECONDS = 3

log = logging.getLogger(__name__)


def run_bot() -> None:
    warnings: list[str] = []
    settings = load(Settings, warnings.append)
    logs.configure(settings.log_level, settings.secrets)
    for warning in warnings:
        log.warning(warning)
    introduce = partial(_introduce, settings)
    _until_stopped(serve(settings, introduce, on_new_database=_tell_of_new_database))


def run_demo(port: int = 0) -> None:
    logs.configure("WARNING", [])
    folder = tempfile.TemporaryDirectory(prefix="zhajinhua-demo-", ignore_cleanup_errors=True)
    with folder:
        _until_stopped(_serve_demo(Path(folder.name, "demo.db"), port), folder.cleanup)


def run_bot_or_demo() -> None:
    try:
        run_bot()
    except MissingToken as missing:
        print(f"{missing}\nUntil then, here is the demo.\n", flush=True)
        run_demo()


def _tell_of_new_database() -> None:
    print("Created a new database: none was found where DATABASE_URL points.", flush=True)


def _introduce(settings: Settings, bot: Bot) -> None:
    link = add_to_group_link(bot.link)
    print(f"@{bot.username} is running. Add it to a group: {link}")
    print(f"It serves {settings.whom_it_serves}.", flush=True)


async def _serve_demo(database: Path, port: int) -> None:
    from bot.sandbox import serve_demo

    async with AsyncExitStack() as stack:
        try:
            demo = await stack.enter_async_context(serve_demo(port))
        except OSError as error:
            raise CannotRun(f"Cannot listen on port {port}: {why(error)}.") from None
        settings = Settings.model_construct(  # The operator's own settings have no say here.
            bot_token=demo.token,
            bot_api_url=demo.api_url,
            database_url=f"sqlite+aiosqlite:///{database}",
            turn_seconds=DEMO_TURN_SECONDS,
        )
        invitation = f"Open {demo.page_url} in a browser. Ctrl+C ends the demo."
        await serve(settings, lambda bot: print(invitation, flush=True))


def _until_stopped(
    work: Coroutine[Any, Any, None], clean_up: Callable[[], None] = lambda: None
) -> None:
    """Run `work` until a signal cancels it, and give it `STOP_SECONDS` to end.

    A silent database or name server can hold it up for longer. The process then exits as it
    stands: whatever was acknowledged is committed.
    """

    def give_up() -> None:
        log.info("Stopped without waiting for connections to close.")
        clean_up()
        os._exit(0)

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)

        def stop() -> None:
            task.cancel()
            deadline = threading.Timer(STOP_SECONDS, give_up)
            deadline.daemon = True
            deadline.start()

        for number in (signal.SIGINT, signal.SIGTERM):
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:  # Windows.
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())

"""The demo: a web page that looks like Telegram, on which one visitor plays twelve people."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.sandbox.core import Telegram
from bot.sandbox.demo.routes import page_app
from bot.sandbox.demo.scene import Scene
from bot.sandbox.server import listen, serve


@dataclass(frozen=True, slots=True)
class Demo:
    """Open `page_url` in a browser, and run a bot with `api_url` and `token`."""

    page_url: str
    api_url: str
    token: str
    telegram: Telegram = field(repr=False)


@asynccontextmanager
async def serve_demo(port: int = 0) -> AsyncIterator[Demo]:
    """Serve the page on this loopback port, and its Bot API on any free one."""
    telegram = Telegram()
    async with serve(telegram) as api_url, listen(page_app(Scene(telegram)), port) as page_url:
        yield Demo(f"{page_url}/", api_url, telegram.token, telegram)

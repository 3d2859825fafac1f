"""The way to Telegram's servers."""

import asyncio
import warnings
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from httpx import InvalidURL
from telegram import Bot
from telegram.error import TimedOut
from telegram.request import BaseRequest, HTTPXRequest

from bot.errors import CannotRun
from bot.settings import Settings

CONNECTIONS = 16
"""httpx slows down as more requests are in flight."""
WAIT_SECONDS = 10
DEADLINE_SECONDS = 50
"""For a whole request: longer than a long poll and the waits for its connection together."""


class Requests(NamedTuple):
    """PTB's two connections: one for calls, and one that long polling keeps busy."""

    calls: BaseRequest
    updates: BaseRequest


class _BoundedRequest(HTTPXRequest):
    """httpx has no time-out for a SOCKS proxy's handshake, and would wait on it for ever."""

    async def do_request(self, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await super().do_request(*arguments, **options)
        except TimeoutError:
            # A connection that was given up in mid-handshake never leaves the pool.
            await self.shutdown()
            await self.initialize()
            raise TimedOut from None


def connect(settings: Settings, requests: Requests | None = None) -> Bot:
    """The bot, reaching Telegram over HTTP unless other `requests` are given."""
    # PTB warns at every 429 that this field's type will change. We read both types.
    warnings.filterwarnings("ignore", ".*attribute `retry_after`")
    calls, updates = requests or Requests(_http(settings, CONNECTIONS), _http(settings, 1))
    base_url = f"{settings.bot_api_url.rstrip('/')}/bot"
    return Bot(settings.bot_token, base_url, request=calls, get_updates_request=updates)


def _http(settings: Settings, connections: int) -> HTTPXRequest:
    # The machine's HTTPS_PROXY is for the internet, and could not reach this machine's own server.
    is_local = _is_loopback(urlsplit(settings.bot_api_url).hostname or "")
    try:
        return _BoundedRequest(
            connection_pool_size=connections,
            pool_timeout=WAIT_SECONDS,
            connect_timeout=WAIT_SECONDS,
            proxy=settings.proxy_url,
            httpx_kwargs={"trust_env": not is_local},
        )
    except OSError as error:
        raise CannotRun(f"SSL_CERT_FILE cannot be used: {error.strerror}.") from None
    except (ValueError, InvalidURL):
        raise CannotRun(
            "The proxy's address cannot be used. Set PROXY_URL, as in socks5://127.0.0.1:1080; "
            "without it, HTTPS_PROXY and ALL_PROXY count."
        ) from None


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

"""The way to Telegram's servers."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from telegram import Bot
from telegram.request import BaseRequest, HTTPXRequest

from bot.settings import Settings

CONNECTIONS = 16
"""httpx slows down as more requests are in flight."""
WAIT_SECONDS = 10


class Requests(NamedTuple):
    """PTB's two connections: one for calls, and one that long polling keeps busy."""

    calls: BaseRequest
    updates: BaseRequest


def connect(settings: Settings, requests: Requests | None = None) -> Bot:
    """The bot, reaching Telegram over HTTP unless other `requests` are given."""
    calls, updates = requests or Requests(_http(settings, CONNECTIONS), _http(settings, 1))
    base_url = f"{settings.bot_api_url.rstrip('/')}/bot"
    return Bot(settings.bot_token, base_url, request=calls, get_updates_request=updates)


def _http(settings: Settings, connections: int) -> HTTPXRequest:
    # The machine's HTTPS_PROXY is for the internet, and could not reach this machine's own server.
    is_local = _is_loopback(urlsplit(settings.bot_api_url).hostname or "")
    return HTTPXRequest(
        connection_pool_size=connections,
        pool_timeout=WAIT_SECONDS,
        connect_timeout=WAIT_SECONDS,
        proxy=settings.proxy_url,
        httpx_kwargs={"trust_env": not is_local},
    )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

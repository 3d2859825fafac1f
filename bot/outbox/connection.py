"""The way to Telegram's servers."""

import warnings
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from telegram import Bot
from telegram.request import BaseRequest

from bot.config.errors import CannotRun
from bot.config.settings import PROXY_SCHEMES, Settings, is_address
from bot.outbox.transport import Transport


def connect(settings: Settings, request: BaseRequest | None = None) -> Bot:
    """The bot, reaching Telegram over HTTP unless another `request` is given."""
    # PTB warns at every 429 that this field's type will change. We read both types.
    warnings.filterwarnings("ignore", ".*attribute `retry_after`")
    request = request or Transport(settings.proxy_url or _machines_proxy(settings.bot_api_url))
    base_url = f"{settings.bot_api_url.rstrip('/')}/bot"
    return Bot(settings.bot_token, base_url, request=request, get_updates_request=request)


def _machines_proxy(url: str) -> str | None:
    """The proxy that HTTPS_PROXY or the like sets. It could not reach this machine's own server."""
    parts, proxies = urlsplit(url), getproxies()
    proxy, host = proxies.get(parts.scheme) or proxies.get("all"), parts.hostname or ""
    if not proxy or _is_loopback(host) or proxy_bypass(host):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not is_address(proxy, PROXY_SCHEMES):
        raise CannotRun(
            "The proxy's address cannot be used. Set PROXY_URL, as in socks5://127.0.0.1:1080; "
            "without it, HTTPS_PROXY and ALL_PROXY count."
        )
    return proxy


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

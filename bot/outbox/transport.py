"""PTB's requests, carried by aiohttp.

PTB's own carrier is httpx, whose pool spends ever more time on itself as requests queue up, and
which waits for ever on a SOCKS proxy that does not answer.
"""

import ssl
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CONNECT_SECONDS = 10
ANSWER_SECONDS = 10
"""Unless the caller says otherwise. Telegram sits out flood waits of up to 8 s in silence."""
UPLOAD_SECONDS = 20
_NO_CONNECTION = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    ProxyConnectionError,
    ProxyError,
)


class NoConnection(Exception):
    """The cause of an error after which Telegram has surely not seen the call."""


class Transport(BaseRequest):
    """Its callers limit how many calls are in flight, so it needs no limit of its own."""

    def __init__(self, proxy_url: str | None) -> None:
        self.clock_ahead_seconds: float | None = None
        """Our time less Telegram's, by the newest answer. It is good to a second or two."""
        self._proxy_url = proxy_url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return ANSWER_SECONDS

    async def initialize(self) -> None:
        if self._session:
            return
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())  # Some systems give Python no certificates.
        scheme, _, server = (self._proxy_url or "").partition("://")
        if scheme.lower().startswith("socks"):
            # The proxy looks Telegram's name up: where Telegram is blocked, so is its name.
            parts = urlsplit(f"//{server}")
            address = f"socks5://{parts.netloc}{'' if parts.port else ':1080'}"
            connector = ProxyConnector.from_url(address, rdns=True, ssl=trust, limit=0)
            self._session = aiohttp.ClientSession(connector=connector)
        else:
            direct = aiohttp.TCPConnector(ssl=trust, limit=0)
            self._session = aiohttp.ClientSession(connector=direct, proxy=self._proxy_url)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        # These are Any because the type of PTB's "not given" marker is private.
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        data = request_data or RequestData()
        form = aiohttp.FormData(data.json_parameters)
        for name, (filename, content, kind) in data.multipart_data.items():
            form.add_field(name, content, filename=filename, content_type=kind)
        seconds = read_timeout if isinstance(read_timeout, int | float) else ANSWER_SECONDS
        total = CONNECT_SECONDS + (UPLOAD_SECONDS if data.contains_files else 0) + seconds
        timeout = aiohttp.ClientTimeout(total, connect=CONNECT_SECONDS, sock_read=seconds)
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                if date := parsedate_tz(response.headers.get("Date")):
                    self.clock_ahead_seconds = time.time() - mktime_tz(date)
                return response.status, await response.read()
        except (aiohttp.ConnectionTimeoutError, ProxyTimeoutError):
            raise TimedOut from NoConnection
        except _NO_CONNECTION as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from NoConnection
        except TimeoutError:
            raise TimedOut from None
        except Exception as error:  # noqa: BLE001 - The proxy libraries' errors have no common base.
            raise NetworkError(f"{type(error).__name__}: {error}") from None

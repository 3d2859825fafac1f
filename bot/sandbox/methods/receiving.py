"""The two ways to receive updates: polling, or a webhook."""

import ipaddress
import re
from urllib.parse import urlsplit

from bot.sandbox import limits
from bot.sandbox.errors import Json, bad_request, conflict
from bot.sandbox.request import Request
from bot.sandbox.updates import Webhook

_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


async def get_updates(request: Request) -> list[Json]:
    params = request.params
    _remember_allowed_updates(request)
    limit = min(max(params.get("limit", limits.UPDATES_PER_POLL), 1), limits.UPDATES_PER_POLL)
    seconds = min(params.get("timeout", 0), limits.LONG_POLL_SECONDS)
    offset, updates = params.get("offset", 0), request.world.updates
    gap = updates.seconds_since_asked(offset)
    if gap < limits.REPEATED_POLL_SECONDS and request.world.rate_limits:
        seconds = max(seconds, limits.REPEATED_POLL_SECONDS)
        limit = 1 if gap < limits.HASTY_POLL_SECONDS else limit
    return await updates.poll(offset, limit, seconds)


def set_webhook(request: Request) -> bool:
    params, updates = request.params, request.world.updates
    url, secret = params.get("url"), params.get("secret_token")
    if url and not _is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
    if secret and not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    delete_webhook(request)
    if url:
        _remember_allowed_updates(request)
        connections = max(params.get("max_connections", limits.WEBHOOK_CONNECTIONS), 1)
        updates.webhook = Webhook(url, secret, connections)
        updates.end_poll(conflict("terminated by setWebhook request"))
    return True


def delete_webhook(request: Request) -> bool:
    request.world.updates.webhook = None
    if request.params.get("drop_pending_updates"):
        request.world.updates.clear()
    return True


def get_webhook_info(request: Request) -> Json:
    updates = request.world.updates
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": updates.count()}
    if updates.allowed:
        info["allowed_updates"] = updates.allowed
    if webhook := updates.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.connections}
        if webhook.last_error:
            info["last_error_message"] = webhook.last_error
            info["last_error_date"] = webhook.last_error_date
    return info


def _remember_allowed_updates(request: Request) -> None:
    updates = request.world.updates
    updates.allowed = request.params.get("allowed_updates", updates.allowed)


def _is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        host = parts.hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False

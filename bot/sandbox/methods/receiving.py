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
    _note_allowed_updates(request)
    limit = min(max(params.get("limit", limits.UPDATES_PER_POLL), 1), limits.UPDATES_PER_POLL)
    seconds = min(params.get("timeout", 0), limits.LONG_POLL_SECONDS)
    return await request.telegram.updates.poll(params.get("offset", 0), limit, seconds)


def set_webhook(request: Request) -> bool:
    params, updates = request.params, request.telegram.updates
    url, secret = params.get("url"), params.get("secret_token")
    if url and not _is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
    if secret and not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    delete_webhook(request)
    if url:
        _note_allowed_updates(request)
        connections = max(params.get("max_connections", limits.WEBHOOK_CONNECTIONS), 1)
        updates.webhook = Webhook(url, secret, connections)
        updates.end_poll(conflict("terminated by setWebhook request"))
    return True


def delete_webhook(request: Request) -> bool:
    request.telegram.updates.webhook = None
    if request.params.get("drop_pending_updates"):
        request.telegram.updates.clear()
    return True


def get_webhook_info(request: Request) -> Json:
    updates = request.telegram.updates
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": updates.count()}
    if updates.allowed:
        info["allowed_updates"] = updates.allowed
    if webhook := updates.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.connections}
        if webhook.last_error:
            info["last_error_message"] = webhook.last_error
            info["last_error_date"] = webhook.last_error_date
    return info


def _note_allowed_updates(request: Request) -> None:
    updates = request.telegram.updates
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

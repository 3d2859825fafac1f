"""The page's web server: its files, its actions, and a socket that keeps it up to date."""

import asyncio
import contextlib
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.demo import view
from bot.sandbox.demo.actions import ACTIONS
from bot.sandbox.demo.scene import GROUP_TITLES, Scene
from bot.sandbox.errors import Json

ACTION_BYTES = 32 * 1024
"""Room for the longest message, even with every character escaped."""
_SOCKET_MESSAGE_BYTES = 256

_PAGE = Path(__file__).with_name("page")
# Spelt out because the system's own table is wrong about .js on some machines.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Photo ids start afresh with every run.
    "Cache-Control": "no-store",
}


def page_app(scene: Scene) -> web.Application:
    app = web.Application(client_max_size=ACTION_BYTES, middlewares=[_own_page_only])
    app.on_response_prepare.append(_add_headers)
    for path in sorted(_PAGE.iterdir()):
        if path.suffix in _MEDIA_TYPES:
            route = "/" if path.name == "index.html" else f"/{path.name}"
            app.router.add_get(route, partial(_file, path.read_bytes(), _MEDIA_TYPES[path.suffix]))
    app.router.add_get("/photos/{file_id}", partial(_photo, scene))
    app.router.add_get("/live", partial(_live, scene))
    app.router.add_post("/actions/{name}", partial(_act, scene))
    return app


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Browsers let any site post to loopback and open sockets to it, but say which site it is."""
    needs_origin = request.method == "POST" or request.path == "/live"
    if needs_origin and request.headers.get("Origin") != f"http://{request.host}":
        raise web.HTTPForbidden(text="Only the demo's own page may do this.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _file(content: bytes, media_type: str, request: web.Request) -> web.Response:
    return web.Response(body=content, content_type=media_type, charset="utf-8")


async def _photo(scene: Scene, request: web.Request) -> web.Response:
    photo = scene.telegram.photos.get(request.match_info["file_id"])
    if photo is None:
        raise web.HTTPNotFound
    return web.Response(body=photo.data, content_type=photo.media_type)


async def _act(scene: Scene, request: web.Request) -> web.Response:
    action = ACTIONS.get(request.match_info["name"])
    if action is None:
        raise web.HTTPNotFound
    try:
        reply = await action.model_validate_json(await request.read()).perform(scene)
    except ValueError as error:
        raise web.HTTPBadRequest(text=str(error)) from None
    return web.json_response(reply)


async def _live(scene: Scene, request: web.Request) -> web.WebSocketResponse:
    language = request.query.get("language", "en")
    if language not in GROUP_TITLES:
        raise web.HTTPBadRequest(text=f"The language is one of {', '.join(GROUP_TITLES)}.")
    socket = web.WebSocketResponse(max_msg_size=_SOCKET_MESSAGE_BYTES, compress=False)
    await socket.prepare(request)
    scene.welcome(language)
    feed = asyncio.create_task(_feed(scene, socket))
    try:
        await socket.receive()  # The page sends nothing, so this returns when it leaves.
    finally:
        feed.cancel()
    return socket


async def _feed(scene: Scene, socket: web.WebSocketResponse) -> None:
    """Send the newest state of whatever has changed. A slow page skips states; none pile up."""
    setting: Json = {}
    revisions: dict[int, int] = {}

    def is_behind() -> bool:
        current = {chat.id: chat.revision for chat in scene.chats}
        return revisions != current or setting != view.setting(scene)

    with contextlib.suppress(ConnectionError):
        while await scene.telegram.until(is_behind, seconds=None):
            changed = [chat for chat in scene.chats if revisions.get(chat.id) != chat.revision]
            revisions.update({chat.id: chat.revision for chat in changed})
            setting = view.setting(scene)
            histories = {chat.id: view.history(chat) for chat in changed}
            await socket.send_json({"setting": setting, "histories": histories})

"""The scene as the page needs it, in JSON."""

import itertools

from bot.sandbox.chat import Chat
from bot.sandbox.demo.scene import Scene
from bot.sandbox.errors import Json
from bot.sandbox.message import Message
from bot.sandbox.photos import Photo
from bot.sandbox.world import BOT_ID

MESSAGES_SHOWN = 200
_QUOTED_CHARACTERS = 80


def setting(scene: Scene) -> Json:
    """All but the messages: who is there, and the command menus."""
    telegram = scene.telegram
    own = f"chat {scene.group.id}"
    return {
        "bot": {"id": telegram.bot_id, "name": telegram.bot_name, "username": telegram.username},
        "group": {"id": scene.group.id, "title": scene.group.title},
        "people": [
            {"id": person.id, "name": person.name, "admin": person is scene.admin}
            for person in scene.people
        ],
        "menus": {
            "private": _menu(scene, "all_private_chats"),
            "member": _menu(scene, own, "all_group_chats"),
            "admin": _menu(scene, own, "all_chat_administrators", "all_group_chats"),
        },
    }


def history(chat: Chat) -> list[Json]:
    newest = [
        _message(message) for message in itertools.islice(chat.newest_first(), MESSAGES_SHOWN)
    ]
    return newest[::-1]


def _menu(scene: Scene, *scopes: str) -> list[dict[str, str]]:
    """Telegram's choice: the narrowest scope that has a menu, and in it one's own language."""
    languages = [(scene.admin.language or "")[:2], ""]
    keys = itertools.product([*scopes, "default"], languages)
    return next(filter(None, map(scene.telegram.commands.get, keys)), [])


def _message(message: Message) -> Json:
    replied, photo = message.reply_to, message.content.photo
    return {
        "id": message.id,
        "sender": _sender(message),
        "date": message.sent_at,
        "addedBot": message.service is not None,
        "text": message.text,
        "entities": [entity._asdict() for entity in message.content.text.entities],
        "photo": _photo(photo) if photo else None,
        "keyboard": [[button._asdict() for button in row] for row in message.keyboard],
        "reply": _quote(replied) if replied and not replied.deleted else None,
    }


def _sender(message: Message) -> int:
    return message.sender.id if message.sender else BOT_ID


def _photo(photo: Photo) -> Json:
    return {"url": f"/photos/{photo.file_id}", "width": photo.width, "height": photo.height}


def _quote(message: Message) -> Json:
    return {"id": message.id, "sender": _sender(message), "text": message.text[:_QUOTED_CHARACTERS]}

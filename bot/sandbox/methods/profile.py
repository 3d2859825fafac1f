"""The bot's own account and command menus."""

import re

from bot.sandbox import limits, wire
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.request import Request

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
# Two letters only: there is no menu for zh-hant apart from that for zh.
_LANGUAGE = re.compile(r"(?:[a-z]{2})?")
_SCOPES = (
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
)


def get_me(request: Request) -> Json:
    return wire.bot_user(request.world) | {
        "can_join_groups": True,
        "can_read_all_group_messages": not request.world.privacy_mode,
        "supports_inline_queries": False,
        "has_topics_enabled": request.world.threaded_mode,
    }


def set_my_commands(request: Request) -> bool:
    commands = request.params.get("commands", [])
    scope = request.params.get("scope", {}).get("type", "default")
    language = request.params.get("language_code", "")
    if scope not in _SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if not _LANGUAGE.fullmatch(language):
        raise bad_request("invalid language code specified")
    if len(commands) > limits.COMMANDS_PER_MENU:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    if scope == "chat":
        scope = f"chat {request.params['scope'].get('chat_id')}"
    request.world.commands[scope, language] = [_command(fields) for fields in commands]
    return True


def _command(fields: object) -> dict[str, str]:
    if not isinstance(fields, dict):
        raise bad_request("can't parse BotCommand: expected an Object")
    command = str(fields.get("command", "")).removeprefix("/")
    description = str(fields.get("description", "")).strip()
    if not _COMMAND.fullmatch(command):
        raise bad_request("BOT_COMMAND_INVALID")
    if not 0 < limits.utf16_length(description) <= limits.COMMAND_DESCRIPTION_LENGTH:
        raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    return {"command": command, "description": description}

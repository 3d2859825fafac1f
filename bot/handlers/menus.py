"""The commands, and the menus in which Telegram lists them."""

from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)

from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, words
from bot.outbox.client import Client

_AT_TABLE = ("deal", "table", "rebuy", "sitout", "back", "leave", "addbot", "kick", "close")
_ANYWHERE = ("balance", "stats", "history", "settings", "rules", "help", "privacy", "forgetme")
GROUP_MENU = ("newtable", "join", *_AT_TABLE, "daily", "top", *_ANYWHERE)
PRIVATE_MENU = ("practice", *_ANYWHERE)
COMMANDS = ("start", "practice", *GROUP_MENU)


def set_menus(client: Client) -> None:
    """Set the menus that follow each user's own language."""
    # Menus go by two letters, so of two scripts of one language the first serves both.
    languages = {language[:2]: language for language in reversed(LANGUAGES)}
    for code, language in languages.items():
        for names, scope in (
            (GROUP_MENU, BotCommandScopeAllGroupChats()),
            (PRIVATE_MENU, BotCommandScopeAllPrivateChats()),
        ):
            only_for = None if language == DEFAULT_LANGUAGE else code
            client.set_menu(_menu(names, language), scope, only_for)


def set_chat_menu(client: Client, chat_id: int, language: str) -> None:
    """Give a chat the menu of the language that it has chosen."""
    names = PRIVATE_MENU if chat_id > 0 else GROUP_MENU
    client.set_menu(_menu(names, language), BotCommandScopeChat(chat_id))


def _menu(names: tuple[str, ...], language: str) -> list[BotCommand]:
    return [BotCommand(name, words(language).text(f"command-{name}")) for name in names]

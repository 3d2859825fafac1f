"""The menus in which Telegram lists the commands."""

from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache
from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)

from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, words
from bot.outbox.client import Client

MAX_REMEMBERED = 10_000


class ByPlace(NamedTuple):
    """The names of some commands."""

    group: Sequence[str]
    private: Sequence[str]

    def of_chat(self, chat_id: int) -> Sequence[str]:
        return self.private if chat_id > 0 else self.group


class Menus:
    """The few commands that Telegram offers in groups and in private, and all that /help lists."""

    def __init__(self, client: Client, offered: ByPlace, listed: ByPlace) -> None:
        self.listed = listed
        self._client = client
        self._offered = offered
        self._languages: LRUCache[int, str] = LRUCache(MAX_REMEMBERED)
        """Of the menus that we have set for single chats."""

    def set_for_all(self) -> None:
        """Set the menus that follow each user's own language."""
        # Menus go by two letters, so of two scripts of one language the first serves both.
        languages = {language[:2]: language for language in reversed(LANGUAGES)}
        for code, language in languages.items():
            for names, scope in (
                (self._offered.group, BotCommandScopeAllGroupChats()),
                (self._offered.private, BotCommandScopeAllPrivateChats()),
            ):
                only_for = None if language == DEFAULT_LANGUAGE else code
                self._client.set_menu(_menu(names, language), scope, only_for)

    def set_for_chat(self, chat_id: int, language: str) -> None:
        """Give a chat the menu of the language that it has chosen.

        Telegram keeps it, so this also replaces what an earlier release has set.
        """
        if self._languages.get(chat_id) != language:
            self._languages[chat_id] = language
            menu = _menu(self._offered.of_chat(chat_id), language)
            self._client.set_menu(menu, BotCommandScopeChat(chat_id))


def _menu(names: Sequence[str], language: str) -> list[BotCommand]:
    return [BotCommand(name, words(language).text(f"command-{name}")) for name in names]

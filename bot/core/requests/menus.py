"""The menus in which Telegram lists the commands."""

from collections.abc import Sequence
from dataclasses import dataclass

from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)

from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, words
from bot.outbox.client import Client


@dataclass(frozen=True, slots=True)
class Menus:
    """The names of the commands that groups and private chats are offered."""

    client: Client
    group: Sequence[str]
    private: Sequence[str]

    def of_chat(self, chat_id: int) -> Sequence[str]:
        return self.private if chat_id > 0 else self.group

    def set_for_all(self) -> None:
        """Set the menus that follow each user's own language."""
        # Menus go by two letters, so of two scripts of one language the first serves both.
        languages = {language[:2]: language for language in reversed(LANGUAGES)}
        for code, language in languages.items():
            for names, scope in (
                (self.group, BotCommandScopeAllGroupChats()),
                (self.private, BotCommandScopeAllPrivateChats()),
            ):
                only_for = None if language == DEFAULT_LANGUAGE else code
                self.client.set_menu(_menu(names, language), scope, only_for)

    def set_for_chat(self, chat_id: int, language: str) -> None:
        """Give a chat the menu of the language that it has chosen."""
        self.client.set_menu(_menu(self.of_chat(chat_id), language), BotCommandScopeChat(chat_id))


def _menu(names: Sequence[str], language: str) -> list[BotCommand]:
    return [BotCommand(name, words(language).text(f"command-{name}")) for name in names]

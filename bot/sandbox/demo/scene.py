"""The demo's people and their group."""

from bot.sandbox.chat import Chat
from bot.sandbox.core import Telegram
from bot.sandbox.person import Person

NAMES = ("Mei", "Bo", "Dan", "Chen", "Lin", "Yan", "Wu", "Qi", "Jun", "Tao", "Hana", "Kai")
CHINESE_NAMES = "梅姐 阿波 安安 大成 小林 燕子 老王 琪琪 君君 桃子 花花 志明"
NEWCOMER = "Lin"
"""Has never opened the private chat, and so plays by pop-ups."""
CHINESE_BOT_NAME = "炸金花"
GROUP_TITLES = {"en": "Friday Night", "zh-hans": "周五牌局", "zh-hant": "週五牌局"}
"""By the language codes that the sample people can have."""


class Scene:
    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self.people = [telegram.person(name, started=name != NEWCOMER) for name in NAMES]
        self.admin = self.people[0]
        self.group = telegram.group(GROUP_TITLES["en"], self.people, admins=[self.admin])
        self.group.set_bot_status("left", by=None, notify=False)

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(person.private for person in self.people)]

    def welcome(self, language: str) -> None:
        """A visitor has opened the page. The first one's language names the group and its people.

        The bot is added only now, so that it greets in that language.
        """
        for person in self.people:
            person.language = language
        if self.group.has_bot:
            return
        self.group.title = GROUP_TITLES[language]
        if language != "en":
            self.telegram.bot_name = CHINESE_BOT_NAME
            for person, name in zip(self.people, CHINESE_NAMES.split(), strict=True):
                person.name = name
        self.admin.add_bot(self.group)

    def place(self, person_id: int, chat_id: int) -> tuple[Person, Chat]:
        """Someone, and a chat that they are in."""
        chat = self.telegram.chats.get(chat_id)
        if chat is None or person_id not in chat.members:
            raise ValueError("That person is not in that chat")
        return next(person for person in self.people if person.id == person_id), chat

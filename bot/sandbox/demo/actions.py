"""What a visitor can do on the page. Each action is the body of a POST, and returns the reply."""

from abc import ABC, abstractmethod

from pydantic import BaseModel, Field

from bot.layout.buttons import unpack
from bot.sandbox import limits
from bot.sandbox.demo.scene import Scene
from bot.sandbox.errors import Json
from bot.sandbox.message import Content, Message
from bot.table.buttons import Verb


class Action(BaseModel, ABC):
    person: int
    chat: int

    @abstractmethod
    async def perform(self, scene: Scene) -> Json:
        """Do it, or raise `ValueError`."""


class Say(Action):
    text: str
    reply_to: int | None = None

    async def perform(self, scene: Scene) -> Json:
        person, chat = scene.place(self.person, self.chat)
        person.say(chat, self.text, reply_to=chat.find(self.reply_to) if self.reply_to else None)
        return {}


class Gather(Action):
    """Everyone in the group taps Join, at a table that this person opens if none is open."""

    async def perform(self, scene: Scene) -> Json:
        host, group = scene.place(self.person, scene.group.id)

        def find_join() -> tuple[Message, str] | None:
            offered = ((m, b.data or "") for m in group.newest_first() for b in m.buttons[::-1])
            return next((each for each in offered if unpack(each[1])[0] == Verb.JOIN), None)

        if not find_join():
            host.say(group, "/newtable")
        try:
            table, join = await group.until(find_join)
        except TimeoutError:
            raise ValueError("The bot opened no table") from None
        for person in dict.fromkeys([host, *scene.people]):
            person.tap_data(table, join)
        return {}


class Follow(Action):
    url: str

    async def perform(self, scene: Scene) -> Json:
        person, _ = scene.place(self.person, self.chat)
        return {"started": person.follow(self.url) is not None}


class Press(Action):
    """A tap. It carries the data that the visitor saw, whatever the button has become since."""

    message: int
    data: str = Field(min_length=1, max_length=limits.CALLBACK_DATA_BYTES)

    async def perform(self, scene: Scene) -> Json:
        person, chat = scene.place(self.person, self.chat)
        # The bot may have deleted the message under the visitor's finger. The tap still counts.
        gone = Message(self.message, chat, chat.id, 0, None, Content(), deleted=True)
        message = chat.find(self.message) or gone
        tap = person.tap_data(message, self.data, accessible=not message.deleted)
        try:
            answer = await tap.answered()
        except TimeoutError:
            return {"answered": False}
        started = answer.url is not None and person.follow(answer.url) is not None
        return {"answered": True, "text": answer.text, "alert": answer.alert, "started": started}


ACTIONS: dict[str, type[Action]] = {"say": Say, "gather": Gather, "follow": Follow, "press": Press}

"""A command or a tap, in one shape, so that /join and the Join button share a handler."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, TypeVarTuple

from telegram import Message, User

from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.chats import Chat
from bot.core.context import Context
from bot.core.requests.touches import Touch
from bot.core.services import Services
from bot.layout.names import name_of
from bot.layout.screen import Screen, lines
from bot.locales import Words, words
from bot.outbox.client import Posted
from bot.outbox.replies import Place
from bot.tasks import monotonic
from engine.refusal import Reason, Refusal
from engine.rules import Rules
from engine.table.money import PlayerId
from engine.table.setup import Setup
from storage.core.groups import Group
from storage.core.people import Profile
from storage.tables.rooms import Room

_T = TypeVar("_T")
_Ts = TypeVarTuple("_Ts")


@dataclass(kw_only=True)
class Request(ABC):
    """Someone asks for something. The fields are what was known when they asked."""

    services: Services
    update_id: int
    place: Place
    title: str
    is_forum: bool
    sender: Profile | None
    """None for an anonymous admin, a channel, or any other made-up sender."""
    is_anonymous_admin: bool = False
    language: str
    """The group's. Where there is none, the nearest to the sender's app."""
    group: Group | None = None
    """The chat's group, if it is stored. For a table's button, that table's group."""
    table_room: Room | None = None
    """The table in this place, or the one that a button or a private command is meant for."""
    rest: str = ""
    """What was typed after a command's name."""

    @property
    def own_words(self) -> Words:
        """For what the sender alone reads."""
        own = self.services.profiles.language_of(self.sender) if self.sender else None
        return words(own or self.language)

    @property
    def words(self) -> Words:
        """For a message in the request's chat."""
        return self.own_words if self.is_private else words(self.language)

    @property
    def answer_words(self) -> Words:
        """For `say`: a tap's answer is for the sender alone, and a command's for the whole chat."""
        return self.own_words if isinstance(self, Tap) else self.words

    @abstractmethod
    def say(self, text: str, *, pop_up: bool = False) -> None:
        """Answer a tap with a toast or a pop-up, and a command with a line that deletes itself."""

    def answer(self, key: str, **values: str | float) -> None:
        self.say(self.answer_words.text(key, **values))

    def show(
        self, screen: Screen, *, brief: bool = False, draw: Callable[[], bytes] | None = None
    ) -> None:
        """Answer with a new message."""
        self.services.replies.send(
            self.place, screen, asker=self.asker, name=self.name, brief=brief, draw=draw
        )

    def turn_page(self, screen: Screen, *, draw: Callable[[], bytes] | None = None) -> None:
        """Change the message that was tapped. A command has none, and gets a new one."""
        self.show(screen, draw=draw)

    async def run(self, action: Callable[[Context, *_Ts], _T], *arguments: *_Ts) -> _T:
        """Have the croupier commit this request's one effect."""
        return await self.services.croupier.run(action, *arguments, update_id=self.update_id)

    @property
    def asker(self) -> int:
        """The sender's user id. All made-up senders count as one."""
        return self.sender.user_id if self.sender else 0

    @property
    def name(self) -> str:
        return name_of(self.sender.name) if self.sender else ""

    @property
    def actor(self) -> Actor:
        """The sender, as an admin only if that is known without asking Telegram."""
        owns_chat = self.is_private and (self.group is None or self.group.is_private)
        return Actor(self.sender, self.is_anonymous_admin or owns_chat)

    @property
    def chat(self) -> Chat:
        defaults = Setup(Rules(), self.services.settings.turn_seconds)
        place, language = self.place, self.words.language
        return Chat(place.chat_id, place.topic, self.title, language, defaults, self.is_forum)

    @property
    def is_private(self) -> bool:
        return self.place.chat_id > 0

    @property
    def profile(self) -> Profile:
        """The sender, who must be a real person."""
        return self.actor.profile

    @property
    def room(self) -> Room:
        """The table, which there must be."""
        if self.table_room is None:
            raise Declined("no-table-in-private" if self.is_private else "no-table")
        return self.table_room

    @property
    def setup(self) -> Setup:
        """The table's setup, or the one with which a table would open here."""
        return self.table_room.table.setup if self.table_room else self.chat.setup_of(self.group)

    @property
    def player(self) -> PlayerId:
        """The sender as a player whom the table knows."""
        return self.actor.player_in(self.room)


@dataclass(kw_only=True)
class Command(Request):
    """A typed command."""

    message: Message
    word: str
    """What was typed for its name."""
    silent: bool = False
    """Set for someone who sends more commands than we answer."""
    answered: bool = False

    @property
    def mentioned(self) -> User | None:
        """The first person whom it mentions by a link. A @username is only text."""
        return next((entity.user for entity in self.message.entities if entity.user), None)

    @property
    def replied_to(self) -> User | None:
        """The person whose message it answers."""
        reply = self.message.reply_to_message
        # In a topic, a message that replies to nothing counts as a reply to the topic's first.
        if reply and reply.from_user and not (reply.forum_topic_created or reply.from_user.is_bot):
            return reply.from_user
        return None

    def say(self, text: str, *, pop_up: bool = False) -> None:
        self.show(Screen(lines(text)), brief=True)

    def show(
        self, screen: Screen, *, brief: bool = False, draw: Callable[[], bytes] | None = None
    ) -> None:
        self.answered = True
        if not self.silent:
            super().show(screen, brief=brief, draw=draw)


@dataclass(kw_only=True)
class Tap(Request):
    """A tap on a button. Its data can be forged, so whatever does not fit is out of date."""

    touch: Touch
    arguments: Sequence[str]
    """The button's arguments, after the table's id if it has one."""
    was_asked_for_by_sender: bool = False
    """The message is our reply to a command of the person who taps."""
    was_asked_for_anonymously: bool = False
    """The message is our reply to an anonymous admin."""
    answered: bool = False

    @property
    def actor(self) -> Actor:
        is_hostless = self.table_room is not None and not self.table_room.table.in_charge
        may_be_anonymous = self.was_asked_for_anonymously or is_hostless
        return replace(super().actor, may_be_anonymous=may_be_anonymous)

    @property
    def message(self) -> Posted:
        return self.touch.message

    def say(self, text: str, *, pop_up: bool = False, question: Question | None = None) -> None:
        """A `question` can be confirmed only once its words are known to have been delivered."""

        def on_answered(is_delivered: bool) -> None:
            self.touch.answered_at = monotonic()
            if question and is_delivered:
                self.services.questions[self._button] = question

        if not self.answered:
            self.answered, self.touch.pop_up = True, text if pop_up else ""
            self.services.client.toast(
                self.touch.query_id,
                text,
                pop_up=pop_up,
                user_id=self.asker,
                on_answered=on_answered,
            )

    def turn_page(self, screen: Screen, *, draw: Callable[[], bytes] | None = None) -> None:
        self.services.replies.edit(self.message, screen, draw)

    async def run_or_ask(
        self,
        action: Callable[[Context, *_Ts, Question | None], _T | Question],
        *arguments: *_Ts,
    ) -> _T | None:
        """Run an action that may need a second tap. None if it has asked for one."""
        asked = self.services.questions
        result = await self.run(action, *arguments, asked.get(self._button))
        asked.pop(self._button, None)
        if isinstance(result, Question):
            self.say(self.own_words.text(result.key, **result.values), pop_up=True, question=result)
            return None
        return result

    @property
    def _button(self) -> tuple[int, str]:
        return self.asker, self.touch.data

    def number(self, index: int) -> int:
        try:
            number = int(self.arguments[index])
        except (IndexError, ValueError):
            raise Refusal(Reason.OUT_OF_DATE) from None
        if number.bit_length() >= 64:  # No database could look it up.
            raise Refusal(Reason.OUT_OF_DATE)
        return number

    def word(self, index: int, among: Sequence[str]) -> str:
        if index >= len(self.arguments) or self.arguments[index] not in among:
            raise Refusal(Reason.OUT_OF_DATE)
        return self.arguments[index]

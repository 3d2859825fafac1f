"""A group or a private chat, and the things that befall one."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Literal, TypeVar

from bot.sandbox import wire
from bot.sandbox.changes import PATIENCE_SECONDS, Changes
from bot.sandbox.errors import Json
from bot.sandbox.message import Content, Disguise, Message
from bot.sandbox.profiles import ChatProfile, UserProfile
from bot.sandbox.world import World

T = TypeVar("T")
BotStatus = Literal["member", "administrator", "restricted", "left", "kicked"]
Side = Literal["old", "new", "joined"]

# A supergroup's message 1 is its creation, which is why no topic has that id.
_FIRST_SUPERGROUP_MESSAGE_ID = 2
_TOPIC_COLOUR = 0x6FB9F0


class Chat(ChatProfile):
    """Made by `Telegram.group` and `Telegram.person`. The founder does what takes an admin."""

    def __init__(
        self, world: World, chats: dict[int, Chat], chat_id: int, title: str, founder: UserProfile
    ) -> None:
        """The chat lists itself in `chats`, under every id that it comes to have."""
        super().__init__(chat_id, title, founder)
        self._world = world
        self._chats = chats
        chats[chat_id] = self
        self.old_id: int | None = None
        self.members: dict[int, UserProfile] = {}
        self.admins: dict[int, UserProfile] = {}
        self.anonymous_admins: set[int] = set()
        """The ids of those admins whom ``getChatAdministrators`` leaves out."""
        self.slow_mode_seconds = 0
        """How long a bot that is no admin must wait between two sends. Edits are exempt."""
        self.bot_sent_at = -inf
        self.topics: dict[int, Literal["open", "closed"]] = {}
        self.topics_switched_off = False
        self.bot_status: BotStatus = "member"
        self.bot_posted_last = False
        """Whether, of all bots, ours was the last to post here."""
        self.photos_allowed = True
        self.dissolved = False
        self.revision = 0
        """Goes up with every change."""
        self._messages: dict[tuple[int, int], Message] = {}
        self._message_ids = itertools.count(_FIRST_SUPERGROUP_MESSAGE_ID)
        self._changes = Changes()

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    @property
    def messages(self) -> list[Message]:
        """A copy of the history, oldest first, with service messages and without deleted ones."""
        return list(self._messages.values())

    def newest_first(self) -> Iterator[Message]:
        """The history from its end, without the cost of copying it."""
        return reversed(self._messages.values())

    def find(self, message_id: int) -> Message | None:
        return self._messages.get((self.id, message_id))

    async def until(
        self, predicate: Callable[[], T | None], seconds: float | None = PATIENCE_SECONDS
    ) -> T:
        """As `Telegram.until`, but checked only when this chat changes: thousands can wait."""
        return await self._changes.until(predicate, seconds)

    # What a test can make happen.

    def delete(self, message: Message) -> None:
        """Someone deletes a message. Bots are never told."""
        self._messages.pop((message.chat_id, message.id), None)
        message.deleted = True
        self.changed()

    def open_topic(self, name: str) -> int:
        if not (self.forum or (self.is_private and self._world.threaded_mode)):
            raise ValueError(f"{self!r} is no forum")
        created = {"forum_topic_created": {"name": name, "icon_color": _TOPIC_COLOUR}}
        first = self.post(self.founder, Content(), service=created)
        first.topic = first.id
        self.topics[first.id] = "open"
        self.deliver(first)
        return first.id

    def close_topic(self, topic: int, notify: bool = True) -> None:
        self.topics[topic] = "closed"
        self.announce(self.founder, {"forum_topic_closed": {}}, topic=topic, notify=notify)

    def reopen_topic(self, topic: int, notify: bool = True) -> None:
        self.topics[topic] = "open"
        self.announce(self.founder, {"forum_topic_reopened": {}}, topic=topic, notify=notify)

    def delete_topic(self, topic: int) -> None:
        """The topic goes, with all that was said in it. Bots are never told."""
        del self.topics[topic]
        for message in self.messages:
            if message.topic == topic:
                self.delete(message)

    def switch_topics_off(self) -> None:
        """The forum becomes one chat, which keeps its messages. Bots are never told."""
        self.forum = False
        self.topics.clear()
        self.topics_switched_off = True
        for message in self.messages:
            message.topic = message.topic_start = None
        self.changed()

    def mute_bot(self, notify: bool = True) -> None:
        self.set_bot_status("restricted", self.founder, notify)

    def unmute_bot(self, notify: bool = True) -> None:
        self.set_bot_status("member", self.founder, notify)

    def promote_bot(self, notify: bool = True) -> None:
        self.set_bot_status("administrator", self.founder, notify)

    def remove_bot(self, notify: bool = True) -> None:
        self.set_bot_status("kicked", self.founder, notify)
        farewell = {"left_chat_member": wire.bot_user(self._world)}
        message = self.post(self.founder, Content(), service=farewell)
        if notify:
            self._world.updates.emit("message", wire.message(self._world, message))
        self.changed()

    def forbid_photos(self) -> None:
        self.photos_allowed = False

    def another_bot_posts(self) -> None:
        """Under privacy mode, bare commands now go to that bot, until ours posts again."""
        self.bot_posted_last = False

    def dissolve(self) -> None:
        """The group is deleted. Bots are never told."""
        self.dissolved = True

    def upgrade(self, announce: Iterable[Side] = ("old", "new")) -> None:
        """Become a supergroup, under a new id, and tell the bot in this order."""
        if self.is_private or self.is_supergroup:
            raise ValueError(f"{self!r} is no basic group")
        self.old_id, self.id = self.id, self._world.new_group_id(supergroup=True)
        self._chats[self.id] = self
        for side in announce:
            self.announce_upgrade(side)
        self.changed()

    def announce_upgrade(self, side: Side) -> None:
        """Send the old chat's service message, the new chat's, or the bot's joining of the new."""
        if self.old_id is None:
            raise ValueError(f"{self!r} was never upgraded")
        if side == "joined":
            status, self.bot_status = self.bot_status, "left"
            self.set_bot_status(status, self.founder)
            return
        if side == "new":
            self.announce(self.founder, {"migrate_from_chat_id": self.old_id})
            return
        message_id, now = next(self._world.message_ids), self._world.now()
        message = Message(message_id, self, self.old_id, now, self.founder, Content())
        message.service = {"migrate_to_chat_id": self.id}
        self.deliver(message)

    # What people and the bot act through.

    def post(
        self,
        sender: UserProfile | None,
        content: Content,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        disguise: Disguise | None = None,
        service: Json | None = None,
    ) -> Message:
        """Add a message to the history, telling nobody yet."""
        # Only a supergroup numbers its own messages; all other chats draw on one sequence.
        ids = self._message_ids if self.is_supergroup else self._world.message_ids
        message = Message(
            id=next(ids),
            chat=self,
            chat_id=self.id,
            sent_at=self._world.now(),
            sender=sender,
            content=content,
            topic=reply_to.topic if reply_to and topic is None else topic,
            reply_to=reply_to,
            disguise=disguise,
            service=service,
        )
        message.topic_start = self.find(message.topic) if message.topic else None
        if reply_to and self.is_supergroup:
            message.reply_thread = reply_to.reply_thread or reply_to.id
        self._messages[self.id, message.id] = message
        return message

    def announce(
        self, person: UserProfile, service: Json, *, topic: int | None = None, notify: bool = True
    ) -> None:
        message = self.post(person, Content(), topic=topic, service=service)
        if notify:
            self.deliver(message)
        self.changed()

    def deliver(self, message: Message, kind: str = "message") -> None:
        """Pass a person's message on to the bot, if the bot gets to hear it."""
        if self._bot_hears(message):
            self._world.updates.emit(kind, wire.message(self._world, message))
        self.changed()

    def set_bot_status(
        self, status: BotStatus, by: UserProfile | None, notify: bool = True
    ) -> None:
        old, self.bot_status = self.bot_status, status
        if notify and status != old:
            bot = wire.bot_user(self._world)
            change = {
                "chat": wire.chat(self, self.id),
                "from": wire.user(by) if by else bot,
                "date": int(self._world.now()),
                "old_chat_member": wire.member(bot, old),
                "new_chat_member": wire.member(bot, status),
            }
            self._world.updates.emit("my_chat_member", change)
        self.changed()

    def changed(self) -> None:
        self.revision += 1
        self._changes.notify()
        self._world.changed()

    def _bot_hears(self, message: Message) -> bool:
        if not self.has_bot or self.dissolved:
            return False
        hears_all = not self._world.privacy_mode or self.bot_status == "administrator"
        if hears_all or self.is_private or message.service:
            return True
        command, _, addressee = (message.content.text.command or "").partition("@")
        if addressee:
            return addressee.lower() == self._world.username
        replies_to_bot = message.reply_to is not None and message.reply_to.sender is None
        return replies_to_bot or (bool(command) and self.bot_posted_last)

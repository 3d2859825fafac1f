"""Someone with a Telegram account, and all that they can do to a bot."""

from bot.sandbox import limits, wire
from bot.sandbox.chat import Chat
from bot.sandbox.links import start_payload
from bot.sandbox.message import Content, Disguise, Message
from bot.sandbox.profiles import UserProfile
from bot.sandbox.taps import Answer, Tap
from bot.sandbox.world import World


class Person(UserProfile):
    """Made by `Telegram.person`. Assign to `name` to rename them."""

    def __init__(
        self,
        world: World,
        chats: dict[int, Chat],
        name: str,
        language: str | None,
        username: str | None,
        started: bool,
    ) -> None:
        super().__init__(next(world.user_ids), name, language, username, started)
        self._world = world
        self._chats = chats
        world.people[self.id] = self
        self.private = Chat(world, chats, self.id, name, founder=self)
        self.private.members[self.id] = self

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        sender: Disguise | None = None,
    ) -> Message:
        """Send a message. To speak is to start the bot in private, or to have joined a group."""
        content = _typed(text)
        if topic is not None and topic not in chat.topics:
            raise ValueError(f"{chat!r} has no topic {topic}")
        if chat is self.private:
            self.started = True
            self.unblock()
        elif chat.is_private:
            raise ValueError(f"{chat!r} is someone else's private chat")
        else:
            self.join(chat, notify=False)
        message = chat.post(self, content, topic=topic, reply_to=reply_to, disguise=sender)
        chat.deliver(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{message!r} is not {self.name}'s to edit")
        message.content = _typed(text)
        message.edited_at = self._world.now()
        self._chats[message.chat_id].deliver(message, "edited_message")

    def tap(self, message: Message, label: str) -> Tap:
        """Tap a button. A link is followed, and its tap is answered at once with the `url`."""
        button = message.button(label)
        if button.url is None:
            return self.tap_data(message, button.data or "")
        self.follow(button.url)
        return Tap("", self, message, "", self._world.now(), Answer(url=button.url))

    def tap_data(self, message: Message, data: str, *, accessible: bool = True) -> Tap:
        """Send any callback data, as a modified or out-of-date client can."""
        tap = self._world.taps.add(self, message, data)
        query = wire.callback_query(self._world, tap, accessible=accessible)
        self._world.updates.emit("callback_query", query)
        return tap

    def follow(self, url: str) -> Message | None:
        """Open a link. If it leads to the bot's private chat, return the /start that it sends."""
        payload = start_payload(url, self._world.username)
        return None if payload is None else self.say(self.private, f"/start {payload}")

    def block(self) -> None:
        self.private.set_bot_status("kicked", self)

    def unblock(self) -> None:
        self.private.set_bot_status("member", self)

    def deactivate(self) -> None:
        """Delete the account. Bots are never told."""
        self.deactivated = True

    def join(self, chat: Chat, notify: bool = True) -> None:
        self.met_in_group = True
        chat.members[self.id] = self
        if notify:
            chat.announce(self, {"new_chat_members": [wire.user(self)]})

    def leave(self, chat: Chat, notify: bool = True) -> None:
        """Leave a group. Telegram does not always tell the bot, hence `notify`."""
        del chat.members[self.id]
        chat.admins.pop(self.id, None)
        chat.announce(self, {"left_chat_member": wire.user(self)}, notify=notify)

    def add_bot(self, chat: Chat) -> None:
        """Add the bot to a group. It is told even if it was there, as if it had been away."""
        if chat.has_bot:
            chat.bot_status = "left"
        chat.set_bot_status("member", self)
        chat.announce(self, {"new_chat_members": [wire.bot_user(self._world)]})


def _typed(text: str) -> Content:
    content = Content.plain(text)
    if not 0 < limits.utf16_length(content.text.plain) <= limits.TEXT_LENGTH:
        raise ValueError(f"A message has 1 to {limits.TEXT_LENGTH} characters")
    return content

"""A message in a chat, from a person or from the bot."""

from __future__ import annotations

import html
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from bot.sandbox.errors import Json
from bot.sandbox.keyboard import Button, Keyboard
from bot.sandbox.photos import Photo
from bot.sandbox.profiles import ChatProfile, UserProfile
from bot.sandbox.text import Text, tidy

Disguise: TypeAlias = Literal["anonymous", "channel", "auto_forward"]


@dataclass(frozen=True, slots=True)
class Content:
    """What a message shows at one moment. Two are equal if they look the same."""

    text: Text = field(default_factory=Text)
    html: str = field(default="", compare=False)
    photo: Photo | None = None
    keyboard: Keyboard = ()

    @classmethod
    def plain(cls, text: str) -> Self:
        return cls(tidy(text), html.escape(text, quote=False))


@dataclass(eq=False, slots=True)
class Message:
    """A live message: an edit changes it in place."""

    id: int
    chat: ChatProfile
    chat_id: int
    """The chat's id when this was sent. An upgrade leaves old messages under the old id."""
    sent_at: float
    sender: UserProfile | None
    """None for the bot."""
    content: Content
    topic: int | None = None
    topic_start: Message | None = None
    """The service message that opened the topic."""
    reply_to: Message | None = None
    reply_thread: int | None = None
    disguise: Disguise | None = None
    service: Json | None = None
    """A service message's fields, such as ``{"forum_topic_closed": {}}``."""
    silent: bool = False
    edited_at: float | None = None
    deleted: bool = False

    @property
    def text(self) -> str:
        """The text or the caption, without markup."""
        return self.content.text.plain

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def photo(self) -> bytes | None:
        return self.content.photo.data if self.content.photo else None

    @property
    def keyboard(self) -> list[list[Button]]:
        return [list(row) for row in self.content.keyboard]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.content.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        return [entity.user_id for entity in self.content.text.entities if entity.user_id]

    def button(self, label: str) -> Button:
        """The button with exactly this text, or else the first that contains it."""
        buttons = self.buttons
        matches = [button for button in buttons if label in button.text]
        if not matches:
            labels = [button.text for button in buttons]
            raise LookupError(f"No button {label!r} among {labels} under {self.text!r}")
        return next((button for button in matches if button.text == label), matches[0])

    def __repr__(self) -> str:
        sender = self.sender.name if self.sender else "the bot"
        return f"<Message {self.id} from {sender}: {self.service or self.text!r}>"

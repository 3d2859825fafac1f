"""What a message needs to know of its sender and its chat. `Person` and `Chat` add the actions."""

from dataclasses import dataclass

SUPERGROUP_IDS_BELOW = -1_000_000_000_000


@dataclass(eq=False, repr=False)
class UserProfile:
    id: int
    name: str
    language: str | None
    username: str | None
    started: bool
    """Whether they have opened the private chat with the bot."""
    met_in_group: bool = False
    deactivated: bool = False

    def __repr__(self) -> str:
        return f"<Person {self.id} {self.name!r}>"


@dataclass(eq=False, repr=False)
class ChatProfile:
    id: int
    title: str
    founder: UserProfile
    """Of a private chat, its owner."""
    forum: bool = False
    direct_messages: bool = False
    """Whether this is where people write to a channel. It takes no ordinary send."""

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title!r}>"

    @property
    def is_private(self) -> bool:
        return self.id > 0

    @property
    def is_supergroup(self) -> bool:
        return self.id < SUPERGROUP_IDS_BELOW

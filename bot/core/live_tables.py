"""What a request or a due message may ask of the tables on show."""

from typing import Protocol

from bot.outbox.client import Posted
from engine.table.views import DealView


class LiveTables(Protocol):
    """The table feature's display does this. The core knows no more of it."""

    def posted(self, room_id: int) -> Posted | None:
        """The message that shows a table."""

    def turns_on_show(self, room_id: int) -> list[DealView]:
        """The running hand as the chat and the prompt show it, which may be behind the table."""

    def has_told(self, room_id: int, hand: int) -> bool:
        """Whether the chat has had all the table's own news of a finished hand."""

    def has_closed(self, room_id: int) -> bool:
        """Whether the chat has been told that a table is closed."""

    def move_down(self, room_id: int) -> None:
        """Post a table again at the bottom of its chat."""

    def sight(self, room_id: int, message: Posted) -> None:
        """A tap has come from this copy of a table. If there are two, the older is deleted."""

    def count_message(self, room_id: int) -> None:
        """Someone has posted below a table."""

    def reach(self, room_id: int, user_id: int) -> None:
        """Send what a user has missed, now that they have opened the private chat."""

    def saw_player(self, room_id: int, user_id: int, *, in_private: bool) -> None:
        """A user has played in the group or in private, which is where they expect their turn."""

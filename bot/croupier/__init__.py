"""The one authority over tables and coins.

An action is a named function whose first argument is a `Context`. It checks who asks and whether
they are too late, and has no effect outside its one transaction. `tables`, `seats`, `moves`,
`choices`, `timed`, `moments`, `next_game`, `chats` and `persons` hold them all.
"""

from bot.croupier.answers import Declined, Question
from bot.croupier.context import Context
from bot.croupier.croupier import Croupier
from bot.croupier.events import Commit
from bot.croupier.permissions import Actor
from bot.croupier.room_index import RoomIndex

__all__ = ["Actor", "Commit", "Context", "Croupier", "Declined", "Question", "RoomIndex"]

"""What every handler and every due message works with."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.config.settings import Settings
from bot.core.croupier import Croupier
from bot.core.live_tables import LiveTables
from bot.core.requests.admins import Admins
from bot.core.requests.menus import Menus
from bot.core.requests.profiles import Profiles
from bot.core.requests.questions import Questions
from bot.core.requests.touches import Touches
from bot.intake.connectivity import Connectivity
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.tasks import Tasks
from storage.db.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    now: Callable[[], float]
    """The wall clock, for dates. Durations are measured by `monotonic`."""
    database: Database
    croupier: Croupier
    display: LiveTables
    save_message_ids: Callable[[], Awaitable[object]]
    outbox: Outbox
    client: Client
    replies: Replies
    menus: Menus
    admins: Admins
    profiles: Profiles
    connectivity: Connectivity
    tasks: Tasks
    questions: Questions = field(default_factory=Questions)
    touches: Touches = field(default_factory=Touches)
    arrivals: dict[int, asyncio.Event] = field(default_factory=dict)
    """The supergroups that are yet to be greeted, each with whether its arrival is sure."""

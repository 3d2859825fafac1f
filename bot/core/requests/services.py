"""What every handler works with."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.config.settings import Settings
from bot.core.croupier import Croupier
from bot.core.requests.admins import Admins
from bot.core.requests.menus import Menus
from bot.core.requests.profiles import Profiles
from bot.core.requests.questions import SecondTaps
from bot.core.requests.touches import Touches
from bot.intake.connectivity import Connectivity
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.table.display import Display
from bot.table.display.message_ids import MessageIds
from bot.tasks import Tasks
from storage.db.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    now: Callable[[], float]
    database: Database
    croupier: Croupier
    display: Display
    message_ids: MessageIds
    client: Client
    replies: Replies
    menus: Menus
    admins: Admins
    profiles: Profiles
    second_taps: SecondTaps
    connectivity: Connectivity
    tasks: Tasks
    touches: Touches = field(default_factory=Touches)
    arrivals: dict[int, asyncio.Event] = field(default_factory=dict)
    """The supergroups that are yet to be greeted, each with whether its arrival is sure."""

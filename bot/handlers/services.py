"""What every handler works with."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.croupier import Croupier
from bot.display import Display
from bot.handlers.admins import Admins
from bot.handlers.menus import Menus
from bot.handlers.profiles import Profiles
from bot.handlers.second_taps import SecondTaps
from bot.handlers.touches import Touches
from bot.intake.connectivity import Connectivity
from bot.message_ids import MessageIds
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.settings import Settings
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

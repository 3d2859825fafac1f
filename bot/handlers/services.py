"""What every handler works with."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.croupier import Croupier
from bot.handlers.admins import Admins
from bot.handlers.second_taps import SecondTaps
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.settings import Settings
from bot.stage import Stage
from storage.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    now: Callable[[], float]
    database: Database
    croupier: Croupier
    stage: Stage
    client: Client
    replies: Replies
    admins: Admins
    second_taps: SecondTaps

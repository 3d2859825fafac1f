"""Putting the bot together, and running it."""

import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from secrets import SystemRandom

from telegram import Bot, Update
from telegram.ext import ApplicationBuilder, TypeHandler
from telegram.request import BaseRequest

from bot.connection import connect
from bot.croupier import Croupier, chats
from bot.handlers import router
from bot.handlers.admins import Admins
from bot.handlers.menus import set_menus
from bot.handlers.second_taps import SecondTaps
from bot.handlers.services import Services
from bot.intake.connectivity import Connectivity
from bot.intake.dispatch import Dispatcher
from bot.intake.health import health_app
from bot.intake.polling import poll, until_answered
from bot.intake.web import listening
from bot.intake.webhook import receive
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.settings import Settings
from bot.stage import Crew, Stage
from bot.tasks import Tasks
from storage.database import open_database

LAST_CALLS_SECONDS = 1
PRIVACY_MODE_IS_ON = (
    "Privacy mode is on, so a typed /join may not arrive. Send /setprivacy to @BotFather, "
    "choose Disable, and add the bot to its groups again."
)

log = logging.getLogger(__name__)


async def serve(
    settings: Settings,
    on_ready: Callable[[Bot], object] = lambda bot: None,
    *,
    request: BaseRequest | None = None,
    now: Callable[[], float] = time.time,
    rng: Random | None = None,
) -> None:
    """Run the bot until cancelled. Tests pass the network, the clock and the deck in."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_url))
        croupier, connectivity = Croupier(database, now, rng or SystemRandom()), Connectivity()
        await croupier.tidy()
        if port := settings.health_port:
            health = health_app(connectivity, croupier, database)
            await stack.enter_async_context(listening(health, settings.health_host, port, "HEALTH"))

        bot = connect(settings, request)
        application = ApplicationBuilder().bot(bot).updater(None).job_queue(None).build()
        stack.push_async_callback(bot.shutdown)
        await until_answered(connectivity, application.initialize)
        on_ready(bot)
        if not bot.bot.can_read_all_group_messages:
            log.warning(PRIVACY_MODE_IS_ON)

        tasks, calls = Tasks(), Tasks()
        client = Client(bot, calls)
        outbox = Outbox(calls, partial(_follow_upgrade, croupier, tasks))
        crew = Crew(croupier, outbox, client, connectivity, tasks, now, settings.next_hand_seconds)
        stage = Stage(crew, database)
        stack.push_async_callback(stage.save_notes)
        stack.push_async_callback(calls.close, LAST_CALLS_SECONDS)
        stack.push_async_callback(tasks.close)
        await stage.restore()
        tasks.start(stage.keep_notes())
        tasks.start(croupier.keep_tidy())
        set_menus(client)

        replies, admins, taps = Replies(outbox, client), Admins(bot, now), SecondTaps(now)
        services = Services(settings, now, database, croupier, stage, client, replies, admins, taps)
        application.add_handler(TypeHandler(Update, partial(router.route, services)))
        application.add_error_handler(router.pass_over)
        dispatcher = Dispatcher(application)
        if settings.webhook_url:
            intake = receive(bot, dispatcher, connectivity, settings)
        else:
            intake = poll(bot, dispatcher, connectivity)
        await intake


def _follow_upgrade(croupier: Croupier, tasks: Tasks, old_chat_id: int, new_chat_id: int) -> None:
    tasks.start(croupier.insist(lambda work: chats.upgrade(work, old_chat_id, new_chat_id)))

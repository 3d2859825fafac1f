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

from bot.about.feature import ABOUT
from bot.club.evenings.feature import EVENINGS
from bot.club.moments.feature import MOMENTS
from bot.club.next_game.feature import NEXT_GAME
from bot.club.records.feature import RECORDS
from bot.club.schedule.feature import SCHEDULE
from bot.club.seasons.feature import SEASONS
from bot.club.wallet.feature import WALLET
from bot.config.settings import Settings
from bot.core import chats, old_hands
from bot.core.commits import TABLE, Subject
from bot.core.croupier import Croupier
from bot.core.due.runner import Runner
from bot.core.feature import Places
from bot.core.requests import router
from bot.core.requests.admins import Admins
from bot.core.requests.menus import ByPlace, Menus
from bot.core.requests.profiles import Profiles
from bot.core.services import Services
from bot.intake.connectivity import Connectivity
from bot.intake.dispatch import Dispatcher
from bot.intake.health import health_app
from bot.intake.polling import poll, until_answered
from bot.intake.web import listening
from bot.intake.webhook import receive
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.outbox.connection import connect
from bot.outbox.replies import Replies
from bot.practice.feature import PRACTICE
from bot.table.clocks import Clocks
from bot.table.display import Display, MessageIds
from bot.table.feature import TABLES
from bot.tasks import Tasks, guarded_by
from engine.table.dealing import Shuffle
from storage.db.database import open_database
from storage.tables import rooms

CLUB = MOMENTS + EVENINGS + SCHEDULE + NEXT_GAME + WALLET + SEASONS + RECORDS
FEATURES = PRACTICE + TABLES + CLUB + ABOUT
"""In the order of /help."""
LISTED = ByPlace(FEATURES.listed(Places.GROUPS), FEATURES.listed(Places.PRIVATE))
MENUS = ByPlace(
    ("newtable", "join", "leave", "table", "schedule", "top", "stats", "settings", "rules", "help"),
    ("learn", "practice", "balance", "stats", "history", "settings", "rules", "help", "privacy"),
)
"""Ten commands at most in each."""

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
    on_new_database: Callable[[], object] = lambda: None,
    request: BaseRequest | None = None,
    now: Callable[[], float] = time.time,
    shuffle: Callable[[], Shuffle] = lambda: Shuffle.by(SystemRandom()),
    rng: Random | None = None,
    watch: Callable[[Outbox], object] = lambda outbox: None,
) -> None:
    """Run the bot until cancelled.

    Tests pass in the network, the clock, the deck and the computer players' generator, and
    `watch` the outbox to know when all has been sent.
    """
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_url))
        await stack.enter_async_context(guarded_by(database.watch()))
        croupier = Croupier(database, now, shuffle, rng or SystemRandom(), FEATURES.reactions)
        connectivity = Connectivity()
        if port := settings.health_port:
            health = health_app(connectivity, database, lambda: croupier.healthy)
            await stack.enter_async_context(listening(health, settings.health_host, port, "HEALTH"))
        if database.is_new:
            on_new_database()

        bot = connect(settings, request)
        application = ApplicationBuilder().bot(bot).updater(None).job_queue(None).build()
        stack.push_async_callback(bot.shutdown)
        await until_answered(connectivity, application.initialize)

        tasks, calls = Tasks(), Tasks()
        client = Client(bot, calls)
        outbox = Outbox(calls, lambda *ids: tasks.start(croupier.run_or_defer(chats.upgrade, *ids)))
        watch(outbox)
        replies, earlier_ids = Replies(outbox, client), await database.read(rooms.message_ids)
        display = Display(outbox, client, replies, now, settings.next_hand_seconds, earlier_ids)
        clocks = Clocks(croupier, connectivity, tasks, settings.next_hand_seconds)
        message_ids = MessageIds(display, database)
        services = Services(
            settings=settings,
            now=now,
            database=database,
            croupier=croupier,
            display=display,
            save_message_ids=message_ids.save,
            outbox=outbox,
            client=client,
            replies=replies,
            menus=Menus(client, MENUS, LISTED),
            admins=Admins(bot, tasks),
            profiles=Profiles(croupier, database),
            connectivity=connectivity,
            tasks=tasks,
        )
        runner = Runner(services, FEATURES.due, calls)
        croupier.subscribers.add(
            display.on_commit, clocks.on_commit, message_ids.on_commit, runner.on_commit
        )
        display.subscribers.add(
            clocks.on_report,
            message_ids.on_report,
            lambda report: runner.review(Subject(TABLE, report.room_id)),
        )
        stack.push_async_callback(message_ids.save)
        stack.push_async_callback(calls.close, LAST_CALLS_SECONDS)
        stack.push_async_callback(tasks.close)

        await croupier.tidy()  # It publishes the stored tables, which are then drawn again.
        on_ready(bot)
        if not bot.bot.can_read_all_group_messages:
            log.warning(PRIVACY_MODE_IS_ON)
        tasks.start(message_ids.keep_saving())
        tasks.start(runner.keep_running())
        tasks.start(croupier.keep_tidy())
        tasks.start(old_hands.count_all(database))
        services.menus.set_for_all()

        application.add_handler(TypeHandler(Update, partial(router.on_update, services, FEATURES)))
        application.add_error_handler(router.pass_over)
        dispatcher = Dispatcher(application)
        if settings.webhook_url:
            await receive(bot, dispatcher, connectivity, settings)
        else:
            await poll(bot, dispatcher, connectivity)

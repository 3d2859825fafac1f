"""Opening, starting and closing a table, and seating computer players at it."""

from contextlib import suppress

from bot.croupier import Declined, Work, tables
from bot.handlers import permissions
from bot.handlers.menus import set_chat_menu
from bot.handlers.request import Command, Request, Tap
from bot.handlers.typed import parse_stakes
from bot.locales import LANGUAGES, words
from bot.render.scene import scene_of
from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.rules import RuleOutOfRange
from engine.table import dealing, seating
from engine.table.money import is_computer
from engine.table.state import Table


async def new_table(request: Request) -> None:
    ante, cap = parse_stakes(request.rest if isinstance(request, Command) else "")
    host = request.sender if request.is_anonymous_admin else request.profile

    def open_table(work: Work) -> None:
        group = request.meet_group(work, set_language=True)
        setup = request.setup_of(group).with_stakes(ante, cap)
        tables.open_table(work, group, request.place.topic, host, setup)

    try:
        await request.run(open_table)
    except RuleOutOfRange as wrong:
        raise Declined(f"out-of-range.{wrong.rule}", low=wrong.low, high=wrong.high) from None
    _settle_menu(request)


async def practice(request: Request) -> None:
    await permissions.check_guest(request)
    if request.table_room:
        await show_table(request)
        return

    def open_table(work: Work) -> None:
        group = request.meet_group(work, set_language=True)
        tables.open_practice(work, group, request.profile, request.setup_of(group))

    await request.run(open_table)
    _settle_menu(request)


async def show_table(request: Request) -> None:
    request.services.stage[request.room].board.move_down()


async def deal(request: Request) -> None:
    permissions.check_at_table(request)
    room, clocks = request.room, request.services.stage[request.room].clocks
    after = request.number(0) if isinstance(request, Tap) else room.table.hands_dealt

    def deal_or_hurry(work: Work) -> None:
        table = work.floor.open(room.id).table
        if clocks.result_is_pending and after == table.hands_dealt:  # It must be shown first.
            dealing.line_up(table)  # Refuses if there is no hand to deal.
            clocks.hurry()
        else:
            tables.deal(work, room.id, after)

    await request.run(deal_or_hurry)


async def add_computer(request: Request) -> None:
    permissions.check_at_table(request)
    level = _level(request)

    def step(table: Table) -> Table:
        seated = sum(is_computer(seat.player) for seat in table.seats)
        if isinstance(request, Tap) and seated != request.number(0):  # It may be a double tap.
            raise Refusal(Reason.OUT_OF_DATE)
        return seating.add_computer(table, level)

    room = await request.change(step)
    if isinstance(request, Tap) or room.table.running:
        request.answer("computer-seated", name=scene_of(room).names[room.table.seats[-1].player])


async def close(command: Command) -> None:
    await permissions.check_runs_table(command)
    room = await command.change(seating.close)
    if room.table.running:
        command.answer("closing-after-hand")


def _settle_menu(request: Request) -> None:
    """A chat's first table has given it a language, and its menu follows."""
    if request.group is None or request.group.language is None:
        set_chat_menu(request.services.client, request.place.chat_id, request.words.language)


def _level(request: Request) -> Level:
    if isinstance(request, Tap):
        return Level(request.word(1, list(Level)))
    assert isinstance(request, Command)
    named = {words(code).text(f"level.{level}"): level for code in LANGUAGES for level in Level}
    with suppress(KeyError):
        return named[request.rest.lower()] if request.rest else Level.STRONG
    raise Declined("no-such-level")

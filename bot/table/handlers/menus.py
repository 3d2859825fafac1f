"""What is one tap away from the table: ❓, More, and the host's menu."""

from bot.core.requests import permissions
from bot.core.requests.request import Tap
from bot.table.actions import tables
from bot.table.screens.guidance import help_pop_up
from bot.table.screens.menus import LAST_HANDS, host_menu, more_menu
from bot.table.screens.scene import scene_of


async def explain(tap: Tap) -> None:
    scene = scene_of(tap.room, tap.room.player_of(tap.asker), tap.own_words)
    tap.say(help_pop_up(scene), pop_up=True)


async def open_menu(tap: Tap) -> None:
    tap.show(more_menu(scene_of(tap.room, language=tap.words)), brief=True)


async def open_host_menu(tap: Tap) -> None:
    await permissions.check_in_charge(tap)
    tap.show(host_menu(scene_of(tap.room)))


async def end(tap: Tap) -> None:
    """It asks first, since the menu may appear under a finger that is tapping Host again."""
    if room := await tap.run_or_ask(tables.close, tap.room.id, await permissions.with_role(tap)):
        tap.services.client.delete(tap.message)
        if room.table.running:
            tap.answer("closing-after-hand")


async def end_later(tap: Tap) -> None:
    hands = int(tap.word(0, [str(LAST_HANDS)]))
    room = await tap.run(tables.end_after, tap.room.id, await permissions.with_role(tap), hands)
    tap.services.client.delete(tap.message)
    tap.answer("closes-after", number=room.table.last_hand or 0)

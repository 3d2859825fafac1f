"""The two menus that stand one tap away from the table."""

from bot.about.buttons import language_row
from bot.layout.buttons import button, pack
from bot.layout.screen import Button, Row, Screen, in_rows, lines
from bot.table.buttons import Verb
from bot.table.screens.keyboards import buying
from bot.table.screens.scene import Scene
from engine.computer import Level
from engine.settings import Section
from engine.table.money import FULL_WALLET, is_computer
from engine.table.seating import MAX_COMPUTERS

BUY_INS_IN_ANTES = (20, 50, 100, 200)
LAST_HANDS = 3


def more_menu(scene: Scene) -> Screen:
    """For anyone: other amounts of chips, computer players, sitting out, and the language."""
    words, table = scene.words, scene.table
    amounts = (antes * table.setup.rules.ante for antes in BUY_INS_IN_ANTES)
    chips = [buying(words, Verb.BUY, scene.id, n) for n in amounts if n <= FULL_WALLET]
    rows = [*in_rows(chips, 2), _computers(scene)]
    if not scene.is_practice:
        rows.append(
            [button(words, Verb.AWAY, scene.id)]
            if table.last or table.running
            else language_row(words, "menu")
        )
    return Screen(words.html("more-menu"), rows)


def host_menu(scene: Scene) -> Screen:
    words, table = scene.words, scene.table
    has_begun = table.last or table.running
    end = Button(
        words.text("button.end" if has_begun else "button.close"), pack(Verb.END, scene.id)
    )
    later = Button(
        words.text("button.last", count=LAST_HANDS), pack(Verb.LAST, scene.id, LAST_HANDS)
    )
    match = Button(words.text("button.match"), pack(Verb.SECTION, Section.TABLE))
    settings = Button(words.text("button.settings"), pack(Verb.SECTION, Section.MAIN))
    last = words.html("host-menu-last", number=table.last_hand) if table.last_hand else None
    text = lines(words.html("host-menu"), last)
    kick, done = button(words, Verb.WHOM, scene.id), button(words, Verb.DONE)
    return Screen(text, [[end], [later, match], [kick, settings], [done]])


def _computers(scene: Scene) -> Row:
    words, seats = scene.words, scene.table.seats
    seated = [seat.player for seat in seats if is_computer(seat.player)]
    row = []
    if len(seats) < scene.table.setup.rules.seats and len(seated) < MAX_COMPUTERS:
        row = [
            Button(
                words.text("button.computer", level=words.text(f"level.{level}")),
                pack(Verb.COMPUTER, scene.id, len(seated), level),
            )
            for level in Level
        ]
    return row + [
        Button(f"− {scene.names[last]}", pack(Verb.KICK, scene.id, last)) for last in seated[-1:]
    ]

"""/settings: a table's rules and pace."""

from bot.core.answers import Declined
from bot.core.requests import permissions
from bot.core.requests.locating import locate
from bot.core.requests.request import Request, Tap
from bot.table.actions import settings
from bot.table.screens.panel import Chosen, has_options, label, panel_screen
from engine.settings import Section
from engine.table.setup import CHOICES, PRESETS


async def open_panel(request: Request) -> None:
    await permissions.check_in_charge(request)
    request.show(panel_screen(request.words, choices_of(request)))


async def open_section(tap: Tap) -> None:
    section = Section(tap.word(0, list(Section)))
    await permissions.check_in_charge(tap)
    tap.turn_page(panel_screen(tap.words, choices_of(tap), section))


async def close_panel(tap: Tap) -> None:
    """Whoever may have opened a panel may close it. With no table left, that could be anyone."""
    if tap.table_room and not (tap.was_asked_for_by_sender or tap.was_asked_for_anonymously):
        await permissions.check_in_charge(tap)
    tap.services.client.delete(tap.message)


async def explain(tap: Tap) -> None:
    choice = tap.word(0, list(CHOICES))
    about = tap.own_words.text(f"about.{choice}")
    tap.say(f"{label(tap.own_words, choices_of(tap), choice)}\n{about}", pop_up=True)


async def step(tap: Tap, up: bool) -> None:
    """Move one choice to its next value."""
    choice, actor = tap.word(0, list(CHOICES)), await permissions.with_role(tap)
    has_moved = await tap.run_or_ask(settings.step, tap.chat, actor, choice, up)
    if has_moved is False:
        raise Declined("choice-at-limit", choice=label(tap.own_words, choices_of(tap), choice))
    if has_moved:
        await _show_choice(tap, choice)


async def pick(tap: Tap) -> None:
    """Give a choice the value on the button, however often that is tapped."""
    choice = tap.word(0, [name for name, setting in CHOICES.items() if has_options(setting)])
    value = int(tap.word(1, [str(step) for step in CHOICES[choice].steps]))
    actor = await permissions.with_role(tap)
    await tap.run(settings.choose, tap.chat, actor, {choice: value})
    await _show_choice(tap, choice)


async def add_seats(request: Request) -> None:
    actor = await permissions.with_role(request)
    room = await request.run(settings.add_seats, request.room.id, actor)
    request.answer("more-seats", seats=room.table.setup.rules.seats)


async def apply_preset(tap: Tap) -> None:
    name, actor = tap.word(0, list(PRESETS)), await permissions.with_role(tap)
    await tap.run(settings.choose, tap.chat, actor, PRESETS[name])
    await locate(tap)
    tap.turn_page(panel_screen(tap.words, choices_of(tap)))
    tap.answer("choice-made", choice=tap.own_words.text(f"preset.{name}"))


def choices_of(request: Request) -> Chosen:
    room = request.table_room
    return Chosen(request.setup, (room.table.last_hand or 0) if room else request.setup.match_hands)


async def _show_choice(tap: Tap, choice: str) -> None:
    await locate(tap)
    tap.turn_page(panel_screen(tap.words, choices_of(tap), CHOICES[choice].section))
    text = label(tap.own_words, choices_of(tap), choice)
    tap.say(text if choice == settings.MATCH else tap.own_words.text("choice-made", choice=text))

"""/settings, and the choice of language."""

from collections.abc import Callable, Mapping

from bot.croupier import Declined, Work, chats
from bot.handlers import permissions
from bot.handlers.menus import set_chat_menu
from bot.handlers.request import Request, Tap
from bot.locales import LANGUAGES, words
from bot.render import pages
from bot.render.panel import STEPS, SWITCHES, label, panel_screen
from engine.table.setup import PRESETS, Setup


async def open_panel(request: Request) -> None:
    await permissions.check_in_charge(request)
    request.show(panel_screen(request.words, request.setup))


async def close_panel(tap: Tap) -> None:
    await permissions.check_in_charge(tap)
    tap.services.client.delete(tap.message)


async def explain(tap: Tap) -> None:
    choice = tap.word(0, list(STEPS))
    about = tap.words.text(f"about.{choice}")
    tap.say(f"{label(tap.words, tap.setup, choice)}\n{about}", pop_up=True)


async def step(tap: Tap, up: bool) -> None:
    """Move one choice to its next value."""
    choice = tap.word(0, list(STEPS))

    def next_value(setup: Setup) -> dict[str, float]:
        now = setup.choices[choice]
        beyond = [value for value in STEPS[choice] if (value > now if up else value < now)]
        chosen = {choice: beyond[0 if up else -1] if beyond else now}
        allowed = setup.choose(chosen).choices[choice]
        if allowed == now:
            raise Declined("choice-at-limit", choice=label(tap.words, setup, choice))
        return {choice: allowed}

    setup = await _choose(tap, next_value)
    made = tap.words.text("choice-made", choice=label(tap.words, setup, choice))
    # A switch has no button of its own that explains it.
    tap.say(f"{made} {tap.words.text(f'about.{choice}')}" if choice in SWITCHES else made)


async def apply_preset(tap: Tap) -> None:
    name = tap.word(0, list(PRESETS))
    await _choose(tap, lambda setup: PRESETS[name])
    tap.answer("choice-made", choice=tap.words.text(f"preset.{name}"))


async def set_language(tap: Tap) -> None:
    language, chat_id = tap.word(0, LANGUAGES), tap.place.chat_id
    # Until play has begun anyone may choose, since the host may be the one who cannot read it.
    in_play = any(room.table.progress for room in tap.services.croupier.floor.in_chat(chat_id))
    page = tap.word(1, ("table", "settings", "greeting", "welcome"))
    if in_play or tap.is_private or page == "settings":
        await permissions.check_in_charge(tap)
    await tap.run(lambda work: work.store_group(tap.meet_group(work)._replace(language=language)))
    tap.words = words(language)
    set_chat_menu(tap.services.client, chat_id, language)
    tap.answer("language-set")
    if page == "settings":
        tap.turn_page(panel_screen(tap.words, tap.setup))
    elif page == "greeting":
        tap.turn_page(pages.greeting(tap.words))
    elif page == "welcome":
        tap.turn_page(pages.welcome(tap.words, tap.services.client.bot_link))


async def _choose(tap: Tap, choose: Callable[[Setup], Mapping[str, float]]) -> Setup:
    await permissions.check_in_charge(tap)

    def remember(work: Work) -> Setup:
        group = tap.meet_group(work, set_language=True)
        room = work.floor.at(tap.place.chat_id, tap.place.topic)
        setup = room.table.setup if room else tap.setup_of(group)
        choices = choose(setup)
        chats.choose(work, group, room, choices)
        return setup.choose(choices)

    setup = await tap.run(remember)
    tap.turn_page(panel_screen(tap.words, setup))
    return setup

"""/settings, and the choice of language."""

from bot.croupier import Actor, Declined, chats, choices
from bot.handlers import permissions
from bot.handlers.request import Request, Tap
from bot.locales import LANGUAGES, words
from bot.render import pages
from bot.render.panel import STEPS, SWITCHES, label, panel_screen
from engine.table.setup import PRESETS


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
    choice, actor = tap.word(0, list(STEPS)), await permissions.with_rank(tap)
    setup = await tap.run(choices.step, tap.chat, actor, choice, STEPS[choice], up)
    if setup is None:
        raise Declined("choice-at-limit", choice=label(tap.words, tap.setup, choice))
    tap.turn_page(panel_screen(tap.words, setup))
    made = tap.words.text("choice-made", choice=label(tap.words, setup, choice))
    # A switch has no button of its own that explains it.
    tap.say(f"{made} {tap.words.text(f'about.{choice}')}" if choice in SWITCHES else made)


async def apply_preset(tap: Tap) -> None:
    name, actor = tap.word(0, list(PRESETS)), await permissions.with_rank(tap)
    setup = await tap.run(choices.choose, tap.chat, actor, PRESETS[name])
    tap.turn_page(panel_screen(tap.words, setup))
    tap.answer("choice-made", choice=tap.words.text(f"preset.{name}"))


async def set_language(tap: Tap) -> None:
    language, chat_id = tap.word(0, LANGUAGES), tap.place.chat_id
    page = tap.word(1, ("table", "settings", "greeting", "welcome"))
    is_open = chats.anyone_may_set_language(tap.services.croupier.rooms, chat_id, tap.group)
    needs_rank = not is_open or tap.is_private or page == "settings"
    actor = await (permissions.check_in_charge(tap) if needs_rank else _rank_if_known(tap))
    await tap.run(chats.set_language, tap.chat, actor, language)
    tap.words = words(language)
    tap.services.menus.set_for_chat(chat_id, language)
    tap.answer("language-set")
    if page == "settings":
        tap.turn_page(panel_screen(tap.words, tap.setup))
    elif page == "greeting":
        tap.turn_page(pages.greeting(tap.words))
    elif page == "welcome":
        tap.turn_page(pages.welcome(tap.words, tap.services.client.bot_link))


async def _rank_if_known(tap: Tap) -> Actor:
    try:
        return await permissions.with_rank(tap)
    except Declined:  # Telegram has not named the admins, and this is allowed to anyone.
        return tap.actor

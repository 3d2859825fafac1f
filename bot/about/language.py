"""Choosing a group's language, or in private one's own."""

from bot.about import actions, own_settings, screens
from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.requests import permissions
from bot.core.requests.request import Tap
from bot.locales import LANGUAGES
from bot.table.handlers import settings
from bot.table.screens.panel import panel_screen


async def set_language(tap: Tap) -> None:
    language, chat_id = tap.word(0, LANGUAGES), tap.place.chat_id
    page = tap.word(1, ("table", "settings", "greeting", "welcome", "own", "menu"))
    is_open = chats.anyone_may_set_language(tap.services.croupier.rooms, chat_id, tap.group)
    needs_role = not is_open or tap.is_private or page == "settings"
    actor = await (permissions.check_in_charge(tap) if needs_role else _role_if_known(tap))
    await tap.run(actions.choose_language, tap.chat, actor, language)
    tap.language = language
    tap.services.profiles.drop(tap.asker)
    await tap.services.profiles.refresh(tap.profile)
    tap.services.menus.set_for_chat(chat_id, language)
    tap.say(tap.words.text("own-language-set" if tap.is_private else "language-set"))
    if page == "settings":
        tap.turn_page(panel_screen(tap.words, settings.choices_of(tap)))
    elif page == "own":
        tap.turn_page(await own_settings.panel(tap))
    elif page == "menu":
        tap.services.client.delete(tap.message)
    elif page == "greeting":
        tap.turn_page(screens.greeting(tap.words, tap.services.client.bot_link))
    elif page == "welcome":
        tap.turn_page(screens.welcome(tap.words, tap.services.client.bot_link))


async def _role_if_known(tap: Tap) -> Actor:
    try:
        return await permissions.with_role(tap)
    except Declined:  # Telegram has not named the admins, and this is allowed to anyone.
        return tap.actor

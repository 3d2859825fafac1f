"""What this feature declares."""

from bot.about import handlers, language, own_settings, screens
from bot.about.buttons import AboutVerb
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places

ABOUT = Feature(
    commands={
        "start": CommandRoute(handlers.start, listed=Places.NOWHERE),
        "settings": CommandRoute(own_settings.open_panel),
        "rules": CommandRoute(handlers.rules, fresh=True, of_table=True),
        "help": CommandRoute(handlers.show_help),
        "privacy": CommandRoute(handlers.privacy),
        "forgetme": CommandRoute(handlers.ask_to_forget, is_bare=True),
    },
    buttons={
        AboutVerb.LANGUAGE: ButtonRoute(language.set_language, throttled=True),
        AboutVerb.BUZZ: ButtonRoute(own_settings.choose_buzz, Places.PRIVATE),
        AboutVerb.FORGET: ButtonRoute(handlers.forget, guarded=True),
        AboutVerb.CANCEL: ButtonRoute(handlers.keep),
    },
    greetings=[screens.greeting],
)

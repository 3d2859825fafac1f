"""What this feature declares."""

from bot.about import handlers, language, screens
from bot.about.buttons import AboutVerb
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places

ABOUT = Feature(
    commands={
        "start": CommandRoute(handlers.start, menu=Places.NOWHERE),
        "rules": CommandRoute(handlers.rules, fresh=True, of_table=True),
        "help": CommandRoute(handlers.show_help),
        "privacy": CommandRoute(handlers.privacy),
        "forgetme": CommandRoute(handlers.ask_to_forget),
    },
    buttons={
        AboutVerb.LANGUAGE: ButtonRoute(language.set_language, throttled=True),
        AboutVerb.FORGET: ButtonRoute(handlers.forget, guarded=True),
        AboutVerb.CANCEL: ButtonRoute(handlers.keep),
    },
    greetings=[screens.greeting],
)

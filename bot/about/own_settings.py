"""/settings, which in a private chat holds a person's own choices."""

from bot.about import actions
from bot.about.buttons import AboutVerb, language_row
from bot.about.handlers import stored_person
from bot.core.requests.allowed_chats import check_guest
from bot.core.requests.request import Command, Request, Tap
from bot.layout.buttons import pack
from bot.layout.screen import Button, Screen
from bot.table.buttons import Verb
from bot.table.handlers import settings
from storage.core.people import Buzz


async def open_panel(command: Command) -> None:
    if command.is_private:
        await check_guest(command)
        command.show(await panel(command))
    else:
        await settings.open_panel(command)


async def choose_buzz(tap: Tap) -> None:
    buzz = Buzz(tap.word(0, list(Buzz)))
    await check_guest(tap)
    await tap.run(actions.choose_buzz, tap.actor, buzz)
    tap.turn_page(await panel(tap))


async def panel(request: Request) -> Screen:
    words, person = request.words, await stored_person(request)
    chosen = person.buzz if person else Buzz.LATE
    options = [
        Button(
            "✓ " * (buzz == chosen) + words.text(f"buzz.{buzz}"),
            pack(AboutVerb.BUZZ, buzz),
            "primary" if buzz == chosen else None,
        )
        for buzz in Buzz
    ]
    practice = Button(words.text("button.practice-settings"), pack(Verb.SETTINGS))
    return Screen(words.html("own-settings"), [options, language_row(words, "own"), [practice]])

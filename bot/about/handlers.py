"""What the bot says of itself, and forgetting a person."""

from contextlib import suppress

from bot.about import actions, screens
from bot.about.rules import rules_screen
from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.layout.names import title_of
from bot.layout.screen import Screen
from bot.table.handlers import tables
from storage.core import people
from storage.core.people import Person
from storage.db.errors import StorageError


async def start(command: Command) -> None:
    if not command.is_private:
        # The link that adds the bot to a group sends this too, and the group is already greeted.
        if command.table_room and command.word != "start":  # As in /开始, which means to begin.
            await tables.deal(command)
        elif command.rest != screens.ADDED_BY_LINK:
            command.show(screens.greeting(command.words, command.services.client.bot_link))
    elif command.rest and command.services.croupier.rooms.seating(command.place.chat_id):
        command.answer("cards-come-here")
    else:
        command.show(screens.welcome(command.words, command.services.client.bot_link))


async def show_help(command: Command) -> None:
    link = None if command.is_private else command.services.client.bot_link
    menu = command.services.menus.listed.of_chat(command.place.chat_id)
    command.show(screens.help_screen(command.words, menu, link))


async def rules(command: Command) -> None:
    room = command.table_room
    title = title_of(room.group, command.words) if room and command.is_private else None
    playing = room.table.running.hand.betting.rules if room and room.table.running else None
    command.show(rules_screen(command.words, command.setup, playing, title))


async def privacy(command: Command) -> None:
    command.show(Screen(command.words.html("privacy")))


async def ask_to_forget(command: Command) -> None:
    actions.check_away_from_tables(command.services.croupier.rooms, command.profile.user_id)
    person = await stored_person(command)
    if person is None:
        raise Declined("forget-nothing")
    command.show(screens.forget_question(command.words, person.id), brief=True)


async def forget(tap: Tap) -> None:
    await tap.run(actions.forget, tap.actor, tap.number(0))
    tap.answer("forgotten-now")
    tap.turn_page(Screen(tap.words.html("forgotten-now")))
    tap.services.profiles.drop(tap.asker)
    await tap.services.save_message_ids()
    with suppress(StorageError):  # The log is overwritten in time anyway.
        await tap.services.database.scrub()


async def keep(tap: Tap) -> None:
    person = await stored_person(tap)
    if person is None or person.id != tap.number(0):
        raise Declined("not-yours")
    tap.services.client.delete(tap.message)


async def stored_person(request: Request) -> Person | None:
    user_id = request.profile.user_id
    return await request.services.database.read(lambda tx: people.find(tx, user_id))

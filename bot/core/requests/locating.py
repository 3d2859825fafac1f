"""Finding the group and the table that a request is meant for."""

from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.locales import words
from engine.refusal import Reason, Refusal
from storage.core import groups
from storage.core.groups import Group
from storage.db.database import Transaction
from storage.tables.rooms import Room

MAX_GROUPS = 30


async def locate(request: Request) -> None:
    """Find the group and the table in a request's place, and the language to answer in."""
    chat_id = request.place.chat_id
    if room := request.services.croupier.rooms.at(chat_id, request.place.topic):
        request.table_room, request.group, language = room, room.group, room.group.language
    else:
        request.group, language = await request.services.database.read(
            lambda tx: _find(tx, chat_id)
        )
    if language:
        request.language = language


def locate_own_table(command: Command) -> None:
    """Find the table that a private command means.

    That is the chat's practice table, unless it is the sender's turn in a group. Without one, it is
    the table at which they sit; and of several, the one at which they are in a hand.
    """
    user_id, practice = command.place.chat_id, command.table_room
    theirs = [room for room in command.services.croupier.rooms.seating(user_id) if room != practice]
    playing = [room for room in theirs if room.table.is_dealt_in(room.player_of(user_id) or 0)]
    if practice:
        meant = [practice, *(room for room in playing if room.is_turn_of(user_id))]
    else:
        meant = playing or theirs
    if len(meant) > 1:
        raise Declined("which-table")
    for room in meant:
        _direct(command, room)


async def locate_table(tap: Tap) -> None:
    """Find the table that a button names. It counts only in its group, or for its own players."""
    room, chat_id = tap.services.croupier.rooms.get(tap.number(0)), tap.place.chat_id
    is_open = room is not None and not room.table.closed
    if room and is_open and (room.group.is_chat(chat_id) or _is_own_chat(tap, room)):
        _direct(tap, room)
        tap.arguments = tap.arguments[1:]
    else:
        await locate(tap)
        raise Refusal(Reason.OUT_OF_DATE)


def groups_in_view(tx: Transaction, request: Request) -> list[Group]:
    """The groups that may be spoken of in a request's chat: in private, all of the sender's."""
    if request.is_private:
        return groups.of_user(tx, request.profile.user_id)[:MAX_GROUPS]
    return [request.group] if request.group else []


def _direct(request: Request, room: Room) -> None:
    request.table_room, request.group = room, room.group
    request.language = words(room.group.language).language


def _is_own_chat(tap: Tap, room: Room) -> bool:
    user_id = tap.profile.user_id
    return tap.place.chat_id == user_id and room.table.find(room.player_of(user_id)) is not None


def _find(tx: Transaction, chat_id: int) -> tuple[Group | None, str | None]:
    """A chat's group and language. A private chat follows its owner's newest group."""
    group = groups.find(tx, chat_id)
    candidates = [group, *(groups.of_user(tx, chat_id) if chat_id > 0 else ())]
    return group, next((known.language for known in candidates if known and known.language), None)

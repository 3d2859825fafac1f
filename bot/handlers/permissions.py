"""Who may do what: the allowed chats, hosts and admins."""

from bot.croupier import Declined, chats
from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.locales import Words
from bot.outbox.replies import Place
from bot.render.screen import Screen
from storage import groups, people
from storage.database import Transaction
from storage.groups import Group
from storage.rooms import Room


def admits(services: Services, chat_id: int, group: Group | None) -> bool:
    """Whether ALLOWED_CHATS lets a chat in, under its present id or the one before an upgrade."""
    allowed = services.settings.allowed_chats
    return not allowed or chat_id in allowed or bool(group and any(map(group.is_chat, allowed)))


async def turn_away(services: Services, place: Place, group: Group | None, words: Words) -> None:
    """Tell a group that is not allowed its id, once."""
    chat_id = place.chat_id
    if group and group.refused:
        return
    if await services.croupier.run(lambda work: chats.refuse(work, chat_id)):
        services.replies.send(place, Screen(words.html("chat-not-allowed", id=str(chat_id))))


async def check_guest(request: Request) -> None:
    """In a private chat, a private bot serves only those who play in one of its groups."""
    services, user_id = request.services, request.place.chat_id

    def plays_in_a_group(tx: Transaction) -> bool:
        person = people.find(tx, user_id)
        theirs = groups.of_person(tx, person.id) if person else []
        return any(admits(services, group.chat_id or 0, group) for group in theirs)

    if not (admits(services, user_id, None) or await services.database.read(plays_in_a_group)):
        raise Declined("private-bot")


async def check_in_charge(request: Request) -> None:
    """Let the table's host and the group's admins go on, and a private chat's owner."""
    if request.is_private and (request.group is None or request.group.is_private):
        await check_guest(request)
    elif not (_is_host(request) or request.is_anonymous_admin or await _is_admin(request)):
        raise Declined("host-or-admin" if request.table_room else "admin-or-new-host")


async def check_runs_table(request: Request) -> Room:
    """As `check_in_charge`, where there must be a table. Its absence is told first."""
    room = request.room
    await check_in_charge(request)
    return room


def check_at_table(request: Request) -> None:
    """Let the host and anyone seated go on."""
    table = request.room.table
    if not (_is_host(request) or request.is_anonymous_admin):
        player = request.player()
        if table.seat(player) not in table.seats:
            raise Declined("seated-only")


def _is_host(request: Request) -> bool:
    room, sender = request.table_room, request.sender
    if room is None or sender is None or room.table.host is None:
        return False
    return room.player_of(sender.user_id) == room.table.host


async def _is_admin(request: Request) -> bool:
    chat_id = request.table_room.chat_id if request.table_room else request.place.chat_id
    sender = request.sender
    return sender is not None and await request.services.admins.include(chat_id, sender.user_id)

"""Whoever leaves the group leaves its tables, and whoever sits down is in the group."""

from bot.core.commits import MemberLeft
from bot.core.context import Context
from bot.table.actions.payout import conclude
from engine.table import dealing, host_role
from engine.table.events import Departure, Seated
from engine.table.money import is_computer
from storage.core import groups, roster


def unseat(context: Context, group_id: int, left: MemberLeft) -> None:
    player = left.person_id
    for room in context.rooms.in_chat(groups.get(context.tx, group_id).chat_id or 0):
        if room.table.find(player):
            conclude(context, room, dealing.leave(room.table, player, Departure.LEFT_GROUP))
        elif player == room.table.host:
            context.save(room, host_role.step_down(room.table, player, for_good=True))


def note_seated(context: Context, table_id: int, seated: Seated) -> None:
    """Telegram does not always tell of someone's return."""
    if (room := context.rooms.get(table_id)) and not is_computer(seated.player):
        roster.mark_back(context.tx, room.group.id, seated.player)

"""The coins that the house gives each day."""

from math import ceil

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.context import Context
from storage.core import people
from storage.money import ledger, wallets


def claim_daily(context: Context, chat: Chat, actor: Actor) -> int:
    """Give the daily coins, and say what the wallet then holds beside any rebuy that waits."""
    tx, now = context.tx, context.now
    person, group = people.meet(tx, actor.profile), chats.meet(context, chat, actor)
    if wait := wallets.enrol(tx, group.id, person.id, now).seconds_to_daily(now):
        hours, minutes = divmod(ceil(wait / 60), 60)
        raise Declined("daily-wait", hours=hours, minutes=minutes)
    wallets.give_daily(tx, group.id, person.id, now)
    seats = (room.table.find(person.id) for room in context.rooms.in_chat(chat.id))
    return max(0, ledger.wallet(tx, group.id, person.id) - sum(s.rebuy for s in seats if s))

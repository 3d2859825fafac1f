"""Showing one's cards of a finished hand."""

from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.table.actions import showing
from bot.table.screens.phrases import described
from bot.table.screens.scene import scene_of
from storage.tables.rooms import Room


async def show_named_hand(tap: Tap) -> None:
    """The table may have closed since, and the action says so."""
    await _show(tap, tap.number(0), tap.number(1))


async def show_last_hand(command: Command) -> None:
    has_hand = command.table_room and command.table_room.table.last
    room = (None if has_hand else _just_closed(command)) or command.room
    if room.table.last is None:
        raise Declined("history-empty")
    number, on_show = room.table.last.number, command.services.display.turns_on_show(room.id)
    if number > 1 and not command.is_private and any(deal.number == number for deal in on_show):
        number -= 1  # The group has not seen this hand end, so the sender meant the one before.
    await _show(command, room.id, number)


def _just_closed(command: Command) -> Room | None:
    theirs = reversed(command.services.croupier.rooms.mentioning(command.asker))
    here = (command.place.chat_id, command.place.topic)
    return next(
        (
            r
            for r in theirs
            if r.table.closed
            and r.table.last
            and (command.is_private or (r.chat_id, r.topic) == here)
        ),
        None,
    )


async def _show(request: Request, room_id: int, number: int) -> None:
    room = await request.run(showing.show, room_id, request.actor, number)
    if isinstance(request, Tap) or request.is_private:  # In the group, the table says it.
        hand = scene_of(room, room.player_of(request.profile.user_id)).deal(number).hand
        assert hand.own_cards
        cards = described(request.answer_words, hand.own_cards, hand.betting.rules)
        request.answer("you-showed", number=number, cards=cards)

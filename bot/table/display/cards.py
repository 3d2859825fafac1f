"""Each player's hand, as a private message."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple, TypeAlias

from telegram.error import TelegramError

from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, Repeats, fault_of
from bot.pictures import drawn, hand_picture
from bot.table.display.retry import Retry
from bot.table.screens.private import cards_screen
from bot.table.screens.scene import scene_of
from engine.table.money import PlayerId, is_computer
from engine.table.state import Deal
from storage.tables.rooms import Room

Key: TypeAlias = tuple[int, PlayerId]
"""A hand's number and a player in it."""


class Sent(NamedTuple):
    """A message that shows a hand."""

    message_id: int
    is_photo: bool
    face_up: bool
    gist: str


class CardMessages:
    """One message for each person in each hand: face down, then face up, then the result."""

    def __init__(
        self, outbox: Outbox, client: Client, room: Room, on_change: Callable[[], None]
    ) -> None:
        self.sent: dict[Key, Sent] = {}
        self.unreachable: dict[PlayerId, float] = {}
        """Up to which hand each is not written to. With no private chat: until they write."""
        self._outbox = outbox
        self._client = client
        self._retry = Retry(lambda: self.show(self._room))
        self._room = room
        self._on_change = on_change
        self._without_photos: set[Key] = set()
        self._repeats: defaultdict[tuple[Key, str], Repeats] = defaultdict(Repeats)
        """Of the sends that have failed, by what each was to show."""

    def show(self, room: Room) -> None:
        self._room = room
        deals = self._deals()
        self.sent = {key: sent for key, sent in self.sent.items() if key[0] in deals}
        self._without_photos = {key for key in self._without_photos if key[0] in deals}
        for send in [send for send in self._repeats if send[0][0] not in deals]:
            del self._repeats[send]
        for deal in deals.values():
            for player in deal.players:
                self._post(deal, player)

    def reach(self, player: PlayerId) -> None:
        """Try again, now that a player has opened the private chat."""
        self.unreachable.pop(player, None)
        self.show(self._room)

    def end(self) -> None:
        self._retry.cancel()

    def _deals(self) -> dict[int, Deal]:
        table = self._room.table
        return {deal.number: deal for deal in (table.last, table.running) if deal}

    def _post(self, deal: Deal, player: PlayerId) -> None:
        user_id = None if is_computer(player) else self._room.people[player].user_id
        if user_id is None or not self._is_due(deal, player):
            return
        # Only the two newest hands are ever drawn, so two keys are enough.
        slot = (self._room.id, deal.number % 2)
        send = partial(self._send, user_id, (deal.number, player))
        self._outbox.post(user_id, slot, self._priority(deal, player), send)

    def _priority(self, deal: Deal, player: PlayerId) -> Priority:
        if self._room.group.is_private:
            return Priority.PRACTICE
        sent, is_running = self.sent.get((deal.number, player)), deal is self._room.table.running
        has_looked = deal.hand.betting.players[deal.players.index(player)].seen
        if has_looked and not (sent and sent.face_up):
            return Priority.CARDS
        return Priority.FACE_DOWN if is_running and not sent else Priority.RESULT

    def _is_due(self, deal: Deal, player: PlayerId) -> bool:
        if self.unreachable.get(player, 0) >= deal.number:
            return False
        if sent := self.sent.get((deal.number, player)):
            return sent.gist != self._gist(deal, player)
        repeats = self._repeats.get(((deal.number, player), self._gist(deal, player)))
        return deal.number == self._room.table.hands_dealt and not (repeats and repeats.are_used_up)

    def _gist(self, deal: Deal, player: PlayerId) -> str:
        """All that can change in a player's message, so that most moves cost no drawing."""
        table, seat = self._room.table, deal.players.index(player)
        part, place = deal.hand.betting.players[seat], table.find(player)
        away = bool(place and place.away)
        if deal is table.running:
            auto_call = deal.auto_call_stops.get(player, player in deal.auto_callers)
            return f"{part.status} {part.seen} {auto_call} {away and not part.live}"
        return f"over {away} {player in table.short} {seat in deal.hand.showed}"

    async def _send(self, user_id: int, key: Key) -> bool:
        number, player = key
        deal = self._deals().get(number)
        if deal is None or not self._is_due(deal, player):
            return False
        gist = self._gist(deal, player)
        try:
            self.sent[key] = await self._deliver(user_id, deal, player)
            self.unreachable.pop(player, None)
            self._retry.cancel()
            self.show(self._room)  # The hand may have changed while the message was on its way.
        except TelegramError as error:
            self._repeats[key, gist].count(error)
            self._failed(fault_of(error), user_id, key)
            raise
        except Exception as error:
            self._retry.after(error)
            raise
        finally:
            self._on_change()
        return True

    async def _deliver(self, user_id: int, deal: Deal, player: PlayerId) -> Sent:
        client, old = self._client, self.sent.get((deal.number, player))
        scene, gist = scene_of(self._room, player), self._gist(deal, player)
        viewed = scene.deal(deal.number)
        screen, cards = cards_screen(scene, viewed), viewed.hand.own_cards
        is_photo = old.is_photo if old else (deal.number, player) not in self._without_photos
        photo = None
        if is_photo and (old is None or old.face_up != bool(cards)):
            photo = await drawn(partial(hand_picture, cards and tuple(sorted(cards)[::-1])))
        if old is None:
            topic = self._room.topic if self._room.group.is_private else None
            message = await client.send(
                user_id, screen, topic=topic, photo=photo, reusable=cards is None
            )
        elif is_photo:
            await client.edit_photo(message := Posted(user_id, old.message_id), screen, photo)
        else:
            await client.edit(message := Posted(user_id, old.message_id), screen)
        return Sent(message.message_id, is_photo, bool(cards), gist)

    def _failed(self, fault: Fault, user_id: int, key: Key) -> None:
        if fault.is_temporary:
            return
        number, player = key
        if fault is Fault.MESSAGE_GONE:
            self.sent.pop(key, None)
        elif fault is Fault.CHAT_GONE:
            self.unreachable[player] = inf
        elif key in self._without_photos:
            self.unreachable[player] = max(number, self.unreachable.get(player, 0))
        else:
            self._without_photos.add(key)
            if old := self.sent.pop(key, None):
                self._client.delete(Posted(user_id, old.message_id))
        self.show(self._room)

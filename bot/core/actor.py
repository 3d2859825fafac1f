"""Who is asking, and what they may do at a table."""

from dataclasses import dataclass

from bot.core.answers import Declined, NotInCharge
from engine.refusal import Reason, Refusal
from engine.table.money import PlayerId
from storage.core.people import Profile
from storage.tables.rooms import Room


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever has asked for an action."""

    sender: Profile | None
    """None for an anonymous admin, a channel, or any other made-up sender."""
    is_admin: bool = False
    """Of the chat, as far as we have asked. The owner of a private chat is its admin."""
    may_be_anonymous: bool = False
    """The tap is on an anonymous admin's message. Telegram does not name those among the admins."""

    @property
    def profile(self) -> Profile:
        """The sender, who must be a real person."""
        if self.sender is None:
            raise Declined("made-up-sender")
        return self.sender

    def player_in(self, room: Room, otherwise: Reason = Reason.NOT_SEATED) -> PlayerId:
        """The sender as a player whom the table knows."""
        player = room.player_of(self.profile.user_id)
        if player is None:
            raise Refusal(otherwise)
        return player

    def hosts(self, room: Room | None) -> bool:
        """Whether the sender is the table's host, or stands in for them."""
        if room is None or self.sender is None:
            return False
        return room.player_of(self.sender.user_id) in room.table.in_charge

    def is_in_charge(self, room: Room | None) -> bool:
        return self.is_admin or self.hosts(room)

    def is_seated(self, room: Room) -> bool:
        return self.sender is not None and room.player_of(self.sender.user_id) in room.table.staying

    def check_in_charge(self, room: Room | None) -> None:
        """Let the table's host and the chat's admins go on."""
        if self.is_in_charge(room):
            return
        if self.may_be_anonymous:
            raise Declined("anonymous-admin")
        if room is None:
            raise Declined("admin-or-new-host")
        raise NotInCharge([room.people[player].name for player in room.table.in_charge])

    def check_at_table(self, room: Room) -> None:
        """Let anyone seated go on, and those in charge."""
        if self.is_in_charge(room):
            return
        if room.table.seat(self.player_in(room)) not in room.table.seats:
            raise Declined("seated-only")

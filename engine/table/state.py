"""What a table is at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from engine.betting import Player
from engine.cards import Cards
from engine.computer import Level
from engine.hand import Hand
from engine.ranking import Kind
from engine.refusal import Reason, Refusal
from engine.settlement import Settlement
from engine.table.earned import Earned
from engine.table.events import Closure, Departure, Event
from engine.table.money import Holder, PlayerId, Transfer, is_computer
from engine.table.setup import Setup

MAX_NEWS = 32
"""Enough for a full table and a full waiting list."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A player at the table or on its waiting list, and their chips."""

    player: PlayerId
    stack: int = 0
    level: Level | None = None
    """Set for a computer player."""
    away: bool = False
    """Sitting out, by choice or after running out of time."""
    departure: Departure | None = None
    """Set for one who goes when the running hand is settled, so that leaving dodges no bonus."""
    rebuy: int = 0
    """Coins to change into chips when the running hand is settled."""
    held_through: int | None = None
    """After a time-out or with a short stack: the hand to whose end the seat is kept."""
    unplayed: int = 0
    """The chips that were bought since the player was last dealt in."""
    hints: int = 0
    """For how many more hands the player counts as new to the game."""

    @property
    def leaving(self) -> bool:
        return self.departure is not None


class Turn(NamedTuple):
    """Names one turn at a table, so that a late action can tell that it is late."""

    hand: int
    taken: int


class Pause(NamedTuple):
    """Times are Unix seconds."""

    by: PlayerId
    until: float
    since: float


class News(NamedTuple):
    """A change of seats that the table tells of, until the hand after `hand` is over."""

    hand: int
    player: PlayerId
    departure: Departure | None
    """None for the player who has become the host."""


class Aftermath(NamedTuple):
    """What came of showing one hand's cards while the next was being played."""

    hand: int
    cards: Mapping[PlayerId, tuple[Cards, Kind]]
    earned: tuple[Earned, ...] = ()


class AutoCallStop(StrEnum):
    """Why an auto-call stopped by itself."""

    RAISED = auto()
    LOOKED = auto()
    NO_CALL = auto()


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand at a table: its number there, and who plays each of its seats."""

    number: int
    players: tuple[PlayerId, ...]
    hand: Hand
    turn_seconds: float
    auto_callers: frozenset[PlayerId] = frozenset()
    wallets: tuple[int, ...] = ()
    """Each seat's wallet when the hand was settled."""
    settlement: Settlement | None = None
    """None while the hand runs, and for good if it was declared void."""
    announced: tuple[Earned, ...] = ()
    """The achievements that it earned, up to the next deal."""
    auto_call_stops: Mapping[PlayerId, AutoCallStop] = field(default_factory=dict)
    """The auto-calls that have stopped, until their players take a turn or start them again."""
    timed_out: frozenset[int] = frozenset()
    """The seats whose fold was their time running out."""
    time_added: Mapping[PlayerId, int] = field(default_factory=dict)
    """For each player who has added time to a turn, which turn that was."""
    rebought: tuple[PlayerId, ...] = ()
    """The computer players whom the house staked again for this hand."""

    @property
    def seconds_for_turn(self) -> float:
        is_doubled = self.time_added.get(self.to_act or 0) == self.turn.taken
        return self.turn_seconds * (2 if is_doubled else 1)

    @property
    def to_act(self) -> PlayerId | None:
        turn = self.hand.betting.turn
        return None if turn is None else self.players[turn]

    @property
    def turn(self) -> Turn:
        return Turn(self.number, self.hand.betting.turns_taken)

    def seat_of(self, player: PlayerId | None) -> int | None:
        return self.players.index(player) if player in self.players else None

    def is_live(self, player: PlayerId) -> bool:
        return self.seat_of(player) in self.hand.betting.live

    def has_looked(self, player: PlayerId) -> bool:
        return player in self.players and self.part_of(player).seen

    def part_of(self, player: PlayerId) -> Player:
        return self.hand.betting.players[self.players.index(player)]

    def call_price(self, player: PlayerId) -> int:
        return self.part_of(player).price_at(self.hand.betting.stake)


@dataclass(frozen=True, slots=True)
class Table:
    """A table. Its `setup` applies from the next hand."""

    host: PlayerId | None
    """None if an anonymous admin opened it, or if its host is gone and nobody is seated."""
    setup: Setup
    seats: tuple[Seat, ...] = ()
    """In playing order, which is also the order in which they sat down."""
    waiting: tuple[Seat, ...] = ()
    running: Deal | None = None
    last: Deal | None = None
    dealer: PlayerId | None = None
    """The last winner, for as long as they stay."""
    hands_waited: int = 0
    gains: Mapping[PlayerId, int] = field(default_factory=dict)
    """What each player has won or lost here."""
    closing: bool = False
    """Closes as soon as no hand is running."""
    deal_wanted: bool = False
    """Whether someone has asked to cut short the wait for the next hand."""
    closure: Closure = Closure.ASKED
    """Why it is closing, if it is."""
    last_hand: int | None = None
    """It closes after this hand."""
    host_wanted: bool = False
    """Its host has left, and the next person to sit down takes over."""
    deserted: bool = False
    """It has been empty for so long that anyone may close it."""
    is_arranged: bool = False
    """People have been called to it, so it may stand empty for longer."""
    barred: tuple[PlayerId, ...] = ()
    """Those who were kicked, and may not come back."""
    marks: Mapping[PlayerId, str] = field(default_factory=dict)
    """For each of those who has since been forgotten, a digest by which to know them again."""
    aftermath: Aftermath | None = None
    """It is told until the next deal."""
    pause: Pause | None = None
    have_paused: frozenset[PlayerId] = frozenset()
    """Since the last deal."""
    paused_seconds: float = 0
    """The length of the pauses that have ended since the first deal."""
    news: tuple[News, ...] = ()
    comings: int = 0
    """Counts people's coming and going, which keeps a table from being idle."""
    events: tuple[Event, ...] = field(default=(), compare=False)
    """What has happened since the table was last stored."""
    journal: tuple[Transfer, ...] = field(default=(), compare=False)
    """The transfers made since the table was last stored."""

    @property
    def closed(self) -> bool:
        return self.closing and self.running is None

    @property
    def ending(self) -> bool:
        """Whether there will be no next hand."""
        return self.closing or (self.running is not None and self.running.number == self.last_hand)

    @property
    def progress(self) -> Turn | None:
        """How far play has come."""
        latest = self.running or self.last
        return latest.turn if latest else None

    @property
    def hands_dealt(self) -> int:
        return self.progress.hand if self.progress else 0

    @property
    def hands_finished(self) -> int:
        return self.last.number if self.last else 0

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.waiting

    @property
    def staying(self) -> list[PlayerId]:
        """The people who are seated and not leaving, the longest-seated first."""
        return [s.player for s in self.seats if not (is_computer(s.player) or s.leaving)]

    @property
    def in_play(self) -> list[PlayerId]:
        """Those of `staying` who are not sitting out."""
        idle = {s.player for s in self.seats if s.away or self.sits_out(s)}
        return [player for player in self.staying if player not in idle]

    @property
    def in_charge(self) -> list[PlayerId]:
        """The host and, once play has begun without them, the longest-seated person in play."""
        playing = self.in_play
        stand_in = playing[:1] if self.progress and self.host not in playing else []
        return [self.host, *stand_in] if self.host else stand_in

    @property
    def is_empty(self) -> bool:
        return all(is_computer(seat.player) for seat in self.everyone)

    def seconds_paused(self, now: float) -> float:
        """For how long play has been paused since the first deal."""
        pause = self.pause if self.progress else None
        return self.paused_seconds + (
            min(max(now, pause.since), pause.until) - pause.since if pause else 0
        )

    def is_held(self, seat: Seat) -> bool:
        return seat.held_through is not None and self.hands_finished < seat.held_through

    def find(self, player: PlayerId | None) -> Seat | None:
        return next((seat for seat in self.everyone if seat.player == player), None)

    def seat(self, player: PlayerId) -> Seat:
        """The place of a player who must have one, at the table or on the list."""
        seat = self.find(player)
        if seat is None:
            raise Refusal(Reason.NOT_SEATED)
        return seat

    def is_dealt_in(self, player: PlayerId) -> bool:
        return self.running is not None and player in self.running.players

    def is_short(self, seat: Seat) -> bool:
        """Whether a person must rebuy to be dealt in again."""
        return not is_computer(seat.player) and seat.stack + seat.rebuy < self.setup.min_stack

    @property
    def short(self) -> frozenset[PlayerId]:
        """Those who are in no hand, and must rebuy before they are dealt in."""
        idle = (seat for seat in self.seats if not self.is_dealt_in(seat.player))
        return frozenset(seat.player for seat in idle if self.is_short(seat))

    def sits_out(self, seat: Seat) -> bool:
        return not self.is_dealt_in(seat.player) and (seat.away or self.is_short(seat))

    def chips_of(self, player: PlayerId) -> int:
        """A player's stack, with what they have paid into a pot that they may still win."""
        seat, deal = self.find(player), self.running
        chips = seat.stack if seat else 0
        if deal and deal.is_live(player):
            chips += deal.part_of(player).paid
        return chips

    def with_seat(self, seat: Seat) -> "Table":
        """The table with `seat` in the place of that player's old one."""

        def swap(places: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(seat if old.player == seat.player else old for old in places)

        return replace(self, seats=swap(self.seats), waiting=swap(self.waiting))

    def announce(self, earned: Sequence[Earned]) -> "Table":
        """Tell of what the last hand has earned, until the next deal."""
        assert self.last
        if self.running and self.aftermath:
            late = self.aftermath._replace(earned=(*self.aftermath.earned, *earned))
            return replace(self, aftermath=late)
        return replace(self, last=replace(self.last, announced=(*self.last.announced, *earned)))

    def tell(self, player: PlayerId, departure: Departure | None) -> "Table":
        """Add to the news, in place of what was told of that player, or of the last new host."""
        older = (n for n in self.news if n.player != player and (departure or n.departure))
        return replace(self, news=(*older, News(self.hands_dealt, player, departure))[-MAX_NEWS:])

    def record(self, event: Event) -> "Table":
        return replace(self, events=(*self.events, event))

    def pay(self, transfer: Transfer) -> "Table":
        """Make a transfer. No stack changes in any other way, so the journal is always whole."""
        if transfer.amount == 0:
            return self
        table = replace(self, journal=(*self.journal, transfer))
        for account, sign in ((transfer.source, -1), (transfer.target, 1)):
            if account.holder is Holder.STACK:
                seat = table.seat(account.player)
                table = table.with_seat(replace(seat, stack=seat.stack + sign * transfer.amount))
        return table

"""What a feature declares: its commands, its buttons, what it leaves due, and what it follows."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto

from bot.core.context import Due, Reaction
from bot.core.due.work import DueAction, DueMessage
from bot.core.requests.request import Command, Tap
from bot.layout.screen import Screen
from bot.locales import Words


class Places(Flag):
    NOWHERE = 0
    GROUPS = auto()
    PRIVATE = auto()
    ANYWHERE = GROUPS | PRIVATE


class Throttle(Enum):
    """What someone loses who sends more commands than we answer."""

    ALL = auto()
    REPLY = auto()
    """The command still takes effect."""


@dataclass(frozen=True, slots=True)
class CommandRoute:
    handler: Callable[[Command], Awaitable[None]]
    places: Places = Places.ANYWHERE
    listed: Places = Places.ANYWHERE
    """Of its places, those in which /help lists it."""
    throttle: Throttle = Throttle.ALL
    perishable: bool = False
    """It starts something, which nobody wants once it has waited long for a bot that was down."""
    fresh: bool = False
    """It only reads, and gives one reply, so it is run when that reply can be sent."""
    of_table: bool = False
    """It is about a table, which in a private chat may be the sender's table in a group."""
    is_linked: bool = False
    """A link that opens the private chat can name it."""
    is_bare: bool = False
    """It takes no amount and no name, and is refused with one, which it would pass over."""


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    handler: Callable[[Tap], Awaitable[None]]
    places: Places = Places.ANYWHERE
    of_table: bool = False
    """Its first argument is a table's id."""
    throttled: bool = False
    """It posts a new message or a new menu."""
    guarded: bool = False
    """It does nothing as the second half of a double tap."""
    may_ask: bool = False
    """It is meant to be tapped fast, and is guarded only once it has asked a question."""
    is_move: bool = False
    """It is never held back at a turn that has just become its player's."""


@dataclass(frozen=True, slots=True)
class Feature:
    """All that the core needs to know of a feature."""

    commands: dict[str, CommandRoute] = field(default_factory=dict)
    """In the order of /help. The catalogues hold the words that call each."""
    buttons: dict[str, ButtonRoute] = field(default_factory=dict)
    """By verb."""
    due: dict[Due, DueAction | DueMessage] = field(default_factory=dict)
    reactions: Sequence[Reaction] = ()
    greetings: Sequence[Callable[[Words, str], Screen]] = ()
    """For a group that has added the bot, given the link to the bot's private chat."""

    def __add__(self, other: "Feature") -> "Feature":
        twice = [
            *self.commands.keys() & other.commands.keys(),
            *self.buttons.keys() & other.buttons.keys(),
            *{kind.name for kind in self.due} & {kind.name for kind in other.due},
        ]
        if twice:
            raise ValueError(f"Two features declare {twice}.")
        return Feature(
            self.commands | other.commands,
            self.buttons | other.buttons,
            self.due | other.due,
            (*self.reactions, *other.reactions),
            (*self.greetings, *other.greetings),
        )

    def listed(self, place: Places) -> tuple[str, ...]:
        routes = self.commands.items()
        return tuple(name for name, route in routes if place in route.places & route.listed)

"""Every command and every button: its handler, where it works, and how it is throttled."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import partial

from bot.about import handlers as about
from bot.club.evenings import handlers as history
from bot.club.next_game import handlers as next_game
from bot.club.records import handlers as records
from bot.core.requests.request import Command, Tap
from bot.layout.buttons import Verb
from bot.practice import coach as review
from bot.table.handlers import kicking, moves, pacing, seats, typed_moves
from bot.table.handlers import settings as choices
from bot.table.handlers import showing as moments
from bot.table.handlers import tables as hosting
from engine.moves import Action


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
    menu: Places = Places.ANYWHERE
    """Of its places, those in whose menu it stands."""
    throttle: Throttle = Throttle.ALL
    perishable: bool = False
    """It starts something, which nobody wants once it has waited long for a bot that was down."""
    fresh: bool = False
    """It only reads, and gives one reply, so it is run when that reply can be sent."""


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


_at_table = partial(CommandRoute, menu=Places.GROUPS, throttle=Throttle.REPLY)
_typed_move = partial(CommandRoute, menu=Places.NOWHERE, throttle=Throttle.REPLY, perishable=True)
_of_table = partial(ButtonRoute, of_table=True, guarded=True)
_move = partial(_of_table, is_move=True)

COMMANDS = {
    "start": CommandRoute(about.start, menu=Places.NOWHERE),
    "practice": CommandRoute(hosting.practice, Places.PRIVATE, perishable=True),
    "newtable": CommandRoute(hosting.new_table, Places.GROUPS, perishable=True),
    "join": _at_table(seats.join),
    "deal": _at_table(hosting.deal, perishable=True),
    "table": CommandRoute(hosting.show_table, menu=Places.GROUPS),
    "rebuy": _at_table(seats.rebuy),
    "sitout": _at_table(seats.sit_out),
    "back": _at_table(seats.come_back),
    "leave": _at_table(seats.leave),
    "look": _typed_move(typed_moves.look),
    "call": _typed_move(partial(typed_moves.stay, action=Action.CALL)),
    "raise": _typed_move(typed_moves.raise_to),
    "compare": _typed_move(typed_moves.compare),
    "allin": _typed_move(partial(typed_moves.stay, action=Action.ALL_IN)),
    "fold": _typed_move(typed_moves.fold),
    "time": _typed_move(pacing.add_time),
    "pause": _at_table(pacing.pause, perishable=True),
    "resume": _at_table(pacing.resume),
    "show": _at_table(moments.show_last_hand),
    "score": CommandRoute(history.score, fresh=True),
    "addbot": _at_table(hosting.add_computer),
    "kick": _at_table(kicking.kick),
    "unkick": _at_table(kicking.unkick, menu=Places.NOWHERE),
    "last": _at_table(pacing.last_hands),
    "close": _at_table(hosting.close),
    "nextgame": CommandRoute(next_game.call_me_or_not, Places.GROUPS, throttle=Throttle.REPLY),
    "daily": CommandRoute(records.daily, Places.GROUPS),
    "top": CommandRoute(records.top, Places.GROUPS, fresh=True),
    "balance": CommandRoute(records.balance, fresh=True),
    "stats": CommandRoute(records.stats, fresh=True),
    "history": CommandRoute(history.history, fresh=True),
    "settings": CommandRoute(choices.open_panel),
    "rules": CommandRoute(about.rules, fresh=True),
    "help": CommandRoute(about.show_help),
    "privacy": CommandRoute(about.privacy),
    "forgetme": CommandRoute(about.ask_to_forget),
}
"""In the order of the menus. The catalogues hold the words that call each."""

BUTTONS: dict[str, ButtonRoute] = {
    Verb.JOIN: _of_table(seats.join),
    Verb.REFILL: _of_table(seats.refill),
    Verb.REBUY: _of_table(seats.rebuy),
    Verb.LEAVE: _of_table(seats.leave),
    Verb.AWAY: _of_table(seats.sit_out),
    Verb.BACK: _of_table(seats.come_back),
    Verb.DEAL: _of_table(hosting.deal),
    Verb.COMPUTER: _of_table(hosting.add_computer),
    Verb.MORE_SEATS: _of_table(choices.add_seats),
    Verb.KICK: _of_table(kicking.kick_chosen),
    Verb.UNKICK: _of_table(kicking.unkick_chosen),
    Verb.PAUSE: _of_table(pacing.pause),
    Verb.RESUME: _of_table(pacing.resume),
    Verb.TIME: _of_table(pacing.add_time),
    Verb.LOOK: _move(moves.look),
    Verb.CALL: _move(partial(moves.take_turn, action=Action.CALL)),
    Verb.RAISE: _move(partial(moves.take_turn, action=Action.RAISE)),
    Verb.COMPARE: _move(partial(moves.take_turn, action=Action.COMPARE)),
    Verb.ALLIN: _move(partial(moves.take_turn, action=Action.ALL_IN)),
    Verb.FOLD: _move(moves.fold),
    Verb.WHY: _of_table(moves.explain_missing_call, guarded=False),
    Verb.AUTOCALL: _of_table(moves.auto_call),
    Verb.MANUAL: _of_table(moves.stop_auto_call),
    Verb.CARDS: _of_table(moves.cards, guarded=False),
    Verb.SCORE: _of_table(history.score_in_short, guarded=False),
    Verb.REVIEW: _of_table(review.review_hand, Places.PRIVATE, throttled=True),
    Verb.SHOW: ButtonRoute(moments.show_named_hand, guarded=True),
    Verb.NEW: ButtonRoute(hosting.new_table, Places.GROUPS, throttled=True, guarded=True),
    Verb.PRACTICE: ButtonRoute(hosting.practice, Places.PRIVATE, throttled=True, guarded=True),
    Verb.SETTINGS: ButtonRoute(choices.open_panel, throttled=True),
    Verb.DONE: ButtonRoute(choices.close_panel),
    Verb.ABOUT: ButtonRoute(choices.explain),
    Verb.MORE: ButtonRoute(partial(choices.step, up=True), may_ask=True),
    Verb.LESS: ButtonRoute(partial(choices.step, up=False)),
    Verb.CHOOSE: ButtonRoute(choices.pick),
    Verb.SECTION: ButtonRoute(choices.open_section),
    Verb.PRESET: ButtonRoute(choices.apply_preset),
    Verb.LANGUAGE: ButtonRoute(choices.set_language, throttled=True),
    Verb.STATS: ButtonRoute(records.stats, throttled=True),
    Verb.HISTORY: ButtonRoute(history.history),
    Verb.EVENINGS: ButtonRoute(history.older_evenings),
    Verb.EVENING: ButtonRoute(history.evening),
    Verb.HANDS: ButtonRoute(history.hands_of_evening, throttled=True),
    Verb.CHART: ButtonRoute(history.chart, throttled=True),
    Verb.HAND: ButtonRoute(history.past_hand),
    Verb.NEXTGAME: ButtonRoute(next_game.call_me, Places.GROUPS),
    Verb.FORGET: ButtonRoute(about.forget, guarded=True),
    Verb.CANCEL: ButtonRoute(about.keep),
}


def _menu(place: Places) -> tuple[str, ...]:
    return tuple(name for name, route in COMMANDS.items() if place in route.places & route.menu)


GROUP_MENU, PRIVATE_MENU = _menu(Places.GROUPS), _menu(Places.PRIVATE)

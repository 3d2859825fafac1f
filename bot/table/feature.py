"""The table's commands and buttons."""

from functools import partial

from bot.core.commits import MemberLeft
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places, Throttle
from bot.table.actions import departures
from bot.table.buttons import Verb
from bot.table.handlers import (
    kicking,
    menus,
    moves,
    pacing,
    seats,
    settings,
    showing,
    tables,
    typed_moves,
)
from engine.moves import Action
from engine.table.events import Seated

_at_table = partial(CommandRoute, listed=Places.GROUPS, throttle=Throttle.REPLY, of_table=True)
_typed_move = partial(_at_table, listed=Places.NOWHERE, perishable=True)
_of_table = partial(ButtonRoute, of_table=True, guarded=True)
_move = partial(_of_table, is_move=True)

TABLES = Feature(
    commands={
        "newtable": CommandRoute(tables.new_table, Places.GROUPS, perishable=True),
        "join": _at_table(seats.join),
        "deal": _at_table(tables.deal, perishable=True, is_bare=True),
        "table": CommandRoute(tables.show_table, listed=Places.GROUPS, is_bare=True),
        "rebuy": _at_table(seats.rebuy),
        "sitout": _at_table(seats.sit_out, is_bare=True),
        "back": _at_table(seats.come_back, is_bare=True),
        "leave": _at_table(seats.leave, is_bare=True),
        "look": _typed_move(typed_moves.look, is_bare=True),
        "call": _typed_move(partial(typed_moves.stay, action=Action.CALL)),
        "bet": _typed_move(typed_moves.bet),
        "blind": _typed_move(typed_moves.bet_blind),
        "autocall": _typed_move(partial(typed_moves.auto_call, on=True)),
        "manual": _typed_move(partial(typed_moves.auto_call, on=False), is_bare=True),
        "moreseats": _at_table(settings.add_seats, listed=Places.NOWHERE, is_bare=True),
        "raise": _typed_move(typed_moves.raise_to),
        "compare": _typed_move(typed_moves.compare),
        "allin": _typed_move(partial(typed_moves.stay, action=Action.ALL_IN)),
        "fold": _typed_move(typed_moves.fold, is_bare=True),
        "time": _typed_move(pacing.add_time, is_bare=True),
        "pause": _at_table(pacing.pause, perishable=True),
        "resume": _at_table(pacing.resume, is_bare=True),
        "show": _at_table(showing.show_last_hand, is_bare=True),
        "addbot": _at_table(tables.add_computer),
        "kick": _at_table(kicking.kick),
        "unkick": _at_table(kicking.unkick, listed=Places.NOWHERE),
        "last": _at_table(pacing.last_hands),
        "close": _at_table(tables.close, is_bare=True),
    },
    buttons={
        Verb.JOIN: _of_table(seats.join),
        Verb.SIT: _of_table(seats.join),
        Verb.BUY: _of_table(seats.buy_chosen),
        Verb.MENU: _of_table(menus.open_menu, guarded=False, throttled=True),
        Verb.HOST: _of_table(menus.open_host_menu, guarded=False, throttled=True),
        Verb.END: _of_table(menus.end),
        Verb.LAST: _of_table(menus.end_later),
        Verb.WHOM: _of_table(kicking.ask_whom),
        Verb.HELP: _of_table(menus.explain, guarded=False),
        Verb.REFILL: _of_table(seats.refill),
        Verb.REBUY: _of_table(seats.rebuy),
        Verb.LEAVE: _of_table(seats.leave),
        Verb.AWAY: _of_table(seats.sit_out),
        Verb.BACK: _of_table(seats.come_back),
        Verb.DEAL: _of_table(tables.deal),
        Verb.COMPUTER: _of_table(tables.add_computer),
        Verb.MORE_SEATS: _of_table(settings.add_seats),
        Verb.KICK: _of_table(kicking.kick_chosen),
        Verb.UNKICK: _of_table(kicking.unkick_chosen),
        Verb.PAUSE: _of_table(pacing.pause),
        Verb.RESUME: _of_table(pacing.resume),
        Verb.TIME: _of_table(pacing.add_time),
        Verb.LONGER: _of_table(pacing.add_time),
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
        Verb.SHOW: ButtonRoute(showing.show_named_hand, guarded=True),
        Verb.NEW: ButtonRoute(tables.new_table, Places.GROUPS, throttled=True, guarded=True),
        Verb.SETTINGS: ButtonRoute(settings.open_panel, throttled=True),
        Verb.DONE: ButtonRoute(settings.close_panel),
        Verb.ABOUT: ButtonRoute(settings.explain),
        Verb.MORE: ButtonRoute(partial(settings.step, up=True), may_ask=True),
        Verb.LESS: ButtonRoute(partial(settings.step, up=False)),
        Verb.CHOOSE: ButtonRoute(settings.pick),
        Verb.SECTION: ButtonRoute(settings.open_section),
        Verb.PRESET: ButtonRoute(settings.apply_preset),
    },
    reactions=[(MemberLeft, departures.unseat), (Seated, departures.note_seated)],
)

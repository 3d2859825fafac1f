"""Which handler serves each command and each button."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.buttons import Verb
from bot.handlers import about, choices, hosting, kicking, moves, records, seats
from bot.handlers.request import Command, Tap
from engine.moves import Action

COMMANDS: dict[str, Callable[[Command], Awaitable[None]]] = {
    "newtable": hosting.new_table,
    "practice": hosting.practice,
    "deal": hosting.deal,
    "table": hosting.show_table,
    "addbot": hosting.add_computer,
    "close": hosting.close,
    "kick": kicking.kick,
    "join": seats.join,
    "rebuy": seats.rebuy,
    "leave": seats.leave,
    "sitout": seats.sit_out,
    "back": seats.come_back,
    "settings": choices.open_panel,
    "balance": records.balance,
    "daily": records.daily,
    "top": records.top,
    "stats": records.stats,
    "history": records.history,
    "start": about.start,
    "help": about.show_help,
    "rules": about.rules,
    "privacy": about.privacy,
    "forgetme": about.ask_to_forget,
}
ONLY_IN_GROUPS = {"newtable", "daily", "top", Verb.NEW}
ONLY_IN_PRIVATE = {"practice"}
"""These two hold buttons' verbs as well as commands' names."""
PERISHABLE = {"newtable", "practice", "deal"}
"""These start something, which nobody wants once they have waited long for a bot that was down."""
NEVER_THROTTLED = {"join", "rebuy", "leave", "sitout", "back", "deal", "kick", "close", "addbot"}
"""These take effect even for someone who sends more commands than we answer."""

TABLE_BUTTONS: dict[str, Callable[[Tap], Awaitable[None]]] = {
    Verb.JOIN: seats.join,
    Verb.REFILL: seats.refill,
    Verb.REBUY: seats.rebuy,
    Verb.LEAVE: seats.leave,
    Verb.AWAY: seats.sit_out,
    Verb.BACK: seats.come_back,
    Verb.DEAL: hosting.deal,
    Verb.COMPUTER: hosting.add_computer,
    Verb.KICK: kicking.kick_chosen,
    Verb.LOOK: moves.look,
    Verb.FOLD: moves.fold,
    Verb.AUTO: moves.auto_call,
    Verb.MANUAL: moves.stop_auto_call,
    Verb.CARDS: moves.cards,
    **{action: partial(moves.take_turn, action=action) for action in Action if action.needs_turn},
}
"""Buttons whose first argument is a table's id."""

CHAT_BUTTONS: dict[str, Callable[[Tap], Awaitable[None]]] = {
    Verb.NEW: hosting.new_table,
    Verb.PRACTICE: hosting.practice,
    Verb.SETTINGS: choices.open_panel,
    Verb.DONE: choices.close_panel,
    Verb.ABOUT: choices.explain,
    Verb.MORE: partial(choices.step, up=True),
    Verb.LESS: partial(choices.step, up=False),
    Verb.PRESET: choices.apply_preset,
    Verb.LANGUAGE: choices.set_language,
    Verb.STATS: records.stats,
    Verb.HISTORY: records.history,
    Verb.HAND: records.past_hand,
    Verb.FORGET: about.forget,
    Verb.CANCEL: about.keep,
}
THROTTLED_BUTTONS = {Verb.NEW, Verb.PRACTICE, Verb.SETTINGS, Verb.STATS, Verb.LANGUAGE}
"""These post a new message or a new menu."""

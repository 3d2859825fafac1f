"""A table's rules in words: in full for /rules, and in short for the lobby and /settings."""

from markupsafe import Markup

from bot.layout.screen import Screen, lines, paragraphs
from bot.locales import Words
from bot.table.screens.phrases import kind_name
from engine.ranking import Kind
from engine.rules import Rules
from engine.settlement import BONUS_ANTES
from engine.table.setup import SHEET, Setup

HOUSE_RULES = tuple(name for name in SHEET if name not in ("cap", "bet_limit"))
"""The lobby gives those two whatever they are."""


def house_rules(words: Words, setup: Setup) -> list[str]:
    """The ways in which a table's rules differ from the rule sheet's."""
    choices, values = setup.choices, setup.values
    return [
        words.text(f"house-rule.{rule}", value=values[rule], count=choices[rule])
        for rule in HOUSE_RULES
        if choices[rule] != SHEET[rule]
    ]


def rules_screen(words: Words, setup: Setup) -> Screen:
    rules = setup.rules
    parts = _play(words, rules), _hands(words, rules), _bonus(words, rules), _table(words, setup)
    return Screen(paragraphs(*parts))


def _play(words: Words, rules: Rules) -> Markup:
    blind, seen, fee = rules.min_bet, 2 * rules.min_bet, rules.compare_fee
    return lines(
        words.html("rules-play", ante=rules.ante, blind=blind, seen=seen, cap=rules.cap),
        words.html("rules-compare-price", count=fee, blind=fee * blind, seen=fee * seen),
        words.html("rules-tie.suits" if rules.suit_ties else "rules-tie.challenger"),
        words.html("rules-compare", round=rules.compare_from) if rules.compare_from > 1 else None,
        words.html("rules-blind", count=rules.blind_rounds) if rules.blind_rounds else None,
        words.html("rules-end", count=rules.bet_limit),
    )


def _hands(words: Words, rules: Rules) -> Markup:
    ranking = rules.ranking
    plain = (kind for kind in reversed(ranking.kinds) if kind is not Kind.SPECIAL)
    return lines(
        words.html("rules-hands"),
        *(words.html(f"rules-hands.{kind.name.lower()}") for kind in plain),
        words.html(f"rules-special.{ranking.special}"),
        words.html(f"rules-a23.{ranking.a23}"),
    )


def _bonus(words: Words, rules: Rules) -> Markup:
    if not rules.bonus:
        return words.html("rules-no-bonus")
    paid = [kind for kind in BONUS_ANTES if kind in rules.ranking.kinds]
    return lines(
        words.html("rules-bonus"),
        *(f"• {kind_name(words, kind)} · {BONUS_ANTES[kind] * rules.ante:,}" for kind in paid),
    )


def _table(words: Words, setup: Setup) -> Markup:
    stacks = {"least": setup.min_buy_in, "short": setup.min_stack}
    return lines(
        words.html("rules-table", seats=setup.rules.seats, seconds=setup.turn_seconds, **stacks),
        words.html("rules-rotation", count=setup.rotate_every) if setup.rotate_every else None,
    )

"""A table's rules in words: in full for /rules, and in short for the lobby and /settings."""

from dataclasses import replace

from markupsafe import Markup

from bot.layout.screen import Screen, dotted, lines, paragraphs
from bot.locales import Words
from bot.table.screens.phrases import kind_name
from engine.ranking import Kind
from engine.rules import Rules
from engine.settings import Switch
from engine.settlement import BONUS_ANTES
from engine.table.setup import CHOICES, SHEET, Setup

HOUSE_RULES = tuple(SHEET)


def house_rules(words: Words, setup: Setup) -> list[str]:
    """The ways in which a table's rules differ from the rule sheet's."""
    choices, values = setup.choices, setup.values
    return [
        words.text(f"house-rule.{rule}", value=values[rule], count=choices[rule])
        for rule in HOUSE_RULES
        if choices[rule] != SHEET[rule]
    ]


def choice_label(words: Words, setup: Setup, choice: str) -> str:
    """A setting and its value, as on its button."""
    value = setup.values[choice]
    text = words.text(f"choice.{choice}", value=value, count=setup.choices[choice])
    return f"{'✅' if value else '⬜'} {text}" if isinstance(CHOICES[choice], Switch) else text


def changes(words: Words, before: Setup, after: Setup) -> list[str]:
    """Each setting that differs. A cap that only follows the ante is no change."""
    if before == after:
        return []
    old, new = before.choices, after.choices
    return [choice_label(words, after, name) for name in CHOICES if old[name] != new[name]]


def rules_screen(
    words: Words, setup: Setup, playing: Rules | None = None, title: str | None = None
) -> Screen:
    """`playing` are the running hand's rules, and `title` names a table in another chat."""
    now = replace(setup, rules=playing or setup.rules)
    rules, coming = now.rules, dotted(*changes(words, now, setup))
    return Screen(
        paragraphs(
            words.html("rules-of", title=title) if title else None,
            *(part(words, rules) for part in (_play, _hands, _bonus)),
            _table(words, now),
            words.html("rules-next", rules=coming) if coming else None,
        )
    )


def _play(words: Words, rules: Rules) -> Markup:
    blind, seen, fee = rules.min_bet, 2 * rules.min_bet, rules.compare_fee
    return lines(
        words.html("rules-play", ante=rules.ante, blind=blind, seen=seen, cap=rules.cap),
        words.html("rules-compare-price", count=fee, blind=fee * blind, seen=fee * seen),
        words.html("rules-tie.suits" if rules.suit_ties else "rules-tie.challenger"),
        words.html("rules-compare", round=rules.compare_from) if rules.compare_from > 1 else None,
        words.html("rules-blind", count=rules.blind_rounds) if rules.blind_rounds else None,
        words.html("rules-open-showdown") if rules.open_showdown else None,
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

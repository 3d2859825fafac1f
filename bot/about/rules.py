"""/rules: the game for someone who has never played, by one table's rules."""

from dataclasses import replace

from markupsafe import Markup

from bot.layout.screen import Screen, dotted, folded, lines, paragraphs
from bot.locales import Words
from bot.table.screens.phrases import kind_name
from bot.table.screens.ranking import best_to_worst
from bot.table.screens.rules import changes
from engine.rules import Rules
from engine.settlement import BONUS_ANTES
from engine.table.setup import Setup


def rules_screen(
    words: Words, setup: Setup, playing: Rules | None = None, title: str | None = None
) -> Screen:
    """`playing` are the running hand's rules, and `title` names a table in another chat."""
    now = replace(setup, rules=playing or setup.rules)
    rules, coming = now.rules, dotted(*changes(words, now, setup))
    return Screen(
        paragraphs(
            words.html("rules-of", title=title) if title else None,
            words.html("rules-aim", ante=rules.ante),
            _looking(words, rules),
            _moves(words, rules),
            best_to_worst(words, rules),
            folded(_details(words, now)),
            words.html("rules-next", rules=coming) if coming else None,
        )
    )


def _looking(words: Words, rules: Rules) -> Markup:
    wait = words.html("rules-blind", count=rules.blind_rounds) if rules.blind_rounds else None
    return lines(words.html("rules-look"), wait)


def _moves(words: Words, rules: Rules) -> Markup:
    tie = words.text("rules-tie.suits" if rules.suit_ties else "rules-tie.challenger")
    return lines(
        words.html("rules-call", blind=rules.min_bet, seen=2 * rules.min_bet),
        words.html("rules-raise", blind=rules.max_stake, seen=2 * rules.max_stake),
        words.html("rules-compare-price", count=rules.compare_fee, tie=tie),
        words.html("rules-fold"),
    )


def _details(words: Words, setup: Setup) -> Markup:
    rules, ranking = setup.rules, setup.rules.ranking
    paid = (
        f"{kind_name(words, kind)} {antes * rules.ante:,}"
        for kind, antes in BONUS_ANTES.items()
        if kind in ranking.kinds
    )
    stacks = {"least": setup.min_buy_in, "short": setup.min_stack}
    return lines(
        words.html("rules-details"),
        words.html(f"rules-special.{ranking.special}"),
        words.html(f"rules-a23.{ranking.a23}"),
        words.html("rules-bonus", kinds=dotted(*paid))
        if rules.bonus
        else words.html("rules-no-bonus"),
        words.html("rules-all-in"),
        words.html("rules-compare", round=rules.compare_from) if rules.compare_from > 1 else None,
        words.html("rules-open-showdown") if rules.open_showdown else None,
        words.html("rules-end", count=rules.bet_limit),
        words.html("rules-table", seats=rules.seats, seconds=setup.turn_seconds, **stacks),
        words.html("rules-rotation", count=setup.rotate_every) if setup.rotate_every else None,
    )

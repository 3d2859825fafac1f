"""复盘: how a hand ended, a verdict on each decision that mattered, and a tip for next time."""

from markupsafe import Markup

from bot.layout.buttons import button
from bot.layout.screen import Screen, bold, lines, paragraphs
from bot.locales import Words
from bot.table.buttons import Verb
from bot.table.screens import phrases
from bot.table.screens.scene import PastHand
from engine.computer.coach import Lesson, Why, review
from engine.moves import Action

_NOT_BY_PRICE = (Why.HASTY_COMPARE, Why.STAYED_BLIND, Why.FOLDED_BLIND, Why.BLIND_GAMBLE)
"""These reasons do not rest on the chance that the price asks for, so it is left out."""


def review_screen(words: Words, hand: PastHand, held: int | None = None) -> Screen:
    """`held` is the id of a table that waits for the reader."""
    lessons, tip = review(hand.deal.hand)
    names = phrases.seat_names(hand.deal, hand.names)
    told = [lesson_text(words, lesson, names[lesson.facts.rival]) for lesson in lessons]
    text = paragraphs(
        _ending(words, hand),
        *(told or [words.html("review.nothing")]),
        words.html("review.next", tip=words.text(f"review-tip.{tip}")),
    )
    resume = [] if held is None else [button(words, Verb.RESUME, held, style="success")]
    return Screen(text, [resume])


def _ending(words: Words, hand: PastHand) -> Markup:
    """Cards that the player never looked at are left out: no decision was made on them."""
    deal, view = hand.deal, hand.deal.hand
    assert deal.settlement
    assert view.seat is not None
    cards = view.own_cards if view.betting.players[view.seat].seen else None
    return lines(
        words.html("review.heading", number=deal.number),
        phrases.verdict(words, deal, hand.names),
        words.html("your-gain", gain=phrases.signed(deal.settlement.net[view.seat])),
        phrases.described(words, cards, view.betting.rules) if cards else None,
    )


def lesson_text(words: Words, lesson: Lesson, rival: str) -> Markup:
    before, played, facts, why = lesson
    player, action = before.players[played.move.seat], played.move.action
    verb = "bet" if action is Action.CALL and not before.opened else action
    heading = words.text(
        "review.seen" if player.seen else "review.blind",
        verdict=words.text(f"review-verdict.{why.verdict}"),
        round=player.round,
        move=words.text(f"review-made.{verb}", price=played.price),
    )
    odds = "review.needed-short" if facts.price == player.stack else "review.needed"
    needed = words.text(odds, price=facts.price, pot=facts.prize, percent=facts.needed)
    return lines(
        bold(heading),
        words.text(f"review-sign.{facts.sign}", name=rival),
        words.text("review.chance", percent=facts.chance),
        None if why in _NOT_BY_PRICE else needed,
        words.text(f"review-why.{why.key}"),
        words.text("review.cost", chips=lesson.cost) if lesson.cost else None,
    )

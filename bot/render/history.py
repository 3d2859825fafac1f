"""/history: the latest hands, and one hand move by move."""

from collections.abc import Sequence

from bot.buttons import Verb, pack
from bot.locales import Words
from bot.render import phrases
from bot.render.keyboards import button
from bot.render.phrases import signed
from bot.render.scene import PastHand
from bot.render.screen import Button, Screen, dotted, lines, paragraphs

MAX_MOVES = 48
"""So many always fit in a message. A longer hand loses its middle."""


def history_screen(words: Words, hands: Sequence[PastHand]) -> Screen:
    if not hands:
        return Screen(words.html("history-empty"))
    rows = [[Button(_summary(words, hand), pack(Verb.HAND, hand.id))] for hand in hands]
    return Screen(words.html("history-heading"), rows)


def past_hand_screen(words: Words, hand: PastHand) -> Screen:
    deal, betting = hand.deal, hand.deal.hand.betting
    assert deal.settlement
    names = phrases.seat_names(deal, hand.names)
    moves = phrases.moves(words, betting, names)
    if len(moves) > MAX_MOVES:
        skipped = words.text("moves-left-out", count=len(moves) - MAX_MOVES)
        moves[MAX_MOVES // 2 : -MAX_MOVES // 2] = [skipped]
    heading = dotted(
        words.html("hand-heading", number=deal.number),
        words.text("ante", ante=betting.rules.ante),
        words.text("dealer", name=names[betting.dealer]),
    )
    result = lines(
        phrases.verdict(words, deal, hand.names), phrases.cards_on_show(words, deal, hand.names)
    )
    gains = (f"{name} {signed(net)}" for name, net in zip(names, deal.settlement.net, strict=True))
    html = paragraphs(heading, lines(*moves), result, lines(*gains))
    return Screen(html, [[button(words, Verb.HISTORY)]])


def _summary(words: Words, hand: PastHand) -> str:
    deal, paid = hand.deal, hand.deal.settlement
    assert paid
    winner = hand.names[deal.players[paid.winner]]
    summary = words.text("history-entry", number=deal.number, name=winner, pot=paid.pot)
    return summary if deal.hand.seat is None else f"{summary} · {signed(paid.net[deal.hand.seat])}"

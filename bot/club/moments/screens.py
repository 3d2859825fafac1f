"""A hand's picture, and its caption."""

from bot.layout.names import Names
from bot.layout.screen import Screen, dotted, lines
from bot.locales import Words
from bot.pictures import moment_picture
from bot.pictures.moment import MAX_HANDS
from bot.table.screens import phrases
from engine.evening.moments import RARE_KINDS, Moment
from engine.table.views import DealView


def moment_screen(words: Words, deal: DealView, names: Names, moment: Moment) -> Screen:
    """The caption of a hand's picture, which names the cards in the picture's order."""
    hand, rules = deal.hand, deal.hand.betting.rules
    pictured = (
        dotted(names[deal.players[seat]], phrases.described(words, cards, rules))
        for seat in _pictured(deal)
        if (cards := hand.cards[seat])
    )
    heading = words.html(f"moment.{moment}", number=deal.number)
    return Screen(lines(heading, phrases.verdict(words, deal, names), *pictured))


def picture_of(deal: DealView) -> bytes:
    """`deal` must be an onlooker's view."""
    hands = [tuple(sorted(deal.hand.cards[seat] or (), reverse=True)) for seat in _pictured(deal)]
    return moment_picture(hands, deal.hand.betting.pot)


def _pictured(deal: DealView) -> list[int]:
    """The seats whose cards are drawn: the winner, the rare ones, and then the beaten."""
    assert deal.settlement
    winner, ranking = deal.settlement.winner, deal.hand.betting.rules.ranking
    met = deal.hand.betting.last_beaten
    kinds = {s: ranking.strength(cards).kind for s, cards in enumerate(deal.hand.cards) if cards}
    return sorted(kinds, key=lambda s: (s != winner, kinds[s] not in RARE_KINDS, s not in met))[
        :MAX_HANDS
    ]

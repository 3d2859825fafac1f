"""/history: past evenings, the hands of one, and one hand move by move."""

from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo

from markupsafe import Markup
from telegram.constants import MessageLimit

from bot.club.dates import day_name, when
from bot.club.evenings.buttons import EveningVerb
from bot.club.evenings.scorecard import scorecard_text
from bot.layout.buttons import button, pack
from bot.layout.names import names_of, title_of
from bot.layout.screen import (
    Button,
    Row,
    Screen,
    bold,
    dotted,
    in_rows,
    lines,
    paragraphs,
    visible_length,
)
from bot.locales import Words
from bot.table.screens import phrases
from bot.table.screens.phrases import signed
from bot.table.screens.scene import PastHand
from engine.table.money import PlayerId, is_computer
from storage.history.scorecards import Scorecard

EVENINGS_A_PAGE = 6
HANDS_A_PAGE = 8
LATEST_HANDS = 3
MAX_MOVES = 48
"""A longer hand loses its middle, and so does one whose names leave no room for so many."""


def history_screen(
    words: Words,
    cards: Sequence[Scorecard],
    reader: PlayerId | None,
    latest: Sequence[PastHand] = (),
    *,
    is_first_page: bool = True,
) -> Screen:
    """A page of evenings, and the `latest` hands of one table. Any further card means more pages.

    Telegram puts the times of the text in the reader's own zone. A button has the group's day.
    """
    if not cards:
        return Screen(words.html("history-empty"))
    page = cards[:EVENINGS_A_PAGE]
    entries = (_entry(words, card, reader) for card in page)
    evenings = (
        Button(_label(words, card), pack(EveningVerb.EVENING, card.evening.id, 0)) for card in page
    )
    paging = (
        [] if is_first_page else [Button(words.text("button.newest"), pack(EveningVerb.HISTORY))]
    )
    if len(cards) > len(page):
        paging.append(
            Button(words.text("button.older"), pack(EveningVerb.EVENINGS, page[-1].evening.id))
        )
    hands = (
        lines(words.html("history-latest"), _when_and_where(words, latest[0], cards[0].zone))
        if latest
        else None
    )
    return Screen(
        paragraphs(words.html("history-heading"), *entries, hands),
        [*in_rows(evenings, 2), paging, *_hand_rows(words, latest)],
    )


def evening_screen(
    words: Words, card: Scorecard, hands: Sequence[PastHand], up_to: int, *, is_open: bool
) -> Screen:
    """An evening's scorecard, over its hands from number `up_to` down."""
    evening, paging = card.evening, []
    if up_to < evening.scores.hands:
        newer = pack(EveningVerb.EVENING, evening.id, up_to + HANDS_A_PAGE)
        paging.append(Button(words.text("button.newer"), newer))
    if up_to > HANDS_A_PAGE:
        older = pack(EveningVerb.EVENING, evening.id, up_to - HANDS_A_PAGE)
        paging.append(Button(words.text("button.older"), older))
    last_row = [button(words, EveningVerb.HISTORY), button(words, EveningVerb.CHART, evening.id)]
    text = scorecard_text(words, card, is_open=is_open)
    return Screen(text, [*_hand_rows(words, hands), paging, last_row])


def past_hand_screen(words: Words, hand: PastHand) -> Screen:
    deal, betting = hand.deal, hand.deal.hand.betting
    assert deal.settlement
    names = phrases.seat_names(deal, hand.names)
    moves = phrases.moves(words, betting, names, deal.timed_out)
    heading = dotted(
        words.html("hand-heading", number=deal.number),
        words.text("ante", ante=betting.rules.ante),
        words.text("dealer", name=names[betting.dealer]),
    )
    result = lines(
        phrases.verdict(words, deal, hand.names), phrases.cards_on_show(words, deal, hand.names)
    )
    gains = (f"{name} {signed(net)}" for name, net in zip(names, deal.settlement.net, strict=True))
    head, foot = lines(heading, _when_and_where(words, hand)), paragraphs(result, lines(*gains))
    pages = (
        paragraphs(head, _first_and_last(words, moves, most), foot)
        for most in range(MAX_MOVES, 0, -2)
    )
    html = next(page for page in pages if visible_length(page) <= MessageLimit.MAX_TEXT_LENGTH)
    evening = button(words, EveningVerb.EVENING, hand.table_id, deal.number)
    return Screen(html, [[button(words, EveningVerb.HISTORY), evening]])


def _first_and_last(words: Words, moves: list[str], most: int) -> Markup:
    if len(moves) <= most:
        return lines(*moves)
    skipped = words.text("moves-left-out", count=len(moves) - most)
    return lines(*moves[: most // 2], skipped, *moves[-most // 2 :])


def _label(words: Words, card: Scorecard) -> str:
    day = day_name(words, datetime.fromtimestamp(card.evening.began_at, card.zone))
    return f"{day} · {words.text('hands-played', count=card.evening.scores.hands)}"


def _entry(words: Words, card: Scorecard, reader: PlayerId | None) -> Markup:
    scores, names = card.evening.scores, names_of(card.people, words)
    leader = min(scores.standings, key=is_computer)  # A crown is for people.
    best = scores.players[leader].net
    own = scores.players[reader].net if reader and (reader != leader or best <= 0) else None
    return lines(
        dotted(bold(when(words, card.evening.began_at, card.zone)), title_of(card.group, words)),
        dotted(
            words.text("hands-played", count=scores.hands),
            f"👑 {names[leader]} {signed(best)}" if best > 0 else None,
            None if own is None else words.text("history-own", gain=signed(own)),
        ),
    )


def _when_and_where(words: Words, hand: PastHand, zone: tzinfo = UTC) -> Markup:
    return dotted(when(words, hand.at, zone), hand.title)


def _hand_rows(words: Words, hands: Sequence[PastHand]) -> list[Row]:
    return [[Button(_summary(words, hand), pack(EveningVerb.HAND, hand.id))] for hand in hands]


def _summary(words: Words, hand: PastHand) -> str:
    deal, paid = hand.deal, hand.deal.settlement
    assert paid
    winner = hand.names[deal.players[paid.winner]]
    summary = words.text("history-entry", number=deal.number, name=winner, pot=paid.pot)
    return summary if deal.hand.seat is None else f"{summary} · {signed(paid.net[deal.hand.seat])}"

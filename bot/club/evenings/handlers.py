"""/score and /history: tonight's standings, past evenings, and their hands."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.club.evenings.scorecard import (
    score_pop_up,
    scorecard_caption,
    scorecard_picture,
    scorecard_text,
)
from bot.club.evenings.screens import (
    EVENINGS_A_PAGE,
    HANDS_A_PAGE,
    LATEST_HANDS,
    evening_screen,
    history_screen,
    past_hand_screen,
)
from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.layout.names import title_of
from bot.layout.screen import Screen
from bot.table.screens.scene import PastHand, past_of
from engine.refusal import Reason, Refusal
from storage.core import people
from storage.db.database import Transaction
from storage.history import evenings, hands, scorecards
from storage.history.evenings import Evening
from storage.history.hands import StoredHand


async def score(command: Command) -> None:
    """The table's evening, or with no table the last one."""
    room = command.table_room

    def read(tx: Transaction) -> Screen:
        latest = [evenings.get(tx, room.id)] if room else _evenings(tx, command, 1)
        if not latest or latest[0] is None:
            raise Declined("score-empty")
        card = scorecards.of(tx, latest[0])
        return Screen(scorecard_text(command.words, card, is_open=_is_open(command, card.evening)))

    command.show(await command.services.database.read(read))


async def score_in_short(tap: Tap) -> None:
    def read(tx: Transaction) -> str:
        evening, sender = evenings.get(tx, tap.room.id), tap.sender
        if evening is None:
            raise Declined("score-empty")
        reader = tap.room.player_of(sender.user_id) if sender else None
        return score_pop_up(tap.own_words, scorecards.of(tx, evening), reader)

    tap.say(await tap.services.database.read(read), pop_up=True)


async def history(request: Request) -> None:
    def read(tx: Transaction) -> Screen:
        cards = [scorecards.of(tx, e) for e in _evenings(tx, request, EVENINGS_A_PAGE + 1)]
        latest = _viewed(tx, request, _latest_hands(tx, request))
        return history_screen(request.words, cards, _reader(tx, request), latest)

    request.turn_page(await request.services.database.read(read))


async def older_evenings(tap: Tap) -> None:
    def read(tx: Transaction) -> Screen:
        older = _evenings(tx, tap, EVENINGS_A_PAGE + 1, before=tap.number(0))
        if not older:
            raise Refusal(Reason.OUT_OF_DATE)
        cards = [scorecards.of(tx, evening) for evening in older]
        return history_screen(tap.words, cards, _reader(tx, tap), is_first_page=False)

    tap.turn_page(await tap.services.database.read(read))


async def evening(tap: Tap) -> None:
    tap.turn_page(await tap.services.database.read(partial(_evening_page, tap, tap.number(1))))


async def hands_of_evening(tap: Tap) -> None:
    """From a scorecard, which stays as it is."""
    tap.show(await tap.services.database.read(partial(_evening_page, tap, 0)))


async def chart(tap: Tap) -> None:
    def read(tx: Transaction) -> tuple[Screen, Callable[[], bytes]]:
        found = _readable(tx, tap, tap.number(0))
        card, course = scorecards.of(tx, found), evenings.course(tx, found)
        caption = scorecard_caption(tap.words, card, is_open=_is_open(tap, found))
        return Screen(caption), partial(scorecard_picture, found.scores, course)

    screen, draw = await tap.services.database.read(read)
    tap.show(screen, draw=draw)


async def past_hand(tap: Tap) -> None:
    def read(tx: Transaction) -> PastHand:
        hand = hands.get(tx, tap.number(0))
        if hand is None:
            raise Refusal(Reason.OUT_OF_DATE)
        _readable(tx, tap, hand.table_id)
        return _viewed(tx, tap, [hand])[0]

    tap.turn_page(past_hand_screen(tap.words, await tap.services.database.read(read)))


def _evening_page(tap: Tap, number: int, tx: Transaction) -> Screen:
    """The page that holds hand `number`, or with 0 the latest hands."""
    found = _readable(tx, tap, tap.number(0))
    newer = found.scores.hands - number if 0 < number < found.scores.hands else 0
    up_to = found.scores.hands - newer // HANDS_A_PAGE * HANDS_A_PAGE
    page = _viewed(tx, tap, hands.latest_at_table(tx, found.id, up_to, HANDS_A_PAGE))
    card = scorecards.of(tx, found)
    return evening_screen(tap.words, card, page, up_to, is_open=_is_open(tap, found))


def _reader(tx: Transaction, request: Request) -> int | None:
    """Whose eyes a reply is for. In a group, that is always an onlooker's."""
    person = people.find(tx, request.place.chat_id) if request.is_private else None
    return person.id if person else None


def _group_id(request: Request) -> int | None:
    return request.group.id if request.group and not request.is_private else None


def _readable(tx: Transaction, request: Request, table_id: int) -> Evening:
    """An evening of the group that asks, or in private one at which the reader played."""
    found = evenings.get(tx, table_id)
    if found and (
        found.group_id == _group_id(request) or _reader(tx, request) in found.scores.players
    ):
        return found
    raise Refusal(Reason.OUT_OF_DATE)


def _evenings(
    tx: Transaction, request: Request, most: int, before: int | None = None
) -> list[Evening]:
    if reader := _reader(tx, request):
        return evenings.latest_of_person(tx, reader, most, before)
    group_id = _group_id(request)
    return evenings.latest_in_group(tx, group_id, most, before) if group_id else []


def _latest_hands(tx: Transaction, request: Request) -> list[StoredHand]:
    """The very latest hand, and those before it at the same table."""
    if reader := _reader(tx, request):
        latest = hands.latest_of_person(tx, reader, LATEST_HANDS)
    else:
        group_id = _group_id(request)
        latest = hands.latest_in_group(tx, group_id, LATEST_HANDS) if group_id else []
    return [hand for hand in latest if hand.table_id == latest[0].table_id]


def _viewed(tx: Transaction, request: Request, stored: Sequence[StoredHand]) -> list[PastHand]:
    """Hands of one table, under the names that its scorecard gives."""
    found = evenings.get(tx, stored[0].table_id) if stored else None
    if found is None:
        return []
    card, reader = scorecards.of(tx, found), _reader(tx, request)
    known, title = (
        {person.id: person for person in card.people},
        title_of(card.group, request.words),
    )
    return [past_of(hand, known, request.words, reader, title) for hand in stored]


def _is_open(request: Request, found: Evening) -> bool:
    room = request.services.croupier.rooms.get(found.id)
    return room is not None and not room.table.closed

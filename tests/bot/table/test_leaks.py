"""Change the cards that a viewer may not know, and all that is drawn for them stays the same."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import select

from bot.club.evenings import screens as history
from bot.layout.screen import MAX_TOAST, length
from bot.locales import LANGUAGES, words
from bot.pictures import hand_picture
from bot.practice import review
from bot.sandbox.markup import parse_html
from bot.table.screens import private, table
from bot.table.screens.guidance import help_pop_up
from bot.table.screens.phrases import Deadline
from bot.table.screens.scene import past_of, scene_of
from engine import DECK, Action, Hand, Record, Rules, Status, settle
from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.table.setup import Setup
from engine.table.state import Deal, Seat, Table
from storage.club import records
from storage.core import groups, people
from storage.core.groups import Group
from storage.core.people import Person, Profile
from storage.db.database import open_database
from storage.history import hands, tallies
from storage.history.evenings import Evening
from storage.history.hands import StoredHand
from storage.history.scorecards import Scorecard
from storage.tables import rooms
from storage.tables.rooms import Room
from tests.random_play import last_compared, random_hand

DEADLINE = Deadline(1_800_000_000, 45)


def known_to(hand, viewer):
    """The seats whose cards a viewer may know, worked out afresh from the rules."""
    betting, outcome = hand.betting, hand.outcome
    known = {outcome.winner} if outcome and outcome.ending != "fold" else set()
    if known and betting.rules.open_showdown:
        known |= last_compared(hand)
    known |= hand.showed
    if viewer is None:
        return known
    player = betting.players[viewer]
    folded_blind = player.status is Status.FOLDED and not player.seen
    if player.seen or (outcome and not folded_blind):
        known.add(viewer)
    met = {seat for pair in hand.meetings if viewer in pair for seat in pair} - {viewer}
    return known | met if outcome else known


def twin_of(hand, viewer, rng, known=None):
    """The same hand with other cards wherever the viewer cannot know, if one can be found."""
    public, record = known_to(hand, viewer), Record.of(hand)
    known = public if known is None else known
    spare = [card for card in DECK if not any(card in hand.cards[seat] for seat in known)]
    for _ in range(60):
        drawn = iter(rng.sample(spare, 3 * (len(hand.cards) - len(known))))
        cards = tuple(
            held if seat in known else (next(drawn), next(drawn), next(drawn))
            for seat, held in enumerate(hand.cards)
        )
        twin = replace(record.start, cards=cards)
        for played in hand.betting.history:
            twin = twin.play(played.move)
            if twin.betting.history[-1] != played:
                break
        twin = replace(twin, showed=hand.showed)
        is_alike = twin.betting == hand.betting and known_to(twin, viewer) == public
        if is_alike and deal_of(twin).settlement == deal_of(hand).settlement and twin != hand:
            return twin
    return None


def deal_of(hand):
    wallets = (0,) * len(hand.cards)
    paid = settle(hand, wallets) if hand.outcome else None
    return Deal(1, tuple(range(1, len(wallets) + 1)), hand, 45, frozenset(), wallets, paid)


def room_of(hand, language, name="Player"):
    deal = deal_of(hand)
    seats = tuple(Seat(p, hand.betting.players[p - 1].stack) for p in deal.players)
    state = Table(1, Setup(hand.betting.rules, 45), seats)
    state = replace(state, last=deal) if hand.outcome else replace(state, running=deal)
    present = {player: Person(player, player, name, None) for player in deal.players}
    return Room(1, Group(1, -1, None, "Group", language, {}, False), None, state, present)


def scorecard_of(room):
    evening = Evening(1, 1, 0, 60, 1, None, Scores().after(Finished.of(room.table.last)))
    return Scorecard(evening, room.group, list(room.people.values()), {})


def past_in(room, player):
    deal = room.table.last
    stored = StoredHand(1, 1, 1, 1, 0, list(deal.players), Record.of(deal.hand).to_json())
    return past_of(stored, room.people, words(room.group.language), player)


def everything_drawn(room, viewer):
    player = None if viewer is None else viewer + 1
    scene, deal = scene_of(room, player), room.table.running or room.table.last
    viewed, drawn = scene.deal(1), [private.cards_pop_up(scene), help_pop_up(scene)]
    if player is None:
        drawn.append(table.table_screen(scene, table.Notices(DEADLINE)))
        drawn.append(table.farewell(scene, with_result=True))
    else:
        drawn += [private.cards_screen(scene, viewed), hand_picture(viewed.hand.own_cards)]
        if viewed.hand.own_cards:
            drawn.append(private.look_pop_up(scene, viewed))
        if deal.to_act == player:
            drawn.append(private.prompt_screen(scene, DEADLINE))
    if deal.settlement:
        past, card = past_in(room, player), scorecard_of(room)
        drawn.append(history.history_screen(scene.words, [card], None, [past]))
        drawn.append(history.past_hand_screen(scene.words, past))
    return drawn


@pytest.mark.parametrize("seed", range(3))
def test_messages_pictures_and_history_depend_only_on_what_the_viewer_may_know(seed):
    rng, compared = Random(seed), 0
    for _ in range(20):
        states, language = random_hand(rng), rng.choice(LANGUAGES)
        for hand in (rng.choice(states), states[-1]):
            for viewer in (None, *range(len(hand.cards))):
                if twin := twin_of(hand, viewer, rng):
                    drawn = [everything_drawn(room_of(h, language), viewer) for h in (hand, twin)]
                    assert drawn[0] == drawn[1]
                    compared += 1
    assert compared > 100


def test_a_review_depends_on_no_card_but_those_that_the_player_had_looked_at():
    """Not even on those that the end of the hand showed."""
    rng, compared = Random(0), Counter()
    for _ in range(60):
        hand, language = random_hand(rng)[-1], rng.choice(LANGUAGES)
        seat = rng.randrange(len(hand.cards))
        seen = hand.betting.players[seat].seen
        if twin := twin_of(hand, seat, rng, known={seat} if seen else set()):
            pasts = (past_in(room_of(each, language), seat + 1) for each in (hand, twin))
            real, other = (review.review_screen(words(language), past) for past in pasts)
            assert real == other
            compared[seen] += "%" in real.html
    assert min(compared[True], compared[False]) >= 5


async def test_statistics_depend_only_on_what_everyone_saw(database_url):
    rng = Random(0)
    finished = [random_hand(rng)[-1] for _ in range(30)]
    pairs = [(hand, twin) for hand in finished if (twin := twin_of(hand, None, rng))]

    def drawn_after(tx, chat_id, played):
        group = groups.add(tx, chat_id)
        everyone = [people.meet(tx, Profile(user, "Player", None)) for user in range(1, 13)]
        for hand in played:
            room = rooms.create(tx, group, None, Table(None, Setup(Rules(), 45)))
            hands.add(tx, room, deal_of(hand), now=1e9)
        seen = [tallies.ranking(tx, group.id, None), records.of_group(tx, group.id)]
        for person in everyone:
            seen += [
                tallies.totals(tx, group.id, person.id),
                records.rivals_of(tx, group.id, person.id),
            ]
        bests = select(records.bests).filter_by(group_id=group.id)
        return seen + sorted(row[1:] for row in tx.execute(bests))

    async with open_database(database_url) as database:
        real = await database.write(lambda tx: drawn_after(tx, -1, [hand for hand, _ in pairs]))
        other = await database.write(lambda tx: drawn_after(tx, -2, [twin for _, twin in pairs]))
    assert len(pairs) > 15
    assert real == other


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["😀" * 64, "#" * 64, "👨\u200d👩\u200d👧" * 12], ids=range(3))
def test_the_longest_hand_with_the_longest_names_fits_telegrams_limits(language, name):
    seats = 12
    rules = Rules(ante=10**6, bet_limit=50, seats=seats)
    first = hand = Hand.deal(rules, 0, [10**10] * seats, Random(0).sample(DECK, 3 * seats))
    while hand.outcome is None:
        moves = {move.action: move for move in hand.betting.legal_moves(hand.betting.turn)}
        hand = hand.play(moves.get(Action.CALL) or moves[Action.COMPARE])
    room = room_of(replace(hand, showed=frozenset(range(seats))), language, name)
    pop_up, _, cards, _, _, _, page = everything_drawn(room, 0)
    assert length(pop_up) <= MAX_TOAST
    assert all(str(card) in pop_up for held in hand.cards for card in held)
    assert length(parse_html(cards.html).plain) <= 1024
    tables = [everything_drawn(each, None)[2] for each in (room, room_of(first, language, name))]
    for screen in (page, *tables):
        assert length(parse_html(screen.html).plain) <= 4096
        assert sum(map(len, screen.rows)) <= 100

from engine import parse_cards, view
from engine.table import dealing, seating
from engine.table.state import Turn
from engine.table.views import DealView, TableView, view_table
from tests.engine.table.evening import PLAIN_HANDS, deal, full_table, play, table_of, win

FIRST, SECOND, THIRD = map(parse_cards, PLAIN_HANDS[:3])


def test_a_view_has_all_that_is_public():
    table = play(deal(win(deal(full_table(waiting=1)), 2)), "1 call")
    table = seating.close(table)
    running, last = table.running, table.last
    assert view_table(table) == TableView(
        in_charge=[1],
        setup=table.setup,
        seats=table.seats,
        waiting=table.waiting,
        short=frozenset(),
        running=DealView(
            Turn(2, 1),
            running.players,
            view(running.hand),
            None,
            set(),
            {},
            set(),
            (),
            45,
            45,
            (),
            set(running.players),
        ),
        last=DealView(
            last.turn, last.players, view(last.hand), last.settlement, set(), {}, set(), (), 0, 45
        ),
        gains=table.gains,
        closing=True,
        closed=False,
        ending=True,
        away=frozenset(),
        can_deal=False,
        closure="asked",
        last_hand=None,
        deserted=False,
        pause=None,
        news=(),
        aftermath=None,
        held=(),
    )
    assert view_table(table).running.number == 2
    assert view_table(full_table()).can_deal


def test_a_player_sees_the_cards_of_their_own_seat_and_an_onlooker_none():
    table = play(deal(table_of(50, 1000, 1000)), "2 look", "3 look")
    assert view_table(table, 2).running.hand.cards == (FIRST, None)
    assert view_table(table, 3).running.hand.own_cards == SECOND
    for onlooker in (None, 1, 99):
        hand = view_table(table, onlooker).running.hand
        assert (hand.cards, hand.own_cards) == ((None, None), None)


def test_the_last_hand_shows_each_viewer_what_they_alone_may_see():
    table = win(play(deal(table_of(1000, 1000, 1000)), "1 compare 1"), 3)
    assert [view_table(table, viewer).last.hand.cards for viewer in (None, 1, 2, 3)] == [
        (None, None, None),
        (None, SECOND, None),
        (FIRST, SECOND, None),
        (None, None, THIRD),
    ]


def test_a_void_hand_shows_no_card_that_was_not_known():
    table = dealing.abandon(play(deal(table_of(1000, 1000, 1000)), "1 look", "1 compare 1"))
    assert view_table(table, 1).last.hand.cards == (FIRST, None, None)
    assert view_table(table, 2).last.hand.cards == (None, None, None)


def test_everyone_sees_an_auto_call():
    table = dealing.toggle_auto_call(deal(table_of(1000, 1000)), 2)
    assert view_table(table).running.auto_callers == {2}


def test_a_stack_is_short_only_outside_a_hand():
    table = deal(table_of(1000, 100, 99))
    assert view_table(table).short == {3}
    assert view_table(win(table, 1)).short == {2, 3}

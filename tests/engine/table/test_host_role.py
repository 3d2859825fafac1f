"""Who is the host. Person 1 is at first."""

from engine.table import host_role, seating
from tests.engine.table.evening import WALLET, table_of


def new_hosts(table):
    return [news.player for news in table.news if news.departure is None]


def test_the_host_stays_when_another_leaves():
    table = host_role.step_down(table_of(1000, 1000), 2, for_good=True)
    assert (table.host, table.host_wanted, new_hosts(table)) == (1, False, [])


def test_the_longest_seated_person_takes_over_and_the_table_says_so():
    table = seating.dismiss(table_of(1000, 1000, 1000), 1)
    assert (table.host, table.host_wanted, new_hosts(table)) == (2, False, [2])


def test_the_host_of_an_empty_table_gives_way_to_whoever_sits_first():
    empty = seating.dismiss(table_of(1000), 1)
    back, taken = (seating.join(empty, player, WALLET) for player in (1, 2))
    assert (empty.host, back.host, taken.host) == (1, 1, 2)
    assert (new_hosts(back), new_hosts(taken)) == ([], [2])

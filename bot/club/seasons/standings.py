"""Rankings as they are shown: without those who are gone, and with places."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.layout.names import Names, names_of
from bot.locales import Words
from storage.club import records, seasons
from storage.club.seasons import Season
from storage.core import roster
from storage.db.database import Transaction
from storage.history.tallies import Standing


class Placed(NamedTuple):
    place: int
    """Equal figures share one."""
    name: str
    standing: Standing


class Ranking(NamedTuple):
    rows: Sequence[Placed]
    names: Names

    def of(self, person_id: int | None) -> Placed | None:
        return next((row for row in self.rows if row.standing.person_id == person_id), None)


class News(NamedTuple):
    """A season after one table's play."""

    season: Season
    ranking: Ranking
    climbs: Mapping[int, int | None]
    """How many places each person has gained, or None if they had no place before."""


def rank(
    tx: Transaction,
    words: Words,
    group_id: int,
    standings: Sequence[Standing],
    *,
    is_final: bool = False,
    asker: int | None = None,
) -> Ranking:
    """Whoever has left, or was forgotten, drops out of all but a ranking that is final."""
    everyone = roster.everyone(tx, group_id, (standing.person_id for standing in standings))
    if not is_final:
        gone = roster.gone(tx, group_id) - {asker}
        here = {person.id for person in everyone if person.user_id} - gone
        standings = [standing for standing in standings if standing.person_id in here]
        everyone = [person for person in everyone if person.user_id]
    names, places = names_of(everyone, words), _places(standings)
    return Ranking([Placed(places[s.person_id], names[s.person_id], s) for s in standings], names)


def of_seasons(
    tx: Transaction, words: Words, which: Sequence[Season], now: float, asker: int | None = None
) -> Ranking:
    """One group's seasons together."""
    standings = seasons.ranking(tx, [season.id for season in which])
    is_final = all(season.ends_at <= now for season in which)
    return rank(tx, words, which[0].group_id, standings, is_final=is_final, asker=asker)


def after_table(tx: Transaction, words: Words, group_id: int, table_id: int, now: float) -> News:
    """The season of the table's last ranked hand, or with none the one that is running."""
    runs = records.runs_at(tx, table_id)
    last_at = max((run.at for run in runs.values()), default=now)
    season = seasons.running_at(tx, group_id, last_at)
    ranking = of_seasons(tx, words, [season], now)
    before = []
    for _, _, (person, points, hands) in ranking.rows:
        if (run := runs.get(person)) and run.season_id == season.id:
            points, hands = points - run.season_points, hands - run.season_hands
        if hands:
            before.append(Standing(person, points, hands))
    was = _places(before)
    climbs = {
        person: was[person] - place if person in was else None
        for place, _, (person, _, _) in ranking.rows
    }
    return News(season, ranking, climbs if was else {})


def _places(standings: Iterable[Standing]) -> dict[int, int]:
    first_with: dict[int, int] = {}
    ordered = enumerate(sorted(standings, key=lambda standing: -standing.net), 1)
    return {each.person_id: first_with.setdefault(each.net, place) for place, each in ordered}

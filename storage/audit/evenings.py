"""Whether the scorecards, the charts and the achievements are those of the stored hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from sqlalchemy import func, select

from engine.evening.achievements import earned_in
from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.table.earned import Achievement
from engine.table.money import is_computer
from storage.audit.replayed import Replayed
from storage.club import achievements
from storage.db import schema
from storage.db.database import Transaction
from storage.history import backlog, evenings
from storage.history.hands import StoredHand


class EveningRecount:
    """Takes the hands in order, and forgets each evening as soon as all its hands have come."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._scores: dict[int, Scores | None] = defaultdict(Scores)
        self._groups: dict[int, int] = {}
        self._counted = {name: backlog.counted(tx, name) for name in ("evenings", "gains")}
        self._attendances = 0
        self._earned: dict[tuple[int, int, str], bool] = {}
        """By group, person and name, whether a hand that earned it is known to have granted it."""
        self._excused: set[tuple[int, int]] = set()
        """The members of an evening that cannot be recounted."""
        self._old_bluffs: dict[int, Counter[int]] = defaultdict(Counter)
        """By table and player, those that ended in a time-out. Release 1.1 counted them."""

    def add(self, page: Replayed) -> Iterator[str]:
        if charted := [(hand, deal) for hand, deal in page if self._counts("gains", hand)]:
            yield from self._against_gains(charted)
        for hand, deal in page:
            if self._counts("evenings", hand):
                self._add_hand(hand, Finished.of(deal) if deal else None)
        for table_id in {hand.table_id for hand, _ in page} & self._scores.keys():
            evening = evenings.get(self._tx, table_id)
            if evening and evening.last_hand_id <= page[-1][0].id:
                yield from self._close(table_id)

    def finish(self) -> Iterator[str]:
        for table_id in list(self._scores):
            yield from self._close(table_id)
        stored = self._tx.scalar(select(func.count()).select_from(schema.attendances)) or 0
        if stored > self._attendances:
            yield f"attendances at no stored evening: {stored - self._attendances:,}"
        yield from self._against_achievements()

    def _counts(self, figure: str, hand: StoredHand) -> bool:
        return hand.number <= self._counted[figure].get(hand.table_id, inf)

    def _add_hand(self, stored: StoredHand, hand: Finished | None) -> None:
        before = self._scores[stored.table_id]
        scores = self._scores[stored.table_id] = before.after(hand) if before and hand else None
        self._groups[stored.table_id] = stored.group_id
        if hand is None or scores is None:
            self._excused.update((stored.group_id, player) for player in stored.players)
            return
        if not hand.is_shown_bluff and replace(hand, timed_out=frozenset()).is_shown_bluff:
            winner = hand.players[hand.winner]
            self._old_bluffs[stored.table_id][winner] += 1
            self._earned.setdefault((stored.group_id, winner, Achievement.BLUFF), False)
        for player, name in earned_in(hand, scores):
            key = stored.group_id, player, name
            self._earned[key] = self._earned.get(key, False) or stored.is_judged

    def _close(self, table_id: int) -> Iterator[str]:
        due, group_id = self._scores.pop(table_id), self._groups.pop(table_id)
        evening = evenings.get(self._tx, table_id)
        kept = evening.scores if evening else Scores()
        for player, spare in self._old_bluffs.pop(table_id, Counter()).items():
            score = kept.players.get(player)
            if due and score and 0 < score.bluffs - due.players[player].bluffs <= spare:
                as_kept = due.players[player]._replace(bluffs=score.bluffs)
                due = replace(due, players={**due.players, player: as_kept})
        # The best hand is left out: of two that tie, it is the one that was shown first.
        if due and replace(due, best_hand=None) != replace(kept, best_hand=None):
            yield f"the scorecard of table {table_id} is not what its hands give"
        if due and evening and evening.group_id != group_id:
            yield f"the scorecard of table {table_id} is in another group than its hands"
        persons = {player for player in (due or kept).players if not is_computer(player)}
        came = schema.attendances.c
        theirs = select(came.person_id).where(came.evening_id == table_id)
        listed = set(self._tx.scalars(theirs.where(came.person_id.in_(persons))))
        self._attendances += len(listed)
        if due and evening and listed != persons:
            yield f"table {table_id} is missing from the history of {sorted(persons - listed)}"

    def _against_gains(self, page: Replayed) -> Iterator[str]:
        gains = schema.gains
        persons = {player for hand, _ in page for player in hand.players}
        in_page = gains.c.hand_id.between(page[0][0].id, page[-1][0].id)
        kept: dict[int, set[tuple[int, int, int]]] = defaultdict(set)
        for row in self._tx.execute(select(gains).where(gains.c.person_id.in_(persons), in_page)):
            kept[row.hand_id].add((row.group_id, row.person_id, row.net))
        for hand, deal in page:
            if deal and deal.settlement:
                nets = zip(deal.players, deal.settlement.net, strict=True)
                if kept[hand.id] != {(hand.group_id, p, n) for p, n in nets if not is_computer(p)}:
                    yield f"hand {hand.number} of table {hand.table_id} is charted with other nets"

    def _against_achievements(self) -> Iterator[str]:
        people, held = schema.people, achievements.every(self._tx)
        forgotten = set(self._tx.scalars(select(people.c.id).where(people.c.user_id.is_(None))))
        for group, person, name in sorted(held - self._earned.keys()):
            if (group, person) not in self._excused:
                yield f"person {person} in group {group} holds {name}, which no hand has earned"
        for group, person, name in sorted(self._earned.keys() - held):
            if self._earned[group, person, name] and person not in forgotten:
                yield f"person {person} in group {group} has earned {name}, but does not hold it"

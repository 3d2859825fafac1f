"""Giving the hands that release 1.0 stored their evenings, once."""

import json
import logging
from collections import defaultdict
from contextlib import suppress
from functools import partial

from sqlalchemy import select

from engine.evening.finished import Finished
from engine.table.money import is_computer
from storage.db.database import Database, Transaction
from storage.db.schema import hands, people
from storage.history import evenings, gains
from storage.history.evenings import Ended
from storage.history.hands import StoredHand
from storage.tables.damage import UNREADABLE, undecoded

PAGE = 500

log = logging.getLogger(__name__)


async def count_older_hands(database: Database) -> None:
    """Call this before any hand is added. Each page is committed, so it can be interrupted."""
    first = after = await database.read(evenings.last_counted)
    while last := await database.write(partial(_count_page, after=after)):
        if after == first:
            log.info("Sorting the stored hands into evenings. A long history takes a minute.")
        after = last


def _count_page(tx: Transaction, after: int) -> int | None:
    """Count some hands that follow the id `after`, and give the last one's id."""
    query = select(*hands.c[:-2], undecoded(tx, hands.c.players), undecoded(tx, hands.c.record))
    page = tx.execute(query.where(hands.c.id > after).order_by(hands.c.id).limit(PAGE)).all()
    if not page:
        return None
    by_table: dict[tuple[int, int], list[Ended]] = defaultdict(list)
    persons = set(tx.scalars(select(people.c.id)))
    for *row, players, record in page:
        with suppress(*UNREADABLE):  # The audit names a hand that is damaged.
            hand = StoredHand._make([*row, json.loads(players), json.loads(record)])
            ended = Ended(hand.id, hand.at, Finished.of(hand.deal))
            seated = {player for player in hand.players if player in persons or is_computer(player)}
            if len(seated) == len(hand.players) == len(ended.hand.paid.net):
                by_table[hand.group_id, hand.table_id].append(ended)
    for (group_id, table_id), theirs in by_table.items():
        evenings.count(tx, group_id, table_id, theirs)
        gains.add(tx, group_id, theirs)
    return int(page[-1].id)

"""Whether each stored hand was paid as the rules say."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from sqlalchemy import and_, exists, select

from engine.record import IllegalMove, InvalidRecord
from engine.table.money import Cause, Holder, PlayerId
from engine.table.state import Deal
from storage.audit.evenings import EveningRecount
from storage.audit.ranked import RankedRecount
from storage.audit.tallies import TallyRecount
from storage.db.database import Transaction
from storage.db.schema import hands as hand_rows
from storage.db.schema import transfers
from storage.history import hands
from storage.history.hands import StoredHand
from storage.money import ledger

_SAME_HAND = and_(
    transfers.c.table_id == hand_rows.c.table_id, transfers.c.hand_number == hand_rows.c.number
)


def problems(tx: Transaction) -> Iterator[str]:
    """Replaying is most of an audit's work, so the same pass also recounts the running figures."""
    recounts = TallyRecount(tx), EveningRecount(tx), RankedRecount(tx)
    for page in hands.pages(tx):
        ledgers = paid(tx, page)
        replayed: list[tuple[StoredHand, Deal | None]] = []
        for hand in page:
            deal = _replay(hand)
            if fault := _fault_in(deal, ledgers[hand.id]):
                yield f"hand {hand.number} of table {hand.table_id} {fault}"
            replayed.append((hand, None if fault else deal))
        for recount in recounts:
            yield from recount.add(replayed)
    for recount in recounts:
        yield from recount.finish()
    unexplained = select(transfers.c.table_id, transfers.c.hand_number).where(
        transfers.c.cause.in_([Cause.POT.value, Cause.BONUS.value]), ~exists().where(_SAME_HAND)
    )
    for table_id, number in tx.execute(unexplained.distinct()):
        yield f"hand {number} of table {table_id} was paid, but is not stored"


def paid(tx: Transaction, page: list[StoredHand]) -> dict[int, Counter[PlayerId]]:
    """What the ledger paid each player in each hand of a page."""
    query = (
        select(hand_rows.c.id, transfers.c.source, transfers.c.target, transfers.c.amount)
        .join_from(hand_rows, transfers, _SAME_HAND)
        .where(hand_rows.c.id.between(page[0].id, page[-1].id))
    )
    nets: dict[int, Counter[PlayerId]] = defaultdict(Counter)
    for hand_id, source, target, amount in tx.execute(query):
        for name, change in ((source, -amount), (target, amount)):
            if name.startswith((Holder.STACK, Holder.WALLET)):
                nets[hand_id][ledger.owner_of(name)] += change
    return nets


def _replay(hand: StoredHand) -> Deal | None:
    try:
        return hand.deal
    except (IllegalMove, InvalidRecord):
        return None


def _fault_in(deal: Deal | None, nets: Counter[PlayerId]) -> str | None:
    if deal is None or deal.settlement is None:
        return "does not replay to its end"
    due, made = list(deal.settlement.net), [nets[player] for player in deal.players]
    if due != made:
        return f"should have paid {due}, but paid {made}"
    if outsiders := sorted(nets.keys() - set(deal.players)):
        return f"moved chips of players who were not in it: {outsiders}"
    return None

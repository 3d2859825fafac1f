"""Checking the ledger against the balances, the open tables and the rules, and exporting hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import and_, exists, func, select

from engine.record import IllegalMove, InvalidRecord
from engine.table.money import POT, Cause, Holder, PlayerId, stack_of
from storage import groups, hands, ledger, people, rooms
from storage.database import Transaction
from storage.errors import StorageError
from storage.hands import StoredHand
from storage.schema import accounts, transfers
from storage.schema import hands as hand_rows

_SAME_HAND = and_(
    transfers.c.table_id == hand_rows.c.table_id, transfers.c.hand_number == hand_rows.c.number
)


def problems(tx: Transaction) -> Iterator[str]:
    """One line for each thing that does not add up. No line names a card."""
    balances = {name: balance for name, balance in tx.execute(select(accounts))}  # noqa: C416
    yield from _against_transfers(tx, balances)
    yield from _against_tables(tx, balances)
    yield from _as_far_as_readable("a stored hand", _against_rules(tx))


def size(tx: Transaction) -> tuple[int, int]:
    """How many hands and transfers there are."""
    played, made = (tx.scalar(select(func.count()).select_from(t)) for t in (hand_rows, transfers))
    return played or 0, made or 0


def export(tx: Transaction) -> Iterator[dict[str, Any]]:
    """Each hand's record, with its chat, its users, and its result as the ledger paid it."""
    chats = {group.id: group.chat_id for group in groups.every(tx).values()}
    for page in hands.pages(tx):
        paid = _paid(tx, page)
        known = people.by_id(tx, {player for hand in page for player in hand.players})
        for hand in page:
            try:
                record = hand.record
            except InvalidRecord as error:
                name = f"Hand {hand.number} of table {hand.table_id}"
                raise StorageError(f"{name} is damaged: {error}.") from None
            line = record.to_json()
            for seat, player in zip(line["seats"], hand.players, strict=True):
                seat["user"] = known[player].user_id if player in known else None
            result = record.result() | {"net": [paid[hand.id][player] for player in hand.players]}
            yield line | {"chat": chats[hand.group_id], "result": result}


def _as_far_as_readable(what: str, findings: Iterator[str]) -> Iterator[str]:
    """Damaged data is a finding too. A database that fails meanwhile is not."""
    try:
        yield from findings
    except (AttributeError, IllegalMove, LookupError, TypeError, ValueError) as error:
        yield f"{what} cannot be read: {type(error).__name__}"


def _against_transfers(tx: Transaction, balances: dict[str, int]) -> Iterator[str]:
    flows: Counter[str] = Counter()
    for side, sign in ((transfers.c.source, -1), (transfers.c.target, 1)):
        for name, total in tx.execute(select(side, func.sum(transfers.c.amount)).group_by(side)):
            flows[name] += sign * int(total)
    for name in sorted(flows.keys() | balances.keys()):
        balance = balances.get(name, 0)
        if balance != flows[name]:
            yield f"{name} holds {balance:,}, but its transfers add up to {flows[name]:,}"
        if balance < 0 and name != Holder.HOUSE:
            yield f"{name} is in debt"


def _against_tables(tx: Transaction, balances: dict[str, int]) -> Iterator[str]:
    shown: Counter[str] = Counter()
    whole, damaged = rooms.read_all(tx)
    for unread in damaged:
        yield f"an open table cannot be read: {unread.fault}"
        yield f"{unread} will be set aside at the next start, and its chips returned"
    for room in whole:
        shown.update({room.book.name(stack_of(s.player)): s.stack for s in room.table.everyone})
        if deal := room.table.running:
            shown[room.book.name(POT)] = deal.hand.betting.pot
            for player, part in zip(deal.players, deal.hand.betting.players, strict=True):
                if part.stack != shown[name := room.book.name(stack_of(player))]:
                    yield f"{name} is {part.stack:,} in the hand, but {shown[name]:,} at the table"
    unread_ids = {str(unread.id) for unread in damaged}
    at_tables = {
        name
        for name in balances
        if name.startswith((Holder.STACK, Holder.POT)) and name.split(":")[1] not in unread_ids
    }
    for name in sorted(at_tables | shown.keys()):
        if balances.get(name, 0) != shown[name]:
            yield f"{name} holds {balances.get(name, 0):,}, but its table shows {shown[name]:,}"


def _against_rules(tx: Transaction) -> Iterator[str]:
    for page in hands.pages(tx):
        paid = _paid(tx, page)
        for hand in page:
            name = f"hand {hand.number} of table {hand.table_id}"
            try:
                due = hand.record.result().get("net")
            except InvalidRecord:
                due = None
            made = [paid[hand.id][player] for player in hand.players]
            if due is None:
                yield f"{name} does not replay to its end"
            elif due != made:
                yield f"{name} should have paid {due}, but paid {made}"
    unexplained = select(transfers.c.table_id, transfers.c.hand_number).where(
        transfers.c.cause.in_([Cause.POT.value, Cause.BONUS.value]), ~exists().where(_SAME_HAND)
    )
    for table_id, number in tx.execute(unexplained.distinct()):
        yield f"hand {number} of table {table_id} was paid, but is not stored"


def _paid(tx: Transaction, page: list[StoredHand]) -> dict[int, Counter[PlayerId]]:
    """What the ledger paid each player in each hand of a page."""
    query = (
        select(hand_rows.c.id, transfers.c.source, transfers.c.target, transfers.c.amount)
        .join_from(hand_rows, transfers, _SAME_HAND)
        .where(hand_rows.c.id.between(page[0].id, page[-1].id))
    )
    paid: dict[int, Counter[PlayerId]] = defaultdict(Counter)
    for hand_id, source, target, amount in tx.execute(query):
        for name, change in ((source, -amount), (target, amount)):
            if name.startswith((Holder.STACK, Holder.WALLET)):
                paid[hand_id][ledger.owner_of(name)] += change
    return paid

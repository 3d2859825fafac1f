"""Whether the game could have made each transfer, even where the balances agree with it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from sqlalchemy import Row, select

from engine.table.money import FULL_WALLET, Cause, Holder, PlayerId, is_computer
from storage.db.database import Transaction
from storage.db.schema import groups, members, people, transfers
from storage.money.wallets import DAILY_COINS, DAILY_HOURS

PAGE = 5_000

_GIVEN, _TAKEN = (Holder.HOUSE, Holder.WALLET), (Holder.WALLET, Holder.HOUSE)
_WAYS: dict[str, set[tuple[str, str]]] = {
    Cause.WELCOME: {_GIVEN},
    Cause.REFILL: {_GIVEN},
    Cause.DAILY: {_GIVEN},
    Cause.MERGE: {_GIVEN, _TAKEN},
    Cause.FORGET: {_TAKEN},
    Cause.BUY_IN: {(Holder.WALLET, Holder.STACK), (Holder.HOUSE, Holder.STACK)},
    Cause.CASH_OUT: {(Holder.STACK, Holder.WALLET), (Holder.STACK, Holder.HOUSE)},
    Cause.UNPLAYED: {(Holder.STACK, Holder.WALLET), (Holder.STACK, Holder.HOUSE)},
    Cause.BET: {(Holder.STACK, Holder.POT)},
    Cause.POT: {(Holder.POT, Holder.STACK)},
    Cause.REFUND: {(Holder.POT, Holder.STACK)},
    Cause.BONUS: {(Holder.STACK, Holder.STACK), (Holder.WALLET, Holder.STACK)},
}
_IN_A_HAND = (Cause.BET, Cause.POT, Cause.REFUND, Cause.BONUS)


class _Account(NamedTuple):
    holder: str
    place: int = 0
    """A wallet's group, or a stack's or a pot's table."""
    player: PlayerId = 0

    @classmethod
    def named(cls, name: str) -> Self:
        holder, *numbers = name.split(":")
        return cls(holder, *map(int, numbers))


@dataclass(slots=True)
class _Wallet:
    """A wallet, as far as the ledger has been read."""

    coins: int = 0
    is_welcomed: bool = False
    refills: int = 0
    daily_at: int | None = None
    to_carry: int | None = 0
    """What it held when its group was merged into another. None once that has arrived there."""


def problems(tx: Transaction) -> Iterator[str]:
    reading = _Reading(tx)
    query, after = select(transfers).order_by(transfers.c.id).limit(PAGE), None
    while page := tx.execute(query if after is None else query.where(transfers.c.id > after)).all():
        for transfer in page:
            if fault := reading.fault_in(transfer):
                way = f"{transfer.amount:,} from {transfer.source} to {transfer.target}"
                yield f"transfer {transfer.id} ({transfer.cause}, {way}) {fault}"
        after = page[-1].id
    yield from reading.against_members(tx)


class _Reading:
    """Follows the ledger in order. It remembers wallets, tables and unpaid bets, but no hand."""

    def __init__(self, tx: Transaction) -> None:
        self._groups = set(tx.scalars(select(groups.c.id)))
        self._forgotten = set(tx.scalars(select(people.c.id).where(people.c.user_id.is_(None))))
        self._wallets: dict[PlayerId, dict[int, _Wallet]] = defaultdict(
            lambda: defaultdict(_Wallet)
        )
        self._group_of_table: dict[int, int] = {}
        self._bets: dict[tuple[int, int], Counter[PlayerId]] = defaultdict(Counter)

    def fault_in(self, transfer: Row[Any]) -> str | None:
        try:
            source, target = _Account.named(transfer.source), _Account.named(transfer.target)
        except (TypeError, ValueError):
            return "names no account of the game"
        for account, change in ((source, -transfer.amount), (target, transfer.amount)):
            if account.holder == Holder.WALLET:
                self._wallets[account.player][account.place].coins += change
        if (source.holder, target.holder) not in _WAYS.get(transfer.cause, ()):
            return "goes a way that its cause never does"
        if (transfer.hand_number is not None) != (transfer.cause in _IN_A_HAND):
            return "has a hand where it should not, or lacks one"
        if (source.holder, target.holder) == _GIVEN:
            return self._fault_in_gift(transfer, target, transfer.amount)
        if (source.holder, target.holder) == _TAKEN:
            return self._fault_in_gift(transfer, source, -transfer.amount)
        return self._fault_at_table(transfer, source, target)

    def against_members(self, tx: Transaction) -> Iterator[str]:
        """Compare the gifts with what was noted of them. A merge joins two wallets' notes."""
        refills: Counter[PlayerId] = Counter()
        enrolled = set()
        for member in tx.execute(select(members)):
            enrolled.add((member.group_id, member.person_id))
            refills[member.person_id] += member.refills
            daily_at = self._wallets[member.person_id][member.group_id].daily_at
            if daily_at is not None and (member.daily_at is None or daily_at > member.daily_at):
                yield f"wallet:{member.group_id}:{member.person_id} got daily coins unclaimed"
        for person, theirs in self._wallets.items():
            given = sum(wallet.refills for wallet in theirs.values())
            if given != refills[person] and person not in self._forgotten:
                yield f"person {person} got {given} refills, but {refills[person]} are counted"
            for group, wallet in theirs.items():
                if wallet.coins and (group, person) not in enrolled:
                    yield f"wallet:{group}:{person} holds {wallet.coins:,}, but is no member's"

    def _fault_in_gift(self, transfer: Row[Any], account: _Account, change: int) -> str | None:
        """For coins that the house gave or took back. The wallet already shows the `change`."""
        wallet = self._wallets[account.player][account.place]
        match transfer.cause:
            case Cause.WELCOME:
                is_due = not wallet.is_welcomed and change == FULL_WALLET
                wallet.is_welcomed = True
                return None if is_due else f"is not the one welcome of {FULL_WALLET:,}"
            case Cause.REFILL:
                wallet.refills += 1
                return None if wallet.coins == FULL_WALLET else "does not just fill the wallet"
            case Cause.DAILY:
                last, wallet.daily_at = wallet.daily_at, transfer.at
                is_time = last is None or transfer.at - last >= DAILY_HOURS * 3600
                rule = f"{DAILY_COINS:,} once in {DAILY_HOURS} hours"
                return None if is_time and change == DAILY_COINS else f"is not {rule}"
            case Cause.FORGET:
                is_due = account.player in self._forgotten and not wallet.coins
                return None if is_due else "does not empty the wallet of someone forgotten"
        return None if self._is_of_a_merge(account, change) else "belongs to no merge of groups"

    def _is_of_a_merge(self, account: _Account, change: int) -> bool:
        """Whether this carries over a gain or loss from a group that is gone, or ends it there."""
        theirs = self._wallets[account.player]
        wallet = theirs[account.place]
        for group, old in theirs.items():
            if old is wallet or group in self._groups or old.coins or old.to_carry is None:
                continue
            if change == max(old.to_carry - FULL_WALLET, change - wallet.coins):
                old.to_carry = None
                return True
        if account.place in self._groups or wallet.coins:
            return False
        wallet.to_carry = -change
        return True

    def _fault_at_table(self, transfer: Row[Any], source: _Account, target: _Account) -> str | None:
        table = transfer.table_id
        for account in (source, target):
            if account.holder == Holder.WALLET:
                if self._group_of_table.setdefault(table, account.place) != account.place:
                    return "uses a wallet of another group"
            elif account.holder != Holder.HOUSE and account.place != table:
                return "uses an account of another table"
        if transfer.cause in _IN_A_HAND:
            return self._fault_in_hand(transfer, source, target)
        stack, purse = (target, source) if transfer.cause == Cause.BUY_IN else (source, target)
        is_house = purse.holder == Holder.HOUSE
        is_own = is_computer(stack.player) if is_house else purse.player == stack.player
        return None if is_own else "joins a stack to a wallet that is not its player's"

    def _fault_in_hand(self, transfer: Row[Any], source: _Account, target: _Account) -> str | None:
        """A hand that was paid is checked against its record. A void one has only its bets."""
        hand = transfer.table_id, transfer.hand_number
        if transfer.cause == Cause.BET:
            self._bets[hand][source.player] += transfer.amount
        elif transfer.cause == Cause.POT:
            self._bets.pop(hand, None)
        elif transfer.cause == Cause.REFUND:
            bets = self._bets[hand]
            bets[target.player] -= transfer.amount
            if bets[target.player] < 0:
                return "returns more than its player had bet"
            if not any(bets.values()):
                del self._bets[hand]
        return None

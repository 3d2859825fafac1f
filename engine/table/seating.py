"""Coming and going: buying in, the waiting list, sitting out, leaving and closing."""

from dataclasses import replace
from itertools import count

from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.table import host_role, pacing
from engine.table.events import Closed, Closure, Departure, Seated, Unseated
from engine.table.money import Cause, PlayerId, Transfer, is_computer, stack_of, wallet_of
from engine.table.setup import Setup
from engine.table.state import Seat, Table

MAX_WAITING = 20
MAX_COMPUTERS = 5
MAX_BARRED = 100
_FOR_GOOD = (Departure.LEFT_GROUP, Departure.KICKED)


def join(
    table: Table, player: PlayerId, wallet: int, amount: int | None = None, *, hints: int = 0
) -> Table:
    """Buy in, and take a seat or a place on the waiting list."""
    _check_open(table)
    if player in table.barred:
        raise Refusal(Reason.KICKED)
    if seat := table.find(player):
        _check_staying(seat)
        raise Refusal(Reason.ALREADY_SEATED if seat in table.seats else Reason.ALREADY_WAITING)
    if len(table.waiting) >= MAX_WAITING:
        raise Refusal(Reason.WAITING_LIST_FULL, most=MAX_WAITING)
    amount = _check_buy_in(table, 0, wallet, amount)
    table = replace(
        _after_arrival(table, player),
        waiting=(*table.waiting, Seat(player, hints=hints)),
        deserted=False,
    )
    return reseat(buy_in(table, player, amount), newcomer=player)


def rebuy(table: Table, player: PlayerId, wallet: int, amount: int | None = None) -> Table:
    """Add to a stack: at once, or after the hand that the player is in."""
    _check_open(table)
    seat = table.seat(player)
    _check_staying(seat)
    amount = _check_buy_in(table, seat.stack + seat.rebuy, max(0, wallet - seat.rebuy), amount)
    if table.is_dealt_in(player):
        return table.with_seat(replace(seat, rebuy=seat.rebuy + amount))
    return buy_in(table, player, amount)


def change_buy_in(table: Table, player: PlayerId, wallet: int, amount: int | None) -> Table:
    """Make a stack that has not played yet `amount`, which may be less than it is."""
    _check_open(table)
    seat = table.seat(player)
    _check_staying(seat)
    amount = _check_buy_in(table, 0, wallet + seat.stack, amount)
    table = _return_unplayed(table, player, max(0, seat.stack - amount))
    return buy_in(table, player, max(0, amount - seat.stack))


def has_yet_to_play(table: Table, player: PlayerId) -> bool:
    """Whether a player has a place, and a stack that is all as they bought it."""
    seat = table.find(player)
    return seat is not None and 0 < seat.stack == seat.unplayed and player not in table.gains


def add_computer(table: Table, level: Level) -> Table:
    """Seat a computer player, staked by the house."""
    _check_open(table)
    if _is_full(table):
        raise Refusal(Reason.TABLE_FULL, seats=len(table.seats))
    if sum(is_computer(seat.player) for seat in table.seats) >= MAX_COMPUTERS:
        raise Refusal(Reason.TOO_MANY_COMPUTERS, most=MAX_COMPUTERS)
    player = next(
        player for player in count(-1, -1) if not (table.find(player) or player in table.gains)
    )
    table = replace(
        _without_news_of(table, player), seats=(*table.seats, Seat(player, level=level))
    )
    return buy_in(table.record(Seated(player)), player, table.setup.usual_buy_in)


def set_up(table: Table, setup: Setup) -> Table:
    """Change the setup from the next hand. Those who wait get any new seats; nobody loses one."""
    if setup.rules.seats < len(table.seats):
        raise Refusal(Reason.SEATS_TAKEN, seated=len(table.seats))
    return reseat(replace(table, setup=setup))


def set_away(table: Table, player: PlayerId, away: bool) -> Table:
    """Sit out from the next hand on, or come back."""
    _check_open(table)
    seat = table.seat(player)
    _check_staying(seat)
    if seat in table.waiting:
        raise Refusal(Reason.ALREADY_WAITING)
    return reseat(_after_arrival(table, player).with_seat(replace(seat, away=away)))


def dismiss(table: Table, player: PlayerId, why: Departure = Departure.LEFT) -> Table:
    """Send a player away with their stack. One who is in a hand plays it out first."""
    if why is not Departure.SAT_OUT_TOO_LONG:
        table = replace(table, comings=table.comings + 1)
    table = table.with_seat(replace(table.seat(player), departure=why))
    return reseat(host_role.step_down(table, player, for_good=why in _FOR_GOOD))


def kick(table: Table, player: PlayerId) -> Table:
    """Dismiss a player, unless they have left already, and keep a person from coming back."""
    if not is_computer(player) and player not in table.barred:
        table = replace(table, barred=(*table.barred, player)[-MAX_BARRED:])
    table, seat = table.tell(player, Departure.KICKED), table.find(player)
    return dismiss(table, player, seat.departure or Departure.KICKED) if seat else table


def readmit(table: Table, player: PlayerId) -> Table:
    """Undo a kick. A player who is still in the hand keeps their seat."""
    if player not in table.barred:
        raise Refusal(Reason.OUT_OF_DATE)
    if (seat := table.find(player)) and seat.departure is Departure.KICKED:
        table = table.with_seat(replace(seat, departure=None))
    barred = tuple(other for other in table.barred if other != player)
    marks = {other: mark for other, mark in table.marks.items() if other in barred}
    return reseat(replace(_after_arrival(table, player), barred=barred, marks=marks))


def give_up_seat(table: Table, player: PlayerId) -> Table:
    """Dismiss a player who has sat out too long, unless they have just come back."""
    seat = table.seat(player)
    if not table.sits_out(seat):
        raise Refusal(Reason.OUT_OF_DATE)
    return dismiss(table, player, _why_spare(seat) if table.waiting else Departure.SAT_OUT_TOO_LONG)


def close(table: Table) -> Table:
    """Close the table, once the running hand has ended."""
    if table.closing:
        raise Refusal(Reason.TABLE_CLOSING)
    table = replace(table, closing=True)
    return table if table.running else clear(table, Closure.ASKED)


def clear(table: Table, why: Closure) -> Table:
    """Send everyone home from a table at which no hand is running."""
    for seat in table.everyone:
        table = _cash_out(table, seat, seat.departure or Departure.TABLE_CLOSED)
    return replace(table, closing=True, closure=why, pause=None, marks={}).record(Closed())


def buy_in(table: Table, player: PlayerId, amount: int) -> Table:
    seat = table.seat(player)
    table = table.with_seat(replace(seat, unplayed=seat.unplayed + amount))
    return table.pay(Transfer(wallet_of(player), stack_of(player), amount, Cause.BUY_IN))


def reseat(table: Table, *, newcomer: PlayerId | None = None) -> Table:
    """Let go whoever is free to go, and give seats to those who wait."""
    for seat in table.everyone:
        if seat.departure and not table.is_dealt_in(seat.player):
            table = _cash_out(table, seat, seat.departure)
    table = _hold_short_seats(table)
    while table.waiting:
        if _is_full(table):
            spare = _spare_seat(table)
            if spare is None:
                break
            table = _cash_out(table, spare, _why_spare(spare))
            table = host_role.step_down(table, spare.player, for_good=False)
        first, *others = table.waiting
        table = _without_news_of(table, first.player)
        table = _hold_short_seats(
            replace(table, seats=(*table.seats, first), waiting=tuple(others))
        )
        table = table.record(Seated(first.player, after_waiting=first.player != newcomer))
    if table.pause and not table.staying:  # Nobody is left to resume, and stacks may be waiting.
        table = pacing.resume(table)
    return host_role.appoint(table)


def rotate(table: Table) -> Table:
    """Count a hand that someone waited through, and change seats when that is due."""
    if not table.waiting or not table.setup.rotate_every:
        return replace(table, hands_waited=0)
    longest, *others = table.seats
    # A held seat gets one more hand and no other, or timing out in each would keep it for good.
    grace = table.sits_out(longest) and table.is_held(longest)
    if table.hands_waited + 1 < table.setup.rotate_every + grace:
        return replace(table, hands_waited=table.hands_waited + 1)
    back = replace(longest, away=False, held_through=None)
    table = replace(table, seats=tuple(others), waiting=(*table.waiting, back), hands_waited=0)
    table = table.tell(longest.player, Departure.ROTATED)
    return reseat(table.record(Unseated(longest.player, Departure.ROTATED)))


def _is_full(table: Table) -> bool:
    return len(table.seats) >= table.setup.rules.seats


def _after_arrival(table: Table, player: PlayerId) -> Table:
    """The table after a person has come."""
    return replace(_without_news_of(table, player), comings=table.comings + 1)


def _without_news_of(table: Table, player: PlayerId) -> Table:
    """Drop what was told of a player's seat, which is no longer true."""
    news = tuple(told for told in table.news if told.player != player or not told.departure)
    return replace(table, news=news)


def _hold_short_seats(table: Table) -> Table:
    """A stack that has become too short keeps its seat through the next hand."""
    for seat in table.seats:
        if (
            seat.held_through is None
            and table.is_short(seat)
            and not table.is_dealt_in(seat.player)
        ):
            table = table.with_seat(replace(seat, held_through=table.hands_dealt + 1))
    return table


def _spare_seat(table: Table) -> Seat | None:
    free = [seat for seat in table.seats if not table.is_dealt_in(seat.player)]
    spare = [seat for seat in free if is_computer(seat.player)] or [
        seat for seat in free if table.sits_out(seat) and not table.is_held(seat)
    ]
    return spare[-1] if spare else None


def _why_spare(seat: Seat) -> Departure:
    if is_computer(seat.player):
        return Departure.MADE_ROOM
    return Departure.AWAY_WHILE_OTHERS_WAIT if seat.away else Departure.SHORT_WHILE_OTHERS_WAIT


def _cash_out(table: Table, seat: Seat, why: Departure) -> Table:
    player = seat.player
    if why not in (Departure.LEFT, Departure.KICKED):  # A kick is told when it is made.
        table = table.tell(player, why)
    elif player not in table.barred:
        table = _without_news_of(table, player)
    table = _return_unplayed(table, player, seat.unplayed)
    played = seat.stack - seat.unplayed
    table = table.pay(Transfer(stack_of(player), wallet_of(player), played, Cause.CASH_OUT))
    return replace(
        table.record(Unseated(player, why)),
        seats=tuple(other for other in table.seats if other.player != player),
        waiting=tuple(other for other in table.waiting if other.player != player),
        dealer=None if table.dealer == player else table.dealer,
    )


def _return_unplayed(table: Table, player: PlayerId, amount: int) -> Table:
    seat = table.seat(player)
    table = table.with_seat(replace(seat, unplayed=seat.unplayed - amount))
    return table.pay(Transfer(stack_of(player), wallet_of(player), amount, Cause.UNPLAYED))


def _check_open(table: Table) -> None:
    if table.ending:
        raise Refusal(Reason.TABLE_CLOSING)


def _check_staying(seat: Seat) -> None:
    if seat.leaving:
        raise Refusal(Reason.ALREADY_LEAVING)


def _check_buy_in(table: Table, stack: int, wallet: int, amount: int | None) -> int:
    """The amount to buy, which must bring the stack to the smallest buy-in at least."""
    least = max(1, table.setup.min_buy_in - stack)
    if wallet < least and stack < table.setup.min_buy_in:
        raise Refusal(Reason.BROKE, least=least, wallet=wallet)
    if amount is None:
        amount = max(least, min(table.setup.offered_buy_in, wallet))
    if amount < least:
        raise Refusal(Reason.BUY_IN_TOO_SMALL, least=least)
    if amount > wallet:
        raise Refusal(Reason.WALLET_TOO_SMALL, wallet=wallet)
    return amount

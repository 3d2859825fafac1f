"""Hands at a table: the deal, the moves, and the payout."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.cards import DECK, Card
from engine.computer import decide, shows
from engine.hand import Hand
from engine.moves import Action, Move
from engine.refusal import Reason, Refusal
from engine.rules import MIN_PLAYERS
from engine.settlement import settle
from engine.table import pacing, seating
from engine.table.events import Closure, Dealt, Departure, Moved, Settled, Showed
from engine.table.money import POT, Cause, PlayerId, Transfer, is_computer, stack_of, wallet_of
from engine.table.state import Aftermath, AutoCallStop, Deal, Seat, Table, Turn
from engine.views import view


class Shuffle(NamedTuple):
    """All that chance decides at a deal."""

    deck: Sequence[Card]
    cut: float
    """From 0 up to 1. It chooses the dealer, where the last winner does not deal."""

    @classmethod
    def by(cls, rng: Random) -> "Shuffle":
        return cls(rng.sample(DECK, len(DECK)), rng.random())


def can_deal(table: Table) -> bool:
    try:
        line_up(table)
    except Refusal:
        return False
    return True


def is_held_for_a_hand(table: Table, seat: Seat) -> bool:
    """Whether a seat is held until the end of a hand that can be played without it."""
    return table.is_held(seat) and (table.running is not None or can_deal(table))


def line_up(table: Table) -> tuple[Table, list[Seat]]:
    """The table as it would stand at a deal, and the seats that would play."""
    if table.ending:
        raise Refusal(Reason.TABLE_CLOSING)
    if table.running:
        raise Refusal(Reason.HAND_RUNNING)
    pacing.check_playing(table)
    for seat in table.seats:
        if is_computer(seat.player) and seat.stack < table.setup.min_buy_in:
            table = seating.buy_in(table, seat.player, table.setup.usual_buy_in - seat.stack)
    playing = [seat for seat in table.seats if not table.sits_out(seat)]
    if len(playing) < MIN_PLAYERS or all(is_computer(seat.player) for seat in playing):
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    return table, playing


def ask_for_deal(table: Table) -> Table:
    """Cut short the wait for the next hand, if there is one to deal."""
    line_up(table)
    return replace(table, deal_wanted=True)


def deal(table: Table, shuffle: Shuffle) -> Table:
    """Take the antes and deal."""
    stacks_before = {seat.player: seat.stack for seat in table.seats}
    table, playing = line_up(table)
    rebought = tuple(seat.player for seat in playing if seat.stack != stacks_before[seat.player])
    players, rules = tuple(seat.player for seat in playing), table.setup.rules
    dealer = table.dealer if table.dealer in players else players[int(shuffle.cut * len(players))]
    stacks = [seat.stack for seat in playing]
    hand = Hand.deal(rules, players.index(dealer), stacks, shuffle.deck)
    number = table.hands_dealt + 1
    for player in players:
        table = table.with_seat(replace(table.seat(player), held_through=None, unplayed=0))
        table = table.pay(Transfer(stack_of(player), POT, rules.ante, Cause.BET, number))
    running = Deal(number, players, hand, table.setup.turn_seconds, rebought=rebought)
    news = tuple(told for told in table.news if told.hand == table.hands_dealt)
    table = replace(table, running=running, deal_wanted=False, have_paused=frozenset(), news=news)
    return replace(table, aftermath=None).record(Dealt(number))


def in_hand(table: Table, number: int) -> Deal:
    """The running hand, if it is still the one that an action was meant for."""
    if table.running is None or table.running.number != number:
        raise Refusal(Reason.OUT_OF_DATE)
    return table.running


def on_turn(table: Table, turn: Turn) -> Deal:
    """The running hand, if it is still at the turn that an action was meant for."""
    if table.running is None or table.running.turn != turn:
        raise Refusal(Reason.OUT_OF_DATE)
    return table.running


def play(table: Table, player: PlayerId, action: Action, operand: int = 0) -> Table:
    """Make a move. If it ends the hand, `pay_out` must follow."""
    running, seat = _seat_in_hand(table, player)
    if action.needs_turn:
        pacing.check_playing(table)
    hand = running.hand.play(Move(seat, action, operand))
    played = hand.betting.history[-1]
    table = table.pay(Transfer(stack_of(player), POT, played.price, Cause.BET, running.number))
    table = table.record(Moved(player, played))
    return replace(table, running=_stop_auto_calls(running, replace(running, hand=hand)))


def toggle_auto_call(table: Table, player: PlayerId) -> Table:
    """跟到底: call on each turn, until its price would change or a call is no longer possible."""
    running, _ = _seat_in_hand(table, player)
    if not can_call(running, player):
        raise Refusal(Reason.CANNOT_AUTO_CALL)
    stops = {other: why for other, why in running.auto_call_stops.items() if other != player}
    running = replace(running, auto_callers=running.auto_callers ^ {player}, auto_call_stops=stops)
    return replace(table, running=running)


def plays_itself(deal: Deal) -> bool:
    """Whether the turn is a computer player's or an auto-call's."""
    player = deal.to_act
    return player is not None and (is_computer(player) or player in deal.auto_callers)


def play_itself(table: Table, turn: Turn, rng: Random) -> Table:
    """Take a turn that `plays_itself`. A computer player gets its own view, and `rng`."""
    running = on_turn(table, turn)
    pacing.check_playing(table)
    player, seat = running.to_act, running.hand.betting.turn
    if player is None or not plays_itself(running):
        raise Refusal(Reason.OUT_OF_DATE)
    level = table.seat(player).level
    if level is None:
        return play(table, player, Action.CALL)
    move = decide(level, view(running.hand, seat), rng)
    table = play(table, player, move.action, move.operand)
    return play_itself(table, turn, rng) if move.action is Action.LOOK else table


def time_out(table: Table, turn: Turn) -> Table:
    """Fold the player whose time has run out, and sit them out. Their seat is held for a hand."""
    running = on_turn(table, turn)
    pacing.check_playing(table)
    player = running.to_act
    if player is None or plays_itself(running):
        raise Refusal(Reason.OUT_OF_DATE)
    running = replace(running, timed_out=running.timed_out | {running.players.index(player)})
    table = play(replace(table, running=running), player, Action.FOLD)
    seat = replace(table.seat(player), away=True, held_through=running.number + 1)
    return table.with_seat(seat)


def leave(table: Table, player: PlayerId, why: Departure = Departure.LEFT) -> Table:
    """Leave the table. In a hand that is a fold, and the stack follows when the hand is paid."""
    if table.running and table.running.is_live(player):
        table = play(table, player, Action.FOLD)
    return seating.dismiss(table, player, why)


def let_winner_show(table: Table, rng: Random) -> Table:
    """A computer player that has just won may show its cards."""
    running = table.running
    assert running
    assert running.hand.outcome
    seat = running.hand.outcome.winner
    level = table.seat(running.players[seat]).level
    if level and shows(level, view(running.hand, seat), rng):
        return replace(table, running=replace(running, hand=running.hand.show(seat)))
    return table


def pay_out(table: Table, wallets: Mapping[PlayerId, int]) -> Table:
    """Pay the pot and the bonus of the hand that has just ended, and do what waited for that."""
    assert table.running
    players, number = table.running.players, table.running.number
    coins = tuple(wallets.get(player, 0) for player in players)
    paid = settle(table.running.hand, coins)
    finished = replace(table.running, wallets=coins, settlement=paid)
    winner = players[paid.winner]
    table = table.pay(Transfer(POT, stack_of(winner), paid.pot, Cause.POT, number))
    gains = dict(table.gains)
    for player, wallet, bonus, net in zip(players, coins, paid.bonus, paid.net, strict=True):
        seat = table.seat(player)
        from_wallet = max(0, bonus - seat.stack)
        table = table.with_seat(replace(seat, rebuy=0, hints=max(0, seat.hints - 1)))
        for source, amount in (
            (stack_of(player), bonus - from_wallet),
            (wallet_of(player), from_wallet),
        ):
            table = table.pay(Transfer(source, stack_of(winner), amount, Cause.BONUS, number))
        table = seating.buy_in(table, player, min(seat.rebuy, wallet - from_wallet))
        gains[player] = gains.get(player, 0) + net
    table = replace(table, running=None, last=finished, dealer=winner, gains=gains)
    table = table.record(Settled(number))
    if table.closing or number == table.last_hand:
        return seating.clear(table, Closure.ASKED if table.closing else Closure.LAST_HAND)
    return seating.rotate(seating.reseat(table))


def show(table: Table, seat: int) -> Table:
    """亮牌: open a seat's cards of the last hand to everyone."""
    assert table.last
    last, player = table.last, table.last.players[seat]
    table = replace(table, last=replace(last, hand=last.hand.show(seat)))
    if table.running:
        late = table.aftermath or Aftermath(last.number, {})
        shown = {**late.cards, player: (last.hand.cards[seat], last.hand.strength(seat).kind)}
        table = replace(table, aftermath=late._replace(cards=shown))
    return table.record(Showed(player, last.number))


def abandon(table: Table, why: Closure = Closure.ABANDONED) -> Table:
    """Close a table that cannot go on. A running hand is void, and every bet goes back."""
    if table.closed:
        return table
    if void := table.running:
        for player, part in zip(void.players, void.hand.betting.players, strict=True):
            table = table.pay(Transfer(POT, stack_of(player), part.paid, Cause.REFUND, void.number))
        table = replace(table, running=None, last=void)
    return seating.clear(table, why)


def close_idle(table: Table, progress: Turn | None) -> Table:
    """Abandon a table, unless play has come further than `progress` after all."""
    if table.progress != progress or table.pause:
        raise Refusal(Reason.OUT_OF_DATE)
    return abandon(table, Closure.IDLE)


def _seat_in_hand(table: Table, player: PlayerId) -> tuple[Deal, int]:
    if table.running is None or player not in table.running.players:
        raise Refusal(Reason.NOT_DEALT_IN)
    return table.running, table.running.players.index(player)


def _stop_auto_calls(before: Deal, after: Deal) -> Deal:
    """Stop each auto-call that a move has changed, and keep why until its player has acted."""
    stops = dict(before.auto_call_stops)
    if after.turn != before.turn:
        stops.pop(before.to_act or 0, None)
    for player in sorted(before.auto_callers):
        if after.call_price(player) != before.call_price(player):
            has_just_looked = after.has_looked(player) != before.has_looked(player)
            stops[player] = AutoCallStop.LOOKED if has_just_looked else AutoCallStop.RAISED
        elif not can_call(after, player):
            stops[player] = AutoCallStop.NO_CALL
    callers = before.auto_callers - stops.keys()
    stops = {p: why for p, why in stops.items() if after.is_live(p) and after.to_act is not None}
    return replace(after, auto_callers=callers, auto_call_stops=stops)


def can_call(deal: Deal, player: PlayerId) -> bool:
    """Whether the player could call if the turn were theirs."""
    betting, seat = deal.hand.betting, deal.players.index(player)
    if betting.turn is None:
        return False
    try:
        replace(betting, turn=seat).price(Move(seat, Action.CALL))
    except Refusal:
        return False
    return True

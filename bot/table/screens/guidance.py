"""Telling a player what to do: the pop-up of ❓, and the hints of their first hands."""

from bot.layout.screen import MAX_TOAST, length
from bot.table.screens.phrases import kind_name
from bot.table.screens.scene import Scene
from engine.moves import Action, Move
from engine.ranking import Kind
from engine.refusal import Reason, Refusal
from engine.table.views import DealView


def help_pop_up(scene: Scene) -> str:
    """The viewer's one next step, and then what beats what at this table."""
    words, deal = scene.words, scene.table.running
    ranking = (deal.hand.betting.rules if deal else scene.table.setup.rules).ranking
    kinds = (kind_name(words, k) for k in reversed(ranking.kinds) if k is not Kind.SPECIAL)
    order = " > ".join(kinds)
    told = f"{_next_step(scene)}\n\n{order[0].upper()}{order[1:]}"
    for rule in (f"special-in-short.{ranking.special}", f"a23-in-short.{ranking.a23}"):
        if length(longer := f"{told}\n{words.text(rule)}") <= MAX_TOAST:
            told = longer
    return told


def hint(scene: Scene, deal: DealView) -> str | None:
    """For a newcomer's turn: why a move is missing, or else what the one in front of them does."""
    betting, seat = deal.hand.betting, deal.hand.betting.turn or 0
    is_new = any(s.hints and s.player == deal.players[seat] for s in scene.table.seats)
    if not is_new or scene.table.pause:
        return None
    rules = betting.rules
    call, raising = _refused(deal, Action.CALL), _refused(deal, Action.RAISE, rules.min_bet)
    compare = _refused(deal, Action.COMPARE, betting.opponents(seat)[0])
    look = _refused(deal, Action.LOOK)
    hints = {
        "all-in": _refused(deal, Action.ALL_IN) is None,
        "last-round": call is Reason.LAST_ROUND,
        "blind": look is Reason.MUST_STAY_BLIND,
        "cap": raising is Reason.OVER_CAP,
        "few-chips": Reason.CANNOT_PAY in (raising, compare),
        "look": look is None and not betting.players[seat].turns,
        "compare-later": compare is Reason.COMPARE_TOO_EARLY,
        "compare": True,
    }
    key = next(key for key, is_due in hints.items() if is_due)
    figures = {"round": rules.compare_from, "count": rules.blind_rounds}
    return scene.words.text(f"hint.{key}", name=scene.names[deal.players[seat]], **figures)


def _next_step(scene: Scene) -> str:
    table, deal, viewer = scene.table, scene.table.running, scene.viewer
    seat = next((seat for seat in table.seats if seat.player == viewer), None)
    if any(seat.player == viewer for seat in table.waiting):
        key = "waiting"
    elif seat is None:
        key = "join"
    elif table.pause:
        key = "resume"
    elif deal and deal.hand.seat in deal.hand.betting.live:
        key = _step_in_hand(deal)
    elif seat.leaving:
        key = "leaving"
    elif viewer in table.short:
        key = "short"
    elif seat.away:
        key = "away"
    elif deal:
        key = "watch"
    elif not table.can_deal:
        key = "gather"
    else:
        key = "next-hand" if table.last else "deal"
    return scene.words.text(f"next-step.{key}")


def _step_in_hand(deal: DealView) -> str:
    if deal.hand.seat != deal.hand.betting.turn:
        return "wait-seen" if deal.hand.own_cards else "wait"
    if _refused(deal, Action.CALL) is None:
        return "play" if deal.hand.betting.opened else "open"
    return "compare" if _refused(deal, Action.ALL_IN) else "all-in"


def _refused(deal: DealView, action: Action, operand: int = 0) -> Reason | None:
    """Why the player to act may not make a move, as the engine gives the reason."""
    try:
        deal.hand.betting.price(Move(deal.hand.betting.turn or 0, action, operand))
    except Refusal as refusal:
        return refusal.reason
    return None

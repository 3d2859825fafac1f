"""The buttons of a hand. Prices and legality come from the engine's one check of a move.

A chat is anchored at the bottom, so Look, Call and Fold are the last of these rows, and those that
come and go stand above it. Each button that pays carries the price on its label.
"""

from bot.layout.buttons import pack
from bot.layout.labels import fits, in_even_rows, room_each, told_apart
from bot.layout.names import ROBOT
from bot.layout.screen import Button, Row
from bot.layout.width import width
from bot.table.buttons import Verb
from bot.table.screens.scene import Scene
from engine.betting import Betting
from engine.moves import Action, Move
from engine.table.money import is_computer
from engine.table.views import DealView

LEAST_NAME_COLUMNS = 6
MOST_IN_PAIRS = 4
"""Up to so many compares, with Auto-call, may stand two to a row and still take two rows."""


def move_rows(scene: Scene, deal: DealView) -> list[Row]:
    """The moves of the player to act. Look, Fold and Auto-call serve the others too."""
    betting, seat = deal.hand.betting, deal.hand.betting.turn
    assert seat is not None
    if scene.viewer and deal.hand.seat not in betting.live:
        return []
    waits = is_computer(deal.players[seat])
    legal = {} if waits else betting.legal_moves(seat, _steps(betting, seat))
    offered: dict[Action, dict[Move, int]] = {action: {} for action in Action}
    for move, price in legal.items():
        offered[move.action][move] = price
    stays = [
        _move(scene, deal, *m) for m in (offered[Action.CALL] | offered[Action.ALL_IN]).items()
    ]
    middle = stays[0] if stays else _no_call(scene, "wait" if waits else "last-round")
    return [
        _raises([_move(scene, deal, *each) for each in offered[Action.RAISE].items()]),
        *_compares(scene, deal, offered[Action.COMPARE]),
        main_row(scene, deal, middle),
    ]


def main_row(scene: Scene, deal: DealView, middle: Button) -> Row:
    look, fold = (
        Button(scene.words.text(f"button.{verb}"), pack(verb, scene.id, deal.number))
        for verb in (Verb.LOOK, Verb.FOLD)
    )
    return [look, middle, fold]


def auto_call_button(scene: Scene, deal: DealView) -> Button:
    """The viewer's own price a turn; in a group, the most that anyone would pay."""
    betting, words = deal.hand.betting, scene.words
    if scene.viewer in deal.auto_callers:
        stop = pack(Verb.MANUAL, scene.id, deal.number)
        return Button(words.text("button.manual"), stop, "success")
    seats = betting.live if deal.hand.seat is None else (deal.hand.seat,)
    prices = {betting.players[seat].price_at(betting.stake) for seat in seats}
    key, most = "button.autocall" if len(prices) == 1 else "button.autocall-up-to", max(prices)
    return Button(words.text(key, price=most), pack(Verb.AUTOCALL, scene.id, deal.number, most))


def _move(scene: Scene, deal: DealView, move: Move, price: int, name: str = "") -> Button:
    is_call = move.action is Action.CALL
    key = "bet" if is_call and not deal.hand.betting.opened else move.action.value
    return Button(
        scene.words.text(f"button.{key}", price=price, name=name),
        pack(Verb(move.action), scene.id, *deal.turn, move.operand, price),
        "primary" if is_call else None,
    )


def _no_call(scene: Scene, why: str) -> Button:
    """Holds Call's place, and says why it is missing."""
    return Button(scene.words.text(f"button.{why}"), pack(Verb.WHY, scene.id, why))


def _raises(buttons: list[Button]) -> Row:
    """One row, without as many of the middle ones as it takes to cut off no price."""
    while len(buttons) > 2 and not fits(buttons):
        del buttons[1]
    return buttons


def _compares(scene: Scene, deal: DealView, compares: dict[Move, int]) -> list[Row]:
    """Auto-call comes last, so it always stands just above Fold."""
    betting = deal.hand.betting
    may_call = any(betting.players[seat].round <= betting.rules.bet_limit for seat in betting.live)
    auto_call = [auto_call_button(scene, deal)] if may_call else []
    if not compares:
        return [auto_call]
    names = [scene.names[deal.players[m.operand]].removeprefix(f"{ROBOT} ") for m in compares]
    taken = width(_move(scene, deal, *next(iter(compares.items()))).label)
    is_tight = taken + max(map(width, names)) > room_each(3) or not fits(auto_call * 3)
    each = 2 if is_tight and len(compares) + len(auto_call) <= MOST_IN_PAIRS else 3
    short = told_apart(names, max(LEAST_NAME_COLUMNS, room_each(each) - taken))
    buttons = [_move(scene, deal, m, compares[m], n) for m, n in zip(compares, short, strict=True)]
    return in_even_rows(buttons + auto_call, each)


def _steps(betting: Betting, seat: int) -> list[int]:
    """Up to four raises: the smallest, the largest, and two round ones between."""
    possible, stake, ante = betting.raise_steps(seat), betting.stake, betting.rules.ante
    if not possible:
        return []
    top = stake + possible[-1]
    between = (2 * max(stake, ante) - stake, min(top // 2, 5 * max(stake, ante)) - stake)
    return sorted({possible[0], possible[-1], *(step for step in between if step in possible)})

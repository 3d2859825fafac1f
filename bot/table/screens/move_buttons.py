"""The buttons of a hand. Prices and legality come from the engine's one check of a move.

A chat is anchored at the bottom, so Look, Call and Fold are the last of these rows, and those that
come and go stand above it. Each button that pays carries the price on its label.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.layout.buttons import button, pack
from bot.layout.labels import fits, in_even_rows, room_each
from bot.layout.names import ROBOT, look_of
from bot.layout.screen import Button, Row
from bot.layout.width import fit, width
from bot.table.buttons import Verb
from bot.table.screens.scene import Scene
from engine.betting import Betting
from engine.moves import Action, Move
from engine.table.money import is_computer
from engine.table.views import DealView

LEAST_NAME_COLUMNS = 6
MOST_IN_PAIRS = 4
"""Up to so many compares, with Auto-call, may stand two to a row and still take two rows."""
MOST_IN_THREES = 9
"""More stand four to a row, to keep within three rows. Their price is then in the text."""
_NUMBERS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫"


class Compares(NamedTuple):
    """The compare buttons of the player to act."""

    labels: dict[int, str]
    """By the opponent's seat."""
    price: int = 0
    each_row: int = 3
    numbers: Mapping[int, str] = MappingProxyType({})
    """Where names that are cut would look alike, these stand on the buttons and by the seats."""

    @property
    def shares_price(self) -> bool:
        return self.each_row > 3


def compares_of(scene: Scene, deal: DealView) -> Compares:
    words, betting, seat = scene.words, deal.hand.betting, deal.hand.betting.turn or 0
    legal = {} if is_computer(deal.players[seat]) else betting.legal_moves(seat, steps=())
    prices = {move.operand: price for move, price in legal.items() if move.action is Action.COMPARE}
    if not prices or scene.table.pause:
        return Compares({})
    price, buttons = max(prices.values()), len(prices) + 1
    names = {at: scene.names[deal.players[at]].removeprefix(f"{ROBOT} ") for at in prices}
    key = "button.compare" if buttons <= MOST_IN_THREES else "button.compare-briefly"
    taken = width(words.text(key, price=price, name=""))
    is_tight = taken + max(map(width, names.values())) > room_each(3) or not fits(
        _auto_call(scene, deal) * 3
    )
    each = 4 if buttons > MOST_IN_THREES else 2 if is_tight and buttons <= MOST_IN_PAIRS else 3
    room = max(LEAST_NAME_COLUMNS, room_each(each) - taken)
    short, numbers = {at: fit(name, room) for at, name in names.items()}, {}
    if len(set(map(look_of, short.values()))) < len(short):
        numbers = {at: _NUMBERS[at] for at in betting.live}
        short = {at: numbers[at] + fit(name, room - 2) for at, name in names.items()}
    labels = {at: words.text(key, price=price, name=name) for at, name in short.items()}
    return Compares(labels, price, each, numbers)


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
        *_compare_rows(scene, deal),
        main_row(scene, deal, middle),
    ]


def main_row(scene: Scene, deal: DealView, middle: Button) -> Row:
    look, fold = (button(scene.words, v, scene.id, deal.number) for v in (Verb.LOOK, Verb.FOLD))
    return [look, middle, fold]


def own_auto_call(scene: Scene, deal: DealView) -> Button:
    """For a message that a raise does not change. It names no price, and so asks first."""
    if scene.viewer in deal.auto_callers:
        stop = pack(Verb.MANUAL, scene.id, deal.number)
        return Button(scene.words.text("button.manual"), stop, "success")
    return Button(
        scene.words.text("button.autocall-briefly"), pack(Verb.AUTOCALL, scene.id, deal.number, 0)
    )


def _auto_call(scene: Scene, deal: DealView, *, with_price: bool = True) -> list[Button]:
    """The viewer's own price a turn; in a group, the most that anyone would pay.

    It is there while the player to act can call, or someone may want to switch it off.
    """
    betting = deal.hand.betting
    to_act = deal.players[betting.turn or 0]
    persons = [p for p in deal.can_call if not is_computer(p) and scene.viewer in (None, p)]
    if not (persons and (to_act in deal.can_call or is_computer(to_act) or deal.auto_callers)):
        return []
    if scene.viewer in deal.auto_callers:
        return [own_auto_call(scene, deal)]
    prices = {betting.players[deal.players.index(p)].price_at(betting.stake) for p in persons}
    key, most = "button.autocall" if len(prices) == 1 else "button.autocall-up-to", max(prices)
    label = scene.words.text(key if with_price else "button.autocall-briefly", price=most)
    return [Button(label, pack(Verb.AUTOCALL, scene.id, deal.number, most if with_price else 0))]


def _move(scene: Scene, deal: DealView, move: Move, price: int) -> Button:
    is_call = move.action is Action.CALL
    key = "bet" if is_call and not deal.hand.betting.opened else move.action.value
    return Button(
        scene.words.text(f"button.{key}", price=price),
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


def _compare_rows(scene: Scene, deal: DealView) -> list[Row]:
    """Auto-call comes last, so it always stands just above Fold."""
    labels, price, each, _ = compares_of(scene, deal)
    buttons = [
        Button(label, pack(Verb.COMPARE, scene.id, *deal.turn, seat, price))
        for seat, label in labels.items()
    ]
    buttons += _auto_call(scene, deal, with_price=each <= 3)
    return in_even_rows(buttons, each) if buttons else []


def _steps(betting: Betting, seat: int) -> list[int]:
    """Up to four raises: the smallest, the largest, and two round ones between."""
    possible, stake, ante = betting.raise_steps(seat), betting.stake, betting.rules.ante
    if not possible:
        return []
    top = stake + possible[-1]
    between = (2 * max(stake, ante) - stake, min(top // 2, 5 * max(stake, ante)) - stake)
    return sorted({possible[0], possible[-1], *(step for step in between if step in possible)})

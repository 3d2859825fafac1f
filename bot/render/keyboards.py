"""The buttons of a table. Prices and legality come from the engine's one check of a move."""

from bot.buttons import Verb, pack
from bot.locales import LANGUAGES, Words, words
from bot.render.scene import Scene
from bot.render.screen import Button, Row, in_rows
from engine.betting import Betting
from engine.computer import Level
from engine.moves import Action, Move
from engine.rules import MAX_PLAYERS
from engine.table.money import is_computer
from engine.table.views import DealView

ROW_CHARACTERS = 44
"""About as much as fits across a phone, on all the buttons of a row."""


def button(words: Words, verb: Verb, *arguments: int | str, style: str | None = None) -> Button:
    """A button whose label is the verb's own."""
    return Button(words.text(f"button.{verb}"), pack(verb, *arguments), style)


def table_rows(scene: Scene) -> list[Row]:
    table, language = scene.table, scene.words

    def of_table(*verbs: Verb) -> list[Button]:
        return [button(language, verb, scene.id) for verb in verbs]

    coming = of_table(Verb.LEAVE) if scene.is_practice else of_table(Verb.JOIN, Verb.LEAVE)
    sitting = of_table(Verb.AWAY)
    if any(seat.away for seat in table.seats):
        sitting += of_table(Verb.BACK)
    if table.short:
        sitting += of_table(Verb.REBUY)
    if running := table.running:
        auto_call = button(
            language, Verb.AUTO, scene.id, running.number, running.hand.betting.stake
        )
        return [*turn_rows(scene, running), [auto_call, *sitting], coming + of_table(Verb.CARDS)]
    deal = button(language, Verb.DEAL, scene.id, table.last.number if table.last else 0)
    deal = deal._replace(style="success" if table.can_deal else None)
    if table.last:
        return [[deal], _computers(scene), sitting, coming + of_table(Verb.CARDS)]
    settings = [button(language, Verb.SETTINGS), *sitting[1:]]
    return [[*coming, deal], _computers(scene), settings, language_row(language, "table")]


def turn_rows(scene: Scene, deal: DealView) -> list[Row]:
    """The moves of the player whose turn it is. Look and Fold serve the others too."""
    betting, language = deal.hand.betting, scene.words
    assert betting.turn is not None
    offered: dict[Action, list[Button]] = {action: [] for action in Action}
    for move, price in betting.legal_moves(betting.turn, _steps(betting, betting.turn)).items():
        if move.action.needs_turn:
            offered[move.action].append(_move_button(scene, deal, move, price))
    look, fold = (button(language, verb, scene.id, deal.number) for verb in (Verb.LOOK, Verb.FOLD))
    first = [*offered[Action.CALL], *offered[Action.ALL_IN], fold]
    return [
        first if deal.hand.own_cards else [look, *first],
        *_fitted(offered[Action.RAISE], (4, 2)),
        *_fitted(offered[Action.COMPARE], (3, 2)),
    ]


def language_row(current: Words, page: str) -> Row:
    """A button for each other language. `page` names the message, to be drawn again in it."""
    return [
        Button(f"🌐 {words(language).text('language')}", pack(Verb.LANGUAGE, language, page))
        for language in LANGUAGES
        if language != current.language
    ]


def _move_button(scene: Scene, deal: DealView, move: Move, price: int) -> Button:
    is_call = move.action is Action.CALL
    key = "bet" if is_call and not deal.hand.betting.opened else move.action.value
    name = scene.names[deal.players[move.operand]] if move.action is Action.COMPARE else ""
    return Button(
        scene.words.text(f"button.{key}", price=price, name=name),
        pack(Verb(move.action), scene.id, *deal.turn, move.operand),
        "primary" if is_call else None,
    )


def _fitted(buttons: list[Button], counts: tuple[int, ...]) -> list[Row]:
    """Rows of the first of `counts` that cuts off no label, since a label ends with its price."""
    widest = max((len(button.label) for button in buttons), default=0)
    return in_rows(buttons, next((n for n in counts if n * widest <= ROW_CHARACTERS), 1))


def _steps(betting: Betting, seat: int) -> list[int]:
    """Up to four raises: the smallest, the largest, and two round ones between."""
    possible, stake, ante = betting.raise_steps(seat), betting.stake, betting.rules.ante
    if not possible:
        return []
    top = stake + possible[-1]
    between = (2 * max(stake, ante) - stake, min(top // 2, 5 * max(stake, ante)) - stake)
    return sorted({possible[0], possible[-1], *(step for step in between if step in possible)})


def _computers(scene: Scene) -> Row:
    seats = scene.table.seats
    if len(seats) == MAX_PLAYERS:
        return []
    seated = sum(is_computer(seat.player) for seat in seats)
    return [
        Button(
            scene.words.text("button.computer", level=scene.words.text(f"level.{level}")),
            pack(Verb.COMPUTER, scene.id, seated, level),
        )
        for level in Level
    ]

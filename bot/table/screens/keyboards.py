"""The buttons of a table, from the top row to the bottom one."""

from bot.about.buttons import language_row
from bot.club.evenings.buttons import EveningVerb
from bot.layout.buttons import button, pack
from bot.layout.screen import Button, Row
from bot.locales import Words
from bot.practice.buttons import PracticeVerb, learn_button
from bot.table.buttons import Verb
from bot.table.screens.move_buttons import move_rows
from bot.table.screens.scene import Scene
from engine.rules import MAX_SEATS
from engine.table.views import DealView


def buying(words: Words, verb: Verb, table_id: int, amount: int) -> Button:
    """A button that changes at most `amount` coins into chips, and says so."""
    return Button(words.text(f"button.{verb}", amount=amount), pack(verb, table_id, amount))


def table_rows(scene: Scene, bot_link: str | None) -> list[Row]:
    table = scene.table
    if table.running:
        return _hand_rows(scene, table.running)
    return _result_rows(scene, table.last.number) if table.last else _lobby_rows(scene, bot_link)


def clock_row(scene: Scene, deal: DealView) -> Row:
    """Extra time, Pause and help. None of it changes within a hand."""
    return [
        button(scene.words, Verb.LONGER, scene.id, deal.number),
        *_plain(scene, Verb.PAUSE, Verb.HELP),
    ]


def _hand_rows(scene: Scene, deal: DealView) -> list[Row]:
    moves = move_rows(scene, deal)
    if scene.is_practice:
        bottom = _plain(scene, Verb.LEAVE, Verb.CARDS, Verb.HELP)
    else:
        bottom = [*_plain(scene, Verb.SIT, Verb.LEAVE, Verb.CARDS), *clock_row(scene, deal)]
    return [*([_resume(scene), *moves[-1:]] if scene.table.pause else moves), bottom]


def _lobby_rows(scene: Scene, bot_link: str | None) -> list[Row]:
    """Deal stands where the next screen has Join, so a double tap on it makes no move."""
    learn = [learn_button(scene.words, bot_link)] if bot_link else []
    join = _join(scene)._replace(style="primary")
    return [
        [*_resume(scene), *_for_some(scene)],
        [*learn, *language_row(scene.words, "table")[:1]],
        _plain(scene, Verb.MENU, Verb.HOST),
        [_deal(scene, 0), join, *_plain(scene, Verb.LEAVE, Verb.HELP)],
    ]


def _result_rows(scene: Scene, hand: int) -> list[Row]:
    """Deal stands alone where the moves were, since a late tap on it only shortens the wait."""
    words, deal = scene.words, _resume(scene) or [_deal(scene, hand)]
    if scene.is_practice:
        review = button(words, PracticeVerb.REVIEW, scene.id, hand)
        bottom = _plain(scene, Verb.LEAVE, Verb.CARDS, Verb.HELP)
        return [_for_some(scene), [review, *_plain(scene, Verb.MENU)], deal, bottom]
    show, score = (
        button(words, Verb.SHOW, scene.id, hand),
        button(words, EveningVerb.SCORE, scene.id),
    )
    return [
        _for_some(scene),
        _plain(scene, Verb.MENU, Verb.HOST),
        [show, score, *_plain(scene, Verb.CARDS)],
        deal,
        [_join(scene), *_plain(scene, Verb.LEAVE, Verb.PAUSE, Verb.HELP)],
    ]


def _for_some(scene: Scene) -> list[Button]:
    """Between hands, the ways in for those who would not be dealt in."""
    table, found = scene.table, []
    if table.away:
        found += _plain(scene, Verb.BACK)
    if table.short:
        found.append(buying(scene.words, Verb.REBUY, scene.id, table.setup.offered_buy_in))
    if table.waiting and table.setup.rules.seats < MAX_SEATS:
        found += _plain(scene, Verb.MORE_SEATS)
    return found


def _plain(scene: Scene, *verbs: Verb) -> list[Button]:
    return [button(scene.words, verb, scene.id) for verb in verbs]


def _join(scene: Scene) -> Button:
    return buying(scene.words, Verb.JOIN, scene.id, scene.table.setup.offered_buy_in)


def _resume(scene: Scene) -> list[Button]:
    resume = button(scene.words, Verb.RESUME, scene.id, style="success")
    return [resume] if scene.table.pause else []


def _deal(scene: Scene, after: int) -> Button:
    style = "success" if scene.table.can_deal else None
    return button(scene.words, Verb.DEAL, scene.id, after, style=style)

"""A step of the lesson: the real table and its real buttons, with one idea between them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from bot.layout.buttons import button, pack, unpack
from bot.layout.names import names_of
from bot.layout.phone import fitted
from bot.layout.screen import Button, Screen, lines, paragraphs
from bot.locales import Words
from bot.pictures import hand_picture
from bot.practice.buttons import PracticeVerb
from bot.practice.lesson.script import HANDS, LEARNER, SETUP, STEPS, WITH_TABLE, table_at
from bot.table.buttons import Verb
from bot.table.screens import result
from bot.table.screens.in_play import table_parts
from bot.table.screens.move_buttons import move_rows
from bot.table.screens.phrases import Deadline
from bot.table.screens.ranking import best_to_worst
from bot.table.screens.scene import Scene
from engine import Move, parse_cards
from engine.table.views import view_table
from storage.core.people import Person, Profile

ASKED = "asked"
"""On the button that the step asks for, in place of its verb."""
TABLE_LINES = 7
BEST_HAND = parse_cards("As Ah Ad")


def step_screen(words: Words, learner: Profile, number: int) -> Screen:
    scene, step = _scene(words, learner, number), STEPS[number]
    deal, last = scene.table.running, scene.table.last
    idea = words.html(f"lesson.{step.name}", other=scene.names[-1])
    if step is STEPS[-1]:
        practice = button(words, PracticeVerb.PRACTICE, style="primary")
        return Screen(paragraphs(best_to_worst(words, SETUP.rules), idea), [[practice]])
    heading, table = words.html("lesson-heading"), None
    if number in WITH_TABLE:
        heading = words.html("lesson-hand", number=table_at(number).hands_dealt, of=HANDS)
        if deal:
            table = fitted(table_parts(scene, deal, Deadline(0, 0))[1:], TABLE_LINES)
        elif last:
            seats = (result.seat_at_rest(scene, seat, last) for seat in scene.table.seats)
            table = lines(*seats, fitted(list(result.verdict_parts(scene, last)), TABLE_LINES))
    text = lines(heading, table, Markup("<blockquote>{}</blockquote>").format(idea))
    if deal and step.move:
        asked = Move.parse(step.move)
        rows = [
            [_for_lesson(each, number, asked) for each in row] for row in move_rows(scene, deal)
        ]
        return Screen(text, rows)
    label = words.text("button.deal" if STEPS[number + 1].deal else "button.next")
    return Screen(text, [[Button(label, pack(PracticeVerb.LESSON, number, ASKED), "success")]])


def step_picture(number: int) -> Callable[[], bytes]:
    """The learner's cards, as far as they may see them."""
    table = view_table(table_at(number), LEARNER)
    deal = table.running or table.last
    cards = deal.hand.own_cards if deal and number in WITH_TABLE else None
    return partial(hand_picture, BEST_HAND if number == len(STEPS) - 1 else cards)


def correction(words: Words, learner: Profile, number: int, verb: Verb) -> str:
    """What another button would have done, and which to tap instead."""
    rows = step_screen(words, learner, number).rows
    wanted = next(b for row in rows for b in row if (b.data or "").endswith(ASKED))
    return (
        words.text(f"lesson-aside.{verb}")
        + "\n\n"
        + words.text("lesson-instead", label=wanted.label)
    )


def _for_lesson(real: Button, number: int, asked: Move) -> Button:
    verb, arguments = unpack(real.data or "")
    is_asked = verb == asked.action and (
        not asked.action.has_operand or int(arguments[3]) == asked.operand
    )
    data = pack(
        PracticeVerb.LESSON,
        number,
        ASKED if is_asked else verb,
        *(() if is_asked else arguments[3:4]),
    )
    return Button(real.label, data, "success" if is_asked else None)


def _scene(words: Words, learner: Profile, number: int) -> Scene:
    names = names_of([Person(LEARNER, learner.user_id, learner.name, None)], words)
    table = view_table(table_at(number), LEARNER)
    seats = tuple(replace(seat, level=None) for seat in table.seats)
    table = replace(table, seats=seats, last=None if table.running else table.last)
    return Scene(0, table, LEARNER, words, names, {}, "", is_practice=True)

"""/learn, and the lesson's buttons."""

from bot.core.requests.request import Request, Tap
from bot.layout.screen import Screen
from bot.practice.buttons import learn_button
from bot.practice.lesson.screens import ASKED, correction, step_picture, step_screen
from bot.practice.lesson.script import STEPS
from bot.table.buttons import Verb
from engine.refusal import Reason, Refusal

OTHER_MOVES = (Verb.LOOK, Verb.CALL, Verb.RAISE, Verb.COMPARE, Verb.FOLD, Verb.AUTOCALL)


async def begin(request: Request) -> None:
    words = request.words
    if request.is_private:
        request.show(step_screen(words, request.profile, 0), draw=step_picture(0))
    else:
        way_there = learn_button(words, request.services.client.bot_link)
        request.show(Screen(words.html("lesson-is-private"), [[way_there]]), brief=True)


async def go_on(tap: Tap) -> None:
    number, verb = tap.number(0), tap.word(1, (ASKED, *OTHER_MOVES))
    if not 0 <= number < len(STEPS) - 1:
        raise Refusal(Reason.OUT_OF_DATE)
    if verb == ASKED:
        tap.turn_page(
            step_screen(tap.words, tap.profile, number + 1), draw=step_picture(number + 1)
        )
    else:
        tap.say(correction(tap.words, tap.profile, number, Verb(verb)), pop_up=True)

"""A game's one message."""

from collections.abc import Mapping, Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.club.dates import when
from bot.club.schedule.buttons import ScheduleVerb
from bot.club.schedule.timed import MAX_IDLE_WEEKS
from bot.layout.buttons import button, pack
from bot.layout.names import Names
from bot.layout.screen import Button, Row, Screen, bold, dotted, lines, paragraphs
from bot.locales import Words
from storage.club.games import Answer, Game, Stage

MAX_NAMES = 20
"""For each answer."""


def time_of(words: Words, game: Game) -> Markup:
    return when(words, game.at, ZoneInfo(game.zone), "wDt")


def game_screen(words: Words, game: Game, answers: Mapping[int, Answer], names: Names) -> Screen:
    organiser = game.person_id and words.text("game-organiser", name=names[game.person_id])
    heading = lines(
        dotted(words.html("game-weekly" if game.is_weekly else "game-once"), organiser or None),
        bold(time_of(words, game)),
    )
    listed = {
        answer: [names[person] for person, given in answers.items() if given == answer]
        for answer in Answer
    }
    if game.is_coming:
        who = lines(*(_listed(words, answer, them) for answer, them in listed.items()))
        text = paragraphs(heading, who or words.html("game-who-is-in"))
        return Screen(text, _rows(words, game))
    ending = words.html(f"game-over.{game.stage}", weeks=MAX_IDLE_WEEKS)
    goes_on = game.is_weekly and game.stage in (Stage.BEGUN, Stage.MISSED, Stage.SKIPPED)
    who = _listed(words, Answer.IN, listed[Answer.IN] if game.stage == Stage.BEGUN else [])
    return Screen(
        paragraphs(heading, lines(who, ending, words.html("game-goes-on") if goes_on else None))
    )


def _listed(words: Words, answer: Answer, names: Sequence[str]) -> Markup:
    more = len(names) - MAX_NAMES
    shown = dotted(*names[:MAX_NAMES], words.text("and-more", count=more) if more > 0 else None)
    return words.html(f"answers.{answer}", count=len(names), names=shown) if names else Markup()


def _rows(words: Words, game: Game) -> list[Row]:
    def answering(answer: Answer) -> Button:
        style = "success" if answer is Answer.IN else None
        data = pack(ScheduleVerb.RSVP, game.id, answer)
        return Button(words.text(f"answer-button.{answer}"), data, style)

    skip = [ScheduleVerb.SKIP_GAME] if game.is_weekly else []
    changes = [ScheduleVerb.MOVE_GAME, *skip, ScheduleVerb.CANCEL_GAME]
    changing = [button(words, verb, game.id) for verb in changes]
    return [list(map(answering, Answer)), [*changing, button(words, ScheduleVerb.NEW_GAME)]]

"""/schedule, and the buttons of a game and of its questions."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.club.dates import city_of, written
from bot.club.schedule import actions, choosers
from bot.club.schedule.buttons import ONLY_ZONE, ZONES, Draft
from bot.club.schedule.calendar import message_id_of
from bot.club.schedule.typed_times import read_wish, split_zone
from bot.club.schedule.wish import Wish, resolve
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.requests.permissions import with_role
from bot.core.requests.request import Command, Request, Tap
from bot.layout.screen import Screen, lines
from bot.locales import Words, in_any_language
from bot.table.handlers.tables import settle_menu
from engine.refusal import Reason, Refusal
from storage.club import games, zones
from storage.club.games import Answer, Game
from storage.db.database import Transaction


async def schedule(command: Command) -> None:
    rest, zone = split_zone(command.rest)
    said, draft, moving = rest.casefold(), Draft(command.asker), in_any_language("when-words.move")
    if said in in_any_language("off-words"):
        await _cancel_typed(command)
    elif said in in_any_language("when-words.zone") or (zone and not said):
        await (_set_zone(command, zone) if zone else _ask_zone(command))
    elif word := max(filter(said.startswith, moving), key=len, default=None):
        await _move_typed(command, draft._replace(wish=read_wish(said.removeprefix(word))), zone)
    elif not said and await _coming(command):
        await command.run(actions.show_again, command.chat)
    else:
        await _check_room(command)
        await _go_on(command, draft._replace(wish=read_wish(said)), zone)


async def new_game(tap: Tap) -> None:
    await _check_room(tap)
    tap.show(await _first_question(tap, Draft(tap.asker)), brief=True)


async def move_game(tap: Tap) -> None:
    await _in_charge_of(tap, tap.number(0))
    tap.show(await _first_question(tap, Draft(tap.asker, tap.number(0))), brief=True)


async def plan(tap: Tap) -> None:
    await _go_on(tap, _own_draft(tap), page=tap.number(0))


async def choose_zone(tap: Tap) -> None:
    draft, place = _own_draft(tap), tap.number(0)
    if not 0 <= place < len(ZONES):
        raise Refusal(Reason.OUT_OF_DATE)
    zone = ZONES[place]
    if draft.game_id == ONLY_ZONE:
        await _set_zone(tap, zone)
    else:  # Choosing it twice does no harm, so the update's one effect is left for the game.
        actor = await _chooser_of(tap, zone)
        await tap.services.croupier.run(actions.choose_zone, tap.chat, actor, zone)
        await _go_on(tap, draft, zone)


async def answer(tap: Tap) -> None:
    given = Answer(tap.word(1, list(Answer)))
    newest = await tap.run(actions.answer, tap.chat, tap.actor, tap.number(0), given)
    tap.answer(f"answered.{given}")
    if newest and tap.message.message_id < newest:  # A copy whose send was never answered.
        tap.services.client.delete(tap.message)


async def cancel(tap: Tap, *, this_week_only: bool = False) -> None:
    game_id = tap.number(0)
    asking = tap.chat, await _in_charge_of(tap, game_id), game_id, this_week_only
    if game := await tap.run_or_ask(actions.cancel_if_confirmed, *asking):
        _confirm(tap, "game-off", game)


async def _go_on(request: Request, draft: Draft, zone: str | None = None, page: int = 0) -> None:
    """Ask the next question, or with none left, propose or move the game."""
    if zone and not draft.wish.has_time:  # The buttons speak of the group's own zone.
        if await _zone_of(request) not in (None, zone):
            raise Declined("schedule-how")
        await request.services.croupier.run(actions.choose_zone, request.chat, request.actor, zone)
    if question := _question(request, draft, zone or await _zone_of(request), page):
        if isinstance(request, Tap):
            request.turn_page(question)
        else:
            request.show(question, brief=True)
        return
    if draft.game_id:
        asking = request.chat, await _in_charge_of(request, draft.game_id), draft.game_id
        game = await request.run(actions.move, *asking, draft.wish, zone)
    else:
        game = await request.run(actions.propose, request.chat, request.actor, draft.wish, zone)
        settle_menu(request)
    if isinstance(request, Tap):
        _confirm(request, "game-moved" if draft.game_id else "game-proposed", game)
        request.services.client.delete(request.message)


async def _first_question(tap: Tap, draft: Draft) -> Screen:
    question = _question(tap, draft, await _zone_of(tap), 0)
    assert question
    return question


def _question(request: Request, draft: Draft, zone: str | None, page: int) -> Screen | None:
    words, now, wish = request.words, request.services.now(), draft.wish
    if wish.delay is not None:  # One that is out of range must not reach a button.
        resolve(wish, now, ZoneInfo("UTC"))
    if zone is None or draft.game_id == ONLY_ZONE:
        return choosers.zone_question(words, draft, page, now)
    here = datetime.fromtimestamp(now, ZoneInfo(zone))
    if not wish.has_time:
        ask = choosers.time_question if wish.has_day else choosers.day_question
        return ask(words, draft, page, here)
    if wish.weekly is None and not draft.game_id:
        return choosers.repeat_question(words, draft, now, ZoneInfo(zone))
    return None


async def _ask_zone(command: Command) -> None:
    if not (await _chooser_of(command, None)).is_admin and await _zone_of(command):
        raise Declined("zone-admin-only")
    await _go_on(command, Draft(command.asker, ONLY_ZONE))


async def _set_zone(request: Request, zone: str) -> None:
    await request.run(actions.choose_zone, request.chat, await _chooser_of(request, zone), zone)
    where = ZoneInfo(zone)

    def told(words: Words) -> str:
        now = written(words, int(request.services.now()), where)
        return words.text("zone-set", zone=city_of(words, where), time=now)

    request.say(told(request.answer_words))
    if isinstance(request, Tap):
        request.turn_page(Screen(lines(told(request.words))))


async def _cancel_typed(command: Command) -> None:
    first, *others = meant = await _meant(command)
    if others:
        command.show(choosers.game_question(command.words, meant, None), brief=True)
    else:
        actor = await _in_charge_of(command, first.id)
        game = await command.run(actions.cancel, command.chat, actor, first.id, False)
        _confirm(command, "game-off", game)


async def _move_typed(command: Command, draft: Draft, zone: str | None) -> None:
    first, *others = meant = await _meant(command)
    if not others:
        await _in_charge_of(command, first.id)
        await _go_on(command, draft._replace(game_id=first.id), zone)
        return
    if zone and draft.wish.has_time:  # A button carries the time as the group's clocks show it.
        moment = resolve(draft.wish, command.services.now(), ZoneInfo(zone))
        local = moment.astimezone(ZoneInfo(await _zone_of(command) or "UTC"))
        wish = Wish.for_moment(local)._replace(weekly=draft.wish.weekly)
        draft = draft._replace(wish=wish._replace(date=None) if draft.wish.is_time_alone else wish)
    command.show(choosers.game_question(command.words, meant, draft), brief=True)


async def _meant(command: Command) -> list[Game]:
    """The game whose message a command replies to, or else all that are coming here."""
    reply, group, chat_id = command.message.reply_to_message, command.group, command.place.chat_id

    def replied_to(tx: Transaction) -> list[Game]:
        if not (reply and group):
            return []
        stored = games.of_group(tx, group.id)
        return [game for game in stored if message_id_of(tx, game, chat_id) == reply.id]

    if meant := await command.services.database.read(replied_to) or await _coming(command):
        return meant
    raise Declined("schedule-none")


async def _in_charge_of(request: Request, game_id: int) -> Actor:
    """Telegram is asked for the admins only if that could matter."""
    read, chat = request.services.database.read, request.chat
    game = await read(lambda tx: actions.coming_game(tx, chat, game_id))
    if await read(lambda tx: actions.organises(tx, request.actor, game)):
        return request.actor
    actor = await with_role(request, host_will_do=False)
    if not actor.is_admin:
        raise Declined("organiser-or-admin")
    return actor


async def _chooser_of(request: Request, zone: str | None) -> Actor:
    is_change = await _zone_of(request) not in (None, zone)
    return await with_role(request, host_will_do=False) if is_change else request.actor


async def _zone_of(request: Request) -> str | None:
    group_id = request.group.id if request.group else 0
    return await request.services.database.read(lambda tx: zones.chosen(tx, group_id))


async def _coming(request: Request) -> list[Game]:
    chat, now = request.chat, request.services.now()
    return await request.services.database.read(lambda tx: actions.coming_in(tx, chat, now))


async def _check_room(request: Request) -> None:
    chat, now = request.chat, request.services.now()
    await request.services.database.read(lambda tx: actions.check_room(tx, chat, now))


def _own_draft(tap: Tap) -> Draft:
    draft = Draft.read(tap.arguments[1:])
    if draft.user_id not in (0, tap.asker):
        raise Declined("plan-not-yours")
    return draft


def _confirm(request: Request, key: str, game: Game) -> None:
    request.answer(key, time=written(request.answer_words, game.at, ZoneInfo(game.zone)))

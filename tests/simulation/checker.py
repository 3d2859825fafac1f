"""What must hold after a simulation, checked from the outside: Telegram's side, and raw rows."""

import json
import logging
import re
from collections import Counter, defaultdict
from dataclasses import replace
from math import inf
from typing import NamedTuple

from sqlalchemy import text

from bot.layout.screen import visible
from bot.locales import LANGUAGES, words
from bot.pictures import hand_picture
from bot.practice.lesson.script import STEPS
from engine import Kind, Record, parse_cards
from engine.cards import DECK
from storage import audit
from storage.core import groups
from storage.history import hands
from tests.evening import CARD
from tests.prices import PriceChecks, move_of
from tests.random_play import last_compared
from tests.simulation.evening_checks import EveningChecks
from tests.telegram_parser import faults_in
from tests.virtual_time import true_time
from tests.wording import saying

ACKNOWLEDGED = saying(
    *("you-paid", "you-folded"),
    *(f"your-move.{move}-{end}" for move in ("compare", "allin") for end in ("won", "lost")),
)
OWN_CARDS = re.compile(f"(?![🌟💰])(?:{saying('cards-heading').pattern})")
LESSON_CARDS = {frozenset(parse_cards(cards)) for step in STEPS for cards in step.deal}
RECORDED_CARDS = re.compile(r"\b[2-9TJQKA][shcd] [2-9TJQKA][shcd]\b|Card\(")
LONGEST_OUTAGE_SECONDS = 150
"""Telegram keeps a tap for no longer."""
EXAMPLES = re.compile(
    "|".join(
        re.escape(visible(words(language).html(f"rules-hands.{kind.name.lower()}")))
        for language in LANGUAGES
        for kind in Kind
        if kind is not Kind.SPECIAL
    )
)
"""The lines of /rules that show each kind of hand."""
_BY_TEXT = {str(card): card for card in DECK}


class Sighting(NamedTuple):
    """Three cards that reached one user, or a whole group if `user_id` is None."""

    at: float
    user_id: int | None
    group: object
    cards: frozenset


class Hand(NamedTuple):
    """A stored hand, with Telegram's ids for its players."""

    chat_id: int
    name: str
    ended_at: int
    players: list
    users: list
    record: Record
    result: dict

    @property
    def sees_unshown(self):
        """Whose cards each seat could see before anyone chose to show."""
        return replace(self.record, showed=frozenset()).result()["sees"]


class Checker(logging.Handler):
    """Watches every call to Telegram and every line of the log, and later holds them to account."""

    def __init__(self, parties, crashed_at):
        super().__init__()
        self.findings, self.misread = [], set()
        self.evenings = EveningChecks(parties, crashed_at)
        self._prices = PriceChecks()
        self._parties = parties
        self._group_of = {person.id: party.group for party in parties for person in party.people}
        self._sightings = set()

    def emit(self, record):
        line = self.format(record)
        if record.levelno >= logging.ERROR or CARD.search(line) or RECORDED_CARDS.search(line):
            self.findings.append(f"the log holds: {line}")

    def observe(self, call):
        self.evenings.observe(call)
        self._prices.observe(call)
        if "can't parse" in call.description or "too long" in call.description:
            self.findings.append(f"{call.method} was refused: {call.description}")
        if call.content:
            self.misread.update(faults_in(call.content.html))
        if call.tap:
            shown, user_id, chat = call.params.get("text", ""), call.tap.person.id, None
        elif call.content:
            shown, chat = call.content.text.plain, call.message.chat
            shown += " ".join(button.text for row in call.content.keyboard for button in row)
            user_id = chat.id if chat.is_private else None
        else:
            return
        cards = [_BY_TEXT[found] for found in CARD.findall(EXAMPLES.sub("", str(shown)))]
        is_lesson = shown.startswith("🎓")
        self.evenings.seen["lesson steps"] += is_lesson
        for start in range(0, len(cards), 3):
            group, three = self._group_of.get(user_id, chat), frozenset(cards[start : start + 3])
            if not (is_lesson and three in LESSON_CARDS):
                self._sightings.add(Sighting(call.at, user_id, group, three))
        is_own_cards = user_id and not is_lesson and OWN_CARDS.match(shown)
        if call.content and call.content.photo and is_own_cards:
            allowed = [hand_picture(None), *([hand_picture(tuple(cards[:3]))] if cards else [])]
            if call.content.photo.data not in allowed:
                self.findings.append(f"a picture for {user_id} is not the hand in its caption")

    def conclude(self, tx):
        """Check a database whose tables have all been closed, and count its hands."""
        played = _hands(tx)
        taps = [tap for party in self._parties for tap in party.taps]
        typed = [command for party in self._parties for command in party.typed]
        self.findings += [
            *self._prices.findings(tx, taps, typed, delay_seconds=LONGEST_OUTAGE_SECONDS),
            *audit.problems(tx),
            *_unended(tx),
            *_lost_chips(tx, played),
            *self._lost_moves(played),
            *self._leaks(played),
            *self.evenings.findings(played),
        ]
        return len(played)

    def _lost_moves(self, played):
        stored = {move for hand in played for move in _moves(hand)}
        tapped, acknowledged = set(), Counter()
        for tap in (tap for party in self._parties for tap in party.taps):
            tapped.add((tap.person.id, move_of(tap.data)))
            if tap.answer and ACKNOWLEDGED.match(tap.answer.text):
                acknowledged[tap.person.id, move_of(tap.data)] += 1
        for move, times in acknowledged.items():
            if times > 1 or move not in stored:
                yield f"{move} was acknowledged {times} times, and stored {int(move in stored)}"
        pressed = {(user_id, *data.split(":")[:3]) for user_id, data in tapped}
        for user_id, data in stored - tapped:
            verb, table, number, *_ = data.split(":")
            by_auto_call = verb == "call" and (user_id, "autocall", table, number) in pressed
            if user_id and verb != "fold" and not by_auto_call:  # Leaving and time-outs are folds.
                yield f"{data} is stored for {user_id}, who never tapped it"

    def _leaks(self, played):
        holders, looked_at = defaultdict(list), {}
        for hand in played:
            for seat, cards in enumerate(hand.record.start.cards):
                holders[hand.chat_id, frozenset(cards)].append((hand, seat))
        for tap in (tap for party in self._parties for tap in party.taps):
            looked_at.setdefault((tap.person.id, tap.data), tap.at)

        def may_see(sighting, hand, seat):
            user_id, result = sighting.user_id, hand.result
            viewer = hand.users.index(user_id) if user_id and user_id in hand.users else None
            if viewer == seat and f"{seat} look" in map(str, hand.record.moves):
                return looked_at[user_id, f"look:{hand.name}"] <= sighting.at
            public = result["shown"] and result["winner"] == seat
            if hand.record.start.betting.rules.open_showdown and result["shown"]:
                public |= seat in last_compared(hand.record.replay())
            private = viewer is not None and seat in hand.sees_unshown[viewer]
            if seat in hand.record.showed:
                public |= (self.evenings.asked_to_show_at(hand, seat) or inf) <= sighting.at
            return hand.ended_at <= sighting.at and (public or private)

        for sighting in self._sightings:
            if not any(may_see(sighting, *h) for h in holders[sighting.group.id, sighting.cards]):
                yield f"cards leaked to {sighting.user_id or sighting.group} at {sighting.at}"


def _hands(tx):
    users = dict(tx.execute(text("SELECT id, user_id FROM people")).all())
    chats = groups.every(tx)
    return [
        Hand(
            chats[hand.group_id].chat_id,
            f"{hand.table_id}:{hand.number}",
            true_time(hand.at),
            hand.players,
            [users.get(player) for player in hand.players],
            hand.record,
            hand.record.result(),
        )
        for page in hands.pages(tx)
        for hand in page
    ]


def _moves(hand):
    """Each move of a hand, as the user and the button that would make it."""
    state = hand.record.start
    for move in hand.record.moves:
        turn = f":{state.betting.turns_taken}:{move.operand}" if move.action.needs_turn else ""
        yield hand.users[move.seat], f"{move.action}:{hand.name}{turn}"
        state = state.play(move)


def _unended(tx):
    for table, state in tx.execute(text("SELECT id, state FROM rooms")):
        stored = json.loads(state)
        # An arranged game may begin after everyone has gone home.
        if stored["seats"] or stored["last"] or stored["closing"] or not stored["is_arranged"]:
            yield f"table {table} never closed"
    begun = "SELECT table_id, hand_number FROM transfers WHERE cause = 'bet'"
    for table, number in tx.execute(text(f"{begun} EXCEPT SELECT table_id, number FROM hands")):
        yield f"hand {number} of table {table} never ended"


def _lost_chips(tx, played):
    """Everyone plays in one group, so their coins are their gifts plus what the rules gave them."""
    users = dict(tx.execute(text("SELECT id, user_id FROM people")).all())
    due, held = Counter(), Counter()
    for hand in played:
        for user_id, net in zip(hand.users, hand.result["net"], strict=True):
            due[user_id] += net
    gifts = "SELECT source, target, amount FROM transfers WHERE cause IN "
    for source, target, amount in tx.execute(
        text(gifts + "('welcome', 'daily', 'refill', 'merge')")
    ):
        wallet, sign = (target, 1) if source == "house" else (source, -1)
        due[users[int(wallet.rpartition(":")[2])]] += sign * amount
    balances = dict(tx.execute(text("SELECT name, balance FROM accounts")).all())
    for name, balance in balances.items():
        if name.startswith("wallet"):
            held[users[int(name.rpartition(":")[2])]] += balance
    if sum(balances.values()):
        yield f"the accounts add up to {sum(balances.values())}"
    for user_id in users.values():
        if held[user_id] != due[user_id]:
            yield f"{user_id} holds {held[user_id]} coins, but is due {due[user_id]}"

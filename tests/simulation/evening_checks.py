"""What must hold of scorecards, pictures, achievements, Show and /nextgame in a simulation."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from bot.outbox.client import SEND_SECONDS
from bot.pictures import moment_picture
from engine.cards import DECK
from tests.evening import CARD
from tests.wording import saying

HANDS_APART = 5
ANSWER_SECONDS = 2
"""On the slowest line, an answer takes less to come back."""
STANDING = re.compile(r" · ([+−][\d,]+|0) · buy-in ")
COMING = re.compile(r"rsvp:\d+:in|(plan|zone):.*")
LEFT_OUT = re.compile(r"… and (\d+) more in between")
MOMENT = re.compile(r"[🌟💰] .*\(hand (\d+)\)\n")
CALL, NEXT_GAME = saying("game-is-on"), saying("next-game-is-on")
CLUB_MARKS = {
    "games": "✅ In (",
    "reminders of a game": "The game starts soon",
    "calls to a game": "It is time for the game",
    "moved games": "The game has moved",
    "cancelled games": "is cancelled",
    "season cards": "👑 Champion: ",
    "records": "Most wins in a row",
    "rivals": "compares won ",
}
_BY_TEXT = {str(card): card for card in DECK}


class EveningChecks:
    """Watches what the bot sends, and holds it against the stored hands and what people did."""

    def __init__(self, parties, crashed_at):
        self.seen = Counter()
        """How often each thing happened, so that a test can tell that it was tried."""
        self._parties = parties
        self._crashed_at = crashed_at
        self._scorecards = defaultdict(list)
        self._failed_photos = set()
        self._moments = []
        self._called = set()
        self._announced = defaultdict(set)
        self._reminders = defaultdict(list)

    def observe(self, call):
        if call.method == "sendPhoto" and call.fault:
            self._failed_photos.add(call.params.get("chat_id"))
        if call.tap or not call.content:
            return
        text, chat = call.content.text.plain, call.message.chat
        self.seen.update(name for name, mark in CLUB_MARKS.items() if mark in text)
        if chat.is_private:
            if CALL.search(text):
                self._called.add(chat.id)
            if NEXT_GAME.search(text):
                self._reminders[chat.id].append(
                    (call.at, SEND_SECONDS if call.fault else ANSWER_SECONDS)
                )
        elif text.startswith("🏁") and "nextgame" in str(call.content.keyboard):
            nets = (net.replace("−", "-").replace(",", "") for net in STANDING.findall(text))
            left_out = sum(map(int, LEFT_OUT.findall(text)))
            self._scorecards[chat].append((sorted(map(int, nets)), left_out))
        elif MOMENT.match(text):
            self._moments.append((chat, text, call.content.photo))
        elif hand := re.match(r"🃏 Hand (\d+)", text):
            for line in re.findall("🏅 .*", text):
                self._announced[chat, call.message.topic, line].add(hand[1])

    def findings(self, played):
        self.seen.update(
            scorecards=sum(map(len, self._scorecards.values())),
            moments=len(self._moments),
            achievements=len(self._announced),
            reminders=sum(map(len, self._reminders.values())),
            shows=sum(len(hand.record.showed) for hand in played),
        )
        yield from self._wrong_scorecards(played)
        yield from self._wrong_pictures(played)
        yield from self._unasked_reminders()
        yield from self._unasked_shows(played)
        yield from self._unasked_calls()
        # Each topic has its own people, whose names may be the same as in another.
        for (chat, _, line), numbers in self._announced.items():
            if len(numbers) > 1:
                yield f"{line!r} was announced in hands {sorted(numbers)} of {chat.title}"

    def asked_to_show_at(self, hand, seat):
        """When the player of a seat first did something that may have shown its cards.

        A computer player may show a hand that it has won by a fold, as that hand ends.
        """
        if hand.players[seat] < 0:
            has_bluffed = hand.result["winner"] == seat and not hand.result["shown"]
            return hand.ended_at if has_bluffed else None
        asked = self._times(hand.users[seat], "/show", f"show:{hand.name}")
        # A command that was typed a moment before the end may be handled after it.
        return min((at for at in asked if at > hand.ended_at - 120), default=None)

    def _times(self, user_id, command, data):
        """When a user typed a command or tapped a button."""
        for party in self._parties:
            yield from (t.at for t in party.taps if (t.person.id, t.data) == (user_id, data))
            yield from (at for at, who, text in party.typed if (who, text) == (user_id, command))

    def _wrong_scorecards(self, played):
        """Each table's nets stand on a scorecard, unless a fault took it, and no other nets do."""
        for group in (party.group for party in self._parties if not party.group.is_private):
            tables = defaultdict(Counter)
            for hand in (hand for hand in played if hand.chat_id == group.id):
                for player, net in zip(hand.players, hand.result["net"], strict=True):
                    tables[hand.name.partition(":")[0]][player] += net
            due = {table: sorted(nets.values()) for table, nets in tables.items()}
            cards = self._scorecards[group]
            for card in cards:
                if not any(_tells(card, nets) for nets in due.values()):
                    yield f"a scorecard of {group.title} has the nets {card[0]}, and no table had"
            for table, nets in due.items():
                is_told = any(_tells(card, nets) for card in cards)
                if not is_told and group.id not in self._failed_photos:
                    yield f"table {table} had no scorecard"

    def _wrong_pictures(self, played):
        """A picture holds the cards of its caption, which the search for leaks has checked."""
        pictured = defaultdict(set)
        for chat, text, photo in self._moments:
            cards = [_BY_TEXT[found] for found in CARD.findall(text)]
            hands = [tuple(cards[start : start + 3]) for start in range(0, len(cards), 3)]
            for hand in played:
                table, _, number = hand.name.partition(":")
                is_it = hand.chat_id == chat.id and number == MOMENT.match(text)[1]
                if is_it and set(hands[0]) in map(set, hand.record.start.cards):
                    pictured[table].add(int(number))
                    if photo and photo.data != moment_picture(hands, hand.result["pot"]):
                        yield f"the picture of hand {hand.name} is not the cards in its caption"
        for table, numbers in pictured.items():
            if any(later - earlier < HANDS_APART for earlier, later in pairwise(sorted(numbers))):
                yield f"table {table} had pictures of hands {sorted(numbers)}"

    def _unasked_reminders(self):
        """One that had not been answered when the bot was killed may come again."""
        for user_id, sent in self._reminders.items():
            times = [
                at
                for at, wait in sent
                if not any(at - wait <= t <= at + wait for t in self._crashed_at)
            ]
            asked = list(self._times(user_id, "/nextgame", "nextgame"))
            for count, at in enumerate(times, 1):
                if count > sum(earlier <= at for earlier in asked):
                    yield f"{user_id} was called to a game at {at} without having asked"

    def _unasked_calls(self):
        """Whoever proposes a game is in, as is whoever says so."""
        coming = set()
        for party in self._parties:
            coming |= {who for _, who, text in party.typed if text.startswith("/schedule")}
            coming |= {t.person.id for t in party.taps if COMING.fullmatch(t.data)}
        for user_id in sorted(self._called - coming):
            yield f"{user_id} was called to an arranged game, and never said that they would come"

    def _unasked_shows(self, played):
        for hand in played:
            for seat in hand.record.showed:
                if self.asked_to_show_at(hand, seat) is None:
                    yield f"seat {seat} of hand {hand.name} is shown, and never asked for that"


def _tells(scorecard, nets):
    """Whether a scorecard has these nets, but for as many as it says that it had no room for."""
    shown, left_out = scorecard
    return len(shown) + left_out == len(nets) and Counter(shown) <= Counter(nets)

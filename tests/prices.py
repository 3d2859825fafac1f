"""Nobody pays more than they were shown: checked from labels, pop-ups and the stored rows."""

import re
from collections import defaultdict

from sqlalchemy import text

from storage.history import hands
from storage.money import ledger
from tests.virtual_time import true_time
from tests.wording import saying

BUYING = ("join", "sit", "buy", "rebuy", "refill")
_NUMBER = re.compile(r"\d[\d,]*")
_SHARED = re.compile(saying("compare-price").pattern.replace(".+", _NUMBER.pattern))
_LATER = saying("rebuy-later")
_ASKS = saying(
    *("confirm-join", "confirm-refill", "confirm-buy-in", "confirm-price"),
    *("confirm-auto-call", "confirm-auto-call-again"),
)


def move_of(data):
    """A move's button without the price that it carries."""
    return ":".join(data.split(":")[:5])


def numbers_in(words):
    return [int(number.replace(",", "")) for number in _NUMBER.findall(words)]


class PriceChecks:
    """Watches the labels that Telegram shows. A tap's data is never taken at its word."""

    def __init__(self):
        self._labels = {}

    def observe(self, call):
        for row in call.content.keyboard if call.content else ():
            for button in row:
                label = button.text
                if label.startswith("⚔") and (shared := _SHARED.search(call.content.text.plain)):
                    label = shared[0]
                self._labels[button.data] = next(iter(numbers_in(label)), 0)

    def findings(self, tx, taps, typed=(), delay_seconds=1):
        """`typed` are the times, users and texts of commands, and `delay_seconds` is how long a
        tap may take to have its effect.
        """
        users = dict(tx.execute(text("SELECT id, user_id FROM people")).all())
        moves, buy_ins, owed = defaultdict(int), defaultdict(list), defaultdict(int)
        for tap, most in self._agreements(taps):
            verb, *names = tap.data.split(":")
            if verb in BUYING:
                buy_ins[tap.person.id].append((tap.at, most))
                if tap.answer and _LATER.search(tap.answer.text):
                    # Those of one hand are paid together, and the toast gives their sum.
                    is_first = numbers_in(tap.answer.text)[0] <= most
                    owed[tap.person.id] = most + (0 if is_first else owed[tap.person.id])
                    buy_ins[tap.person.id].append((tap.at, owed[tap.person.id]))
            else:
                key = ":".join([verb, *names[:2]]) if verb == "autocall" else move_of(tap.data)
                moves[tap.person.id, key] = max(most, moves[tap.person.id, key])
        yield from _overpaid_moves(tx, users, moves)
        by_hand = {(user, at) for at, user, said in typed if said.startswith(("/join", "/rebuy"))}
        bought = "SELECT at, source, amount FROM transfers WHERE cause = 'buy_in'"
        for stored_at, source, amount in tx.execute(text(f"{bought} AND source != 'house'")):
            at = true_time(stored_at)
            user, since = users[ledger.owner_of(source)], at - delay_seconds
            offers = [most for when, most in buy_ins[user] if since <= when <= at + 1]
            has_typed = any(who == user and since <= when <= at + 1 for who, when in by_hand)
            if offers and amount > max(offers) and not has_typed:
                yield f"{user} was shown a buy-in of {max(offers)}, and paid {amount}"

    def _agreements(self, taps):
        """Each tap, with the number on its label or in the pop-up that it confirms."""
        asked = {}
        for tap in taps:
            button, answer = (tap.person.id, tap.data), tap.answer
            yield tap, max(self._labels.get(tap.data, 0), asked.get(button, 0))
            if answer and answer.alert and _ASKS.search(answer.text):
                asked[button] = numbers_in(answer.text)[-1]


def _overpaid_moves(tx, users, agreed):
    for hand in (hand for page in hands.pages(tx) for hand in page):
        name, state = f"{hand.table_id}:{hand.number}", hand.record.start
        for move in hand.record.moves:
            data = f"{move.action}:{name}:{state.betting.turns_taken}:{move.operand}"
            user, price = users.get(hand.players[move.seat]), state.betting.price(move)
            keys = [data, f"autocall:{name}"] if move.action == "call" else [data]
            shown = [agreed[user, key] for key in keys if (user, key) in agreed]
            if shown and price > max(shown):  # A button with no price agrees to nothing.
                yield f"{user} was shown {max(shown)} for {data}, and paid {price}"
            state = state.play(move)

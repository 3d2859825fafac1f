"""Commands and amounts, as people really type them."""

import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from bot.croupier import Declined
from bot.handlers.menus import COMMANDS
from bot.locales import LANGUAGES, words
from engine.rules import MIN_CAP_ANTES

MAX_AMOUNT = 10**12
_MAX_CHARACTERS = 40

# Unicode's own normalisation would also turn 10² into 102.
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"−": "-", "。": ".", **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff")}
)
_COMMAND = re.compile(r"/([^\s@]+)(?:@(\S+))?(.*)", re.DOTALL)
_UNITS = {"k": 10**3, "千": 10**3, "w": 10**4, "万": 10**4, "萬": 10**4}
_UNIT = f"[{''.join(_UNITS)}]"
_AMOUNT = re.compile(rf"([+-]?)([\d,.']*\d)({_UNIT}?)")
_PLAIN_NUMBER = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?")


class Typed(NamedTuple):
    """A command for this bot. `name` is None if we have no such command."""

    name: str | None
    rest: str


def parse_command(text: str, bot_username: str) -> Typed | None:
    """The command in a message, unless it holds none or is meant for another bot."""
    form = _COMMAND.fullmatch(text.translate(_PLAIN).strip())
    if form is None or (form[2] or bot_username).lower() != bot_username.lower():
        return None
    return Typed(_names().get(form[1].lower()), " ".join(form[3].split()))


def parse_amounts(text: str, most: int) -> list[int]:
    """Up to `most` positive whole amounts, or a `Declined` that names what is wrong."""
    pieces = re.sub(rf"(?<=\d) (?={_UNIT}(?: |$))", "", text.lower()).replace(", ", " ").split()
    if any(re.fullmatch(r"0\d\d", piece) for piece in pieces[1:]):  # As in 1 000.
        raise Declined("amount.ambiguous")
    amounts = [_amount(piece) for piece in pieces[: most + 1]]
    if len(amounts) > most:
        raise Declined("amount.too-many", count=most)
    return amounts


def parse_stakes(text: str) -> tuple[int | None, int | None]:
    """An ante and a cap, of which the cap or both may be left out."""
    if pair := re.fullmatch(r"(\d{1,3}),(\d{1,6})", text):
        first, second = map(int, pair.groups())
        if 0 < MIN_CAP_ANTES * first <= second and not pair[2].startswith("0"):
            raise Declined("amount.one-or-two", ante=pair[1], cap=pair[2])
    ante, cap, *_ = (*parse_amounts(text, 2), None, None)
    return ante, cap


def _amount(text: str) -> int:
    form = _AMOUNT.fullmatch(text)
    if form is None:
        raise Declined("amount.unreadable")
    sign, digits, unit = form.groups()
    if len(digits) > _MAX_CHARACTERS:
        raise Declined("amount.too-large", most=MAX_AMOUNT)
    # In much of the world 1.000 is a thousand, and 1,5 is one and a half.
    if not _PLAIN_NUMBER.fullmatch(digits) or (
        not unit and re.fullmatch(r"[1-9]\d*\.\d{3}", digits)
    ):
        raise Declined("amount.ambiguous")
    amount = Fraction(digits.replace(",", "")) * _UNITS.get(unit, 1)
    if sign == "-" or amount == 0:
        raise Declined("amount.not-positive")
    if amount.denominator != 1:
        raise Declined("amount.fractional")
    if amount > MAX_AMOUNT:
        raise Declined("amount.too-large", most=MAX_AMOUNT)
    return int(amount)


@cache
def _names() -> dict[str, str]:
    """Each word that calls a command, in any language."""
    return {
        word: name
        for name in COMMANDS
        for language in LANGUAGES
        for word in words(language).text(f"command-{name}.words").split()
    }

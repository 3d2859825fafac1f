"""Commands and amounts, as people really type them."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from bot.croupier import Declined
from bot.locales import LANGUAGES, words
from engine.rules import MIN_CAP_ANTES

MAX_AMOUNT = 10**12
_MAX_CHARACTERS = 40

# Unicode's own normalisation would also turn 10² into 102.
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"−": "-", "。": ".", **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff")}
)
_PUNCTUATION = ".,:;!?~、…"
_AFTER_WORD = re.compile(rf"^[{_PUNCTUATION}]+")
_COMMAND = re.compile(r"/([^\s@]+)(?:@([A-Za-z0-9_]+))?(.*)", re.DOTALL)
_TAKES_WORDS = ("kick", "addbot", "unkick", "compare")
_UNITS = {"百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}
_SAME_UNIT = str.maketrans("kw萬億", "千万万亿")
_UNIT = f"[{''.join(_UNITS)}]"
_NUMERAL = "[零〇一二两兩三四五六七八九十廿百千万萬亿億壹贰貳叁參肆伍陆陸柒捌玖拾佰仟]"
_IN_DIGITS = re.compile(rf"([+-]?)([\d,.']*\d)({_UNIT}?)")
_IN_CHINESE = re.compile(rf"[负負]?[0-9]*{_NUMERAL}(?:[0-9点點]|{_NUMERAL})*")
_LIKE_AMOUNTS = re.compile(rf"[+-]?\d.*|(?:{_NUMERAL}|[\d {_PUNCTUATION}])+")
_PLAIN_NUMBER = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?")


class Typed(NamedTuple):
    """A command for this bot. `name` is None if we have no such command."""

    name: str | None
    rest: str


def parse_command(text: str, bot_username: str) -> Typed | None:
    """The command in a message, unless it holds none or is meant for another bot."""
    form = _form(text)
    if form is None or (form[2] or bot_username).lower() != bot_username.lower():
        return None
    name, attached = _split(form[1].lower())
    rest = f"{attached} {_AFTER_WORD.sub('', form[3])}".rstrip(_PUNCTUATION + " ")
    return Typed(name, " ".join(rest.split()))


def names_a_bot(text: str) -> bool:
    """Whether a command says which bot it is for, as ``/join@ourbot`` does."""
    form = _form(text)
    return bool(form and form[2])


def parse_amounts(text: str, most: int) -> list[int]:
    """Up to `most` positive whole amounts, or a `Declined` that names what is wrong."""
    joined = re.sub(rf"(?<=\d) (?={_UNIT}(?: |$))", "", _figures(text).translate(_SAME_UNIT))
    pieces = re.sub(r", |(?<=\D),|、", " ", joined).split()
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


def _form(text: str) -> re.Match[str] | None:
    return _COMMAND.fullmatch(text.translate(_PLAIN).strip())


def _split(typed: str) -> tuple[str | None, str]:
    """The command with which `typed` begins, and what follows it with no space, as in /入座2000."""
    for word, name in _names().items():
        if typed.startswith(word):
            rest = _AFTER_WORD.sub("", typed.removeprefix(word))
            is_spaceless = name in _TAKES_WORDS and not word.isascii()
            if not rest or is_spaceless or _LIKE_AMOUNTS.fullmatch(_figures(rest)):
                return name, rest
    return None, ""


def _figures(text: str) -> str:
    """Amounts without the word for what they count, as in 500块."""
    return _counted().sub(" ", text.lower())


def _amount(text: str) -> int:
    form = _IN_DIGITS.fullmatch(text)
    amount = _in_digits(*form.groups()) if form else _in_chinese(text)
    if amount <= 0:
        raise Declined("amount.not-positive")
    if amount.denominator != 1:
        raise Declined("amount.fractional")
    if amount > MAX_AMOUNT:
        raise Declined("amount.too-large", most=MAX_AMOUNT)
    return int(amount)


def _in_digits(sign: str, digits: str, unit: str) -> Fraction:
    if len(digits) > _MAX_CHARACTERS:
        raise Declined("amount.too-large", most=MAX_AMOUNT)
    # In much of the world 1.000 is a thousand, and 1,5 is one and a half.
    if not _PLAIN_NUMBER.fullmatch(digits) or (
        not unit and re.fullmatch(r"[1-9]\d*\.\d{3}", digits)
    ):
        raise Declined("amount.ambiguous")
    return Fraction(sign + digits.replace(",", "")) * _UNITS.get(unit, 1)


def _in_chinese(text: str) -> Fraction:
    from cn2an import cn2an  # It takes a quarter of a second to load, which a restart is spared.

    if len(text) <= _MAX_CHARACTERS and _IN_CHINESE.fullmatch(text):
        with suppress(ValueError, LookupError):
            return Fraction(cn2an(text, "smart"))
    raise Declined("amount.unreadable")


@cache
def _counted() -> re.Pattern[str]:
    """A word for money after an amount, in any language, or a currency's sign before one."""
    listed = " ".join(words(language).text("amount.words") for language in LANGUAGES).split()
    longest_first = "|".join(map(re.escape, sorted(listed, key=len, reverse=True)))
    return re.compile(rf"(?<=.)(?:{longest_first})|[$¥￥](?=\d)")


@cache
def _names() -> dict[str, str]:
    """Each word that calls a command, in any language, the longest first."""
    names = {
        word: name
        for language in LANGUAGES
        for name in words(language).commands
        for word in words(language).text(f"command-{name}.words").split()
    }
    return dict(sorted(names.items(), key=lambda item: -len(item[0])))

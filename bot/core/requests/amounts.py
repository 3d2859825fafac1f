"""Amounts and lengths of time, as people really type them."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import ceil

from bot.core.answers import Declined
from bot.locales import in_any_language
from engine.rules import MIN_CAP_ANTES

MAX_AMOUNT = 10**12
PUNCTUATION = ".,:;!?~、…"
_MAX_CHARACTERS = 40

_UNITS = {"百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}
_SAME_UNIT = str.maketrans("kw萬億", "千万万亿")
_UNIT = f"[{''.join(_UNITS)}]"
_NUMERAL = "[零〇一二两兩三四五六七八九十廿百千万萬亿億壹贰貳叁參肆伍陆陸柒捌玖拾佰仟]"
_IN_DIGITS = re.compile(rf"([+-]?)([\d,.']*\d)({_UNIT}?)")
_IN_CHINESE = re.compile(rf"[负負]?[0-9]*{_NUMERAL}(?:[0-9点點]|{_NUMERAL})*")
_PLAIN_NUMBER = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?")
_LIKE_AMOUNTS = re.compile(rf"[+-]?\d.*|(?:{_NUMERAL}|[\d {PUNCTUATION}])+")
_HALF = "半"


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


def parse_hands(text: str) -> int | None:
    """How many hands, as in 3, "3 more hands" or just "hand". None if it does not say."""
    said = text.lower().split()
    kept = [word for word in said if word not in in_any_language("amount.fillers")]
    if len(kept) == 1 and kept[0] in in_any_language("amount.one-hand"):
        return 1
    return next(iter(parse_amounts(" ".join(kept), 1)), None)


def parse_minutes(text: str, most: int) -> int | None:
    """From 1 to `most` minutes, as in 10, 1.5h or 半小时. None for a remark that names no time."""
    number, is_hours = _split_time(_time_in(text))
    with suppress(Declined):
        minutes = (Fraction(1, 2) if number == _HALF else _number(number)) * (60 if is_hours else 1)
        if 0 < minutes <= most:
            return ceil(minutes)
    if is_hours or re.search(r"\d", number) or _LIKE_AMOUNTS.fullmatch(number):
        raise Declined("amount.no-time", most=most)
    return None


def looks_like_amounts(text: str) -> bool:
    """Whether `text` is meant as amounts or a time, however wrong."""
    number, _ = _split_time(text)
    return number == _HALF or bool(_LIKE_AMOUNTS.fullmatch(_figures(number)))


def _time_in(text: str) -> str:
    """The one length of time in a sentence, as in "for 30 min, for dinner"; or else all of it."""
    units = f"{_any_of('amount.hours')}|{_any_of('amount.minutes')}"
    number = rf"(?:[+-]?[\d.,]*\d|{_NUMERAL}+|{_HALF})"
    found = re.findall(rf"(?<![\da-z个個]){number} ?(?:{units})(?![a-z{_HALF}])", text.lower())
    rest = text.lower().replace(found[0], "") if len(found) == 1 else ""
    if len(found) == 1 and not re.search(r"\d", rest):
        return str(found[0])
    return " ".join(
        word for word in text.split() if word.lower() not in in_any_language("amount.fillers")
    )


def _split_time(text: str) -> tuple[str, bool]:
    """`text` without a last word for minutes or hours, and whether that was one for hours."""
    unit = _time_unit().search(text.lower())
    return (text[: unit.start()].strip(), bool(unit["hours"])) if unit else (text, False)


def _figures(text: str) -> str:
    """Amounts without the word for what they count, as in 500块."""
    return _counted().sub(" ", text.lower())


def _amount(text: str) -> int:
    amount = _number(text)
    if amount <= 0:
        raise Declined("amount.not-positive")
    if amount.denominator != 1:
        raise Declined("amount.fractional")
    if amount > MAX_AMOUNT:
        raise Declined("amount.too-large", most=MAX_AMOUNT)
    return int(amount)


def _number(text: str) -> Fraction:
    form = _IN_DIGITS.fullmatch(text)
    return _in_digits(*form.groups()) if form else _in_chinese(text)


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
    return re.compile(rf"(?<=.)(?:{_any_of('amount.words')})|[$¥￥](?=\d)")


@cache
def _time_unit() -> re.Pattern[str]:
    hours, minutes = _any_of("amount.hours"), _any_of("amount.minutes")
    return re.compile(rf"(?<=[^a-z])(?:(?P<hours>{hours})|{minutes})$")


def _any_of(key: str) -> str:
    return "|".join(map(re.escape, sorted(in_any_language(key), key=len, reverse=True)))

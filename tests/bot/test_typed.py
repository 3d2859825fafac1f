import pytest

from bot.croupier import Declined
from bot.handlers.typed import parse_amounts, parse_command


@pytest.mark.parametrize(
    ("typed", "name", "rest"),
    [
        ("/join", "join", ""),
        ("/JOIN@OurBot", "join", ""),
        ("  /join \n 500 ", "join", "500"),
        ("／ｊｏｉｎ＠ｏｕｒｂｏｔ　　５００", "join", "500"),
        ("/join\u00a0500\u200b", "join", "500"),
        ("/入座 1万", "join", "1万"),
        ("/簽到", "daily", ""),
        ("/joined", None, ""),
    ],
)
def test_a_command_is_read_as_it_was_meant(typed, name, rest):
    assert parse_command(typed, "ourbot") == (name, rest)


@pytest.mark.parametrize("typed", ["join", "a /join", "/join@otherbot", "/加入@otherbot", "/", ""])
def test_other_text_is_no_command_for_us(typed):
    assert parse_command(typed, "ourbot") is None


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((text, 1_000) for text in ("1000", "1,000", "1k", "1K", "1 k", "1千", "+1000", "0.1w")),
        *((text, 10_000) for text in ("1万", "1萬", "1W", "10,000", "10000.00")),
        ("1.234k", 1_234),
        ("1,000,000", 10**6),
        ("٥٠٠", 500),
    ],
)
def test_an_amount_is_read_as_it_was_meant(typed, amount):
    assert parse_amounts(typed, 1) == [amount]


def test_two_amounts_may_have_a_comma_between_them():
    assert parse_amounts("10, 1k", 2) == parse_amounts("10 1,000", 2) == [10, 1_000]


@pytest.mark.parametrize(
    ("problem", "examples"),
    [
        ("not-positive", ["0", "-5", "0k", "0.0"]),
        ("fractional", ["1.5", ".5", "0.001", "1.2345k"]),
        ("ambiguous", ["1.000", "1 000", "1,5k", "10,00", "1.000.000", "1'000"]),
        ("too-large", ["1000000000001", "9" * 4000, "999999999万"]),
        ("unreadable", ["all", "1e3", "10²", "1万5", "0x10", "nan", "k", "1_000"]),
        ("too-many", ["100 200"]),
    ],
)
def test_a_bad_amount_is_told_what_is_wrong_with_it(problem, examples):
    for typed in examples:
        with pytest.raises(Declined, match=f"amount.{problem}"):
            parse_amounts(typed, 1)

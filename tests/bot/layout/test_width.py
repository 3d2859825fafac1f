import pytest

from bot.layout.screen import clip
from bot.layout.width import fit, width

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("text", "columns"),
    [("Mei", 3), ("王小明", 6), ("🇨🇳", 2), (FAMILY, 2), ("มิน", 2), ("\u2068שרה\u2069", 3)],
)
def test_width_is_what_the_eye_sees(text, columns):
    assert width(text) == columns
    assert fit(text, columns) == text


@pytest.mark.parametrize(
    ("text", "columns", "fitted"),
    [
        ("Alexandra K", 10, "Alexandra…"),
        ("Mei Lin", 5, "Mei…"),
        ("王小明爱打炸金花的人", 8, "王小明…"),
        ("ab🇨🇳🇯🇵", 5, "ab🇨🇳…"),
        ("ab🇨🇳🇯🇵", 4, "ab…"),
        (FAMILY * 3, 5, FAMILY * 2 + "…"),
        ("มีนมีนมีน", 4, "มีนมี…"),
        ("ab" + "c" + "\u0301" * 60, 8, "ab…"),
    ],
)
def test_a_text_is_cut_between_graphemes(text, columns, fitted):
    assert fit(text, columns) == fitted


def test_a_pop_up_is_cut_between_graphemes_too():
    assert [clip("a🇨🇳🇯🇵", most) for most in (9, 8, 5, 1)] == ["a🇨🇳🇯🇵", "a🇨🇳…", "a…", "…"]

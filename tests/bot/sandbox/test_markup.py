"""Telegram's HTML, and what counts as a command."""

import pytest

from bot.sandbox.errors import ApiError
from bot.sandbox.markup import parse_html
from bot.sandbox.text import Entity, tidy


@pytest.mark.parametrize(
    ("source", "plain", "entities"),
    [
        ("a & b > c &nbsp; &#x27;&#65;&quot;", "a & b > c &nbsp; 'A\"", []),
        ("🃏<b>a<i>b</i></b>", "🃏ab", [Entity("bold", 2, 2), Entity("italic", 3, 1)]),
        ("\n <U>a </U> ", "a", [Entity("underline", 0, 1)]),
        ("<s></s>a", "a", []),
        ("<code>/join</code>", "/join", [Entity("code", 0, 5)]),
        ("<blockquote expandable>a</blockquote>", "a", [Entity("expandable_blockquote", 0, 1)]),
        ("<span class='tg-spoiler'>a</span>", "a", [Entity("spoiler", 0, 1)]),
        ('<a href="javascript:x">a</a>', "a", []),
        ('<a href="tg://user?id=7">a</a>', "a", [Entity("text_mention", 0, 1, user_id=7)]),
        (
            '<tg-time unix="9" format="r">a</tg-time>',
            "a",
            [Entity("date_time", 0, 1, unix_time=9, date_time_format="r")],
        ),
    ],
)
def test_html_becomes_text_and_entities(source, plain, entities):
    assert parse_html(source) == (plain, tuple(entities))


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("梅<br>", 'Unsupported start tag "br" at byte offset 3'),
        ("a < b", 'Unsupported start tag "" at byte offset 2'),
        ("<b", "Unclosed start tag at byte offset 0"),
        ('<a href="x>y</a>', "Unclosed start tag at byte offset 0"),
        ("<a href=http://x>y</a>", "Unexpected end of name token at byte offset 8"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="9" format="x">a</tg-time>', "Invalid date format used"),
    ],
)
def test_bad_html_gets_telegrams_error(source, reason):
    with pytest.raises(ApiError) as refusal:
        parse_html(source)
    assert refusal.value.description == f"Bad Request: can't parse entities: {reason}"


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        (" /Join 100", "/Join"),
        ("/join@our_bot\u3000１００", "/join@our_bot"),
        ("/加入", None),
        ("/join加入", None),
        ("/usr/bin", None),
        ("please /join", None),
    ],
)
def test_a_command_is_ascii_and_comes_first(typed, command):
    assert tidy(typed).command == command

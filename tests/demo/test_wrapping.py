"""Our idea of where a phone breaks a line, held against the demo's page at 390 px."""

import re
from random import Random

from bot.layout.phone import line_count
from bot.layout.screen import visible
from bot.locales import LANGUAGES
from bot.table.screens.scene import scene_of
from bot.table.screens.table import table_screen
from tests.bot.table.test_fit import NOTICES
from tests.demo.visitor import PHONE, Visitor, running_demo
from tests.random_tables import LONG_NAMES, SHORT_NAMES, random_states, room_of

COUNT_LINES = """(text, tables) => tables.map(pieces => {
  const bold = words => Object.assign(document.createElement("b"), { textContent: words });
  text.replaceChildren(...pieces.map((words, index) => index % 2 ? bold(words) : words));
  const range = document.createRange();
  range.selectNodeContents(text);
  const lineHeight = parseFloat(getComputedStyle(text).lineHeight);
  return Math.round(range.getBoundingClientRect().height / lineHeight);
})"""


def test_the_browser_needs_no_more_lines_than_we_count(browser):
    tables = [
        table_screen(scene_of(room_of(table, language, names)), NOTICES).html
        for language in LANGUAGES
        for names in (LONG_NAMES, SHORT_NAMES)
        for seats in (2, 6, 12)
        for table in list(random_states(Random(seats), seats, 40))[::3]
    ]
    pieces = [[visible(piece) for piece in re.split("</?b>", str(html))] for html in tables]
    with running_demo() as address:
        text = Visitor(browser, address, **PHONE).messages.locator(".text").last
        *drawn, long = text.evaluate(COUNT_LINES, [*pieces, ["word " * 40]])
    assert long > 4  # So lines do wrap there.
    assert [str(html) for html, n in zip(tables, drawn, strict=True) if n > line_count(html)] == []
    assert sum(map(line_count, tables)) < 1.1 * sum(drawn)

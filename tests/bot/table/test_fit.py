"""In every state, a table fits a phone, and what matters stands by its buttons."""

from collections import Counter
from random import Random

import pytest

from bot.layout.labels import room_each
from bot.layout.phone import line_count
from bot.layout.screen import MAX_TEXT, MAX_TOAST, Screen, length, lines, visible, visible_length
from bot.layout.width import width
from bot.locales import LANGUAGES
from bot.table.screens import frame
from bot.table.screens.guidance import help_pop_up
from bot.table.screens.phrases import Deadline
from bot.table.screens.private import cards_pop_up, prompt_screen
from bot.table.screens.scene import scene_of
from bot.table.screens.table import Notices, table_screen
from tests.random_tables import PEOPLE, random_states, room_of

NOTICES = Notices(Deadline(1e9, 600), "https://t.me/bot")


def faults(language, seats, steps):
    rng, bottom_rows, seen = Random(f"{language} {seats}"), {}, Counter()
    for table in random_states(rng, seats, steps):
        room, deal = room_of(table, language), table.running
        scene, seated = scene_of(room), len(table.seats)
        screen = table_screen(scene, NOTICES)
        text, rows = visible(screen.html), [row for row in screen.rows if row]
        rows = [[b._replace(data=b.data or "") for b in row] for row in rows]
        compares = [b.label for row in rows for b in row if b.data.startswith("compare")]
        checks = {
            "lines": line_count(screen.html) <= seated + 8,
            "rows": len(rows) <= (6 if seated > 6 else 5),
            "length": visible_length(screen.html) <= MAX_TEXT and text.startswith("🃏"),
            "data": all(len(b.data.encode()) <= 64 for row in rows for b in row),
            "compares": len(set(compares)) == len(compares),
            "labels": all(width(b.label) <= room_each(len(rows[-1])) for b in rows[-1]),
            "host": not table.in_charge
            or f" {scene.names[table.in_charge[0]][0]}"
            in "".join(text.splitlines()[:3]).partition(scene.words.text("host", name="").strip())[
                2
            ][:2],
        }
        if deal:
            ending = "\n".join(text.splitlines()[-6 if table.pause else -5 :])
            pot = visible(scene.words.html("pot", pot=deal.hand.betting.pot))
            checks["last lines"] = scene.names[deal.to_act] in ending.partition(pot)[2]
            checks["bottom row"] = bottom_rows.setdefault(deal.number, rows[-1]) == rows[-1]
            checks["mark"] = text.count("▶") == 1
        elif table.last:
            after = text.partition("🏆")[2]
            checks["verdict"] = bool(after) and "\n\n" not in after
        if deal and deal.to_act > 0:
            prompt = prompt_screen(scene_of(room, deal.to_act), NOTICES.deadline)
            checks["prompt"] = line_count(prompt.html) <= seated + 8
        viewer = scene_of(room, rng.randint(1, PEOPLE // 2))
        checks["pop-ups"] = all(length(f(viewer)) <= MAX_TOAST for f in (help_pop_up, cards_pop_up))
        seen["hand" if deal else "result" if table.last else "lobby"] += 1
        yield from (f"{name}:\n{text}" for name, holds in checks.items() if not holds)
    assert len(seen) == 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", range(2, 13))
def test_every_state_keeps_to_the_budget(language, seats):
    assert next(faults(language, seats, steps=50), None) is None


@pytest.mark.tooling
def test_a_table_that_keeps_to_no_budget_is_found(monkeypatch):
    monkeypatch.setattr(frame, "LINES_BESIDE_SEATS", 99)
    assert next(faults("en", 6, steps=70)).startswith("lines")


def test_any_text_is_cut_to_telegrams_limit():
    assert Screen(lines("<𝓐>" * 2000)).text(MAX_TEXT) == "&lt;𝓐&gt;" * 1023 + "&lt;𝓐…"
    assert Screen(lines("<𝓐>" * 1024)).text(MAX_TEXT) == "&lt;𝓐&gt;" * 1024

import re
from pathlib import Path

import pytest

from bot.app import FEATURES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('# A title\n[a](#a-title) [b](#another) [c](gone.md) <img src="gone.png">')
    assert list(broken_links(page)) == ["#another", "gone.md", "gone.png"]


def test_the_players_page_is_short():
    assert len((ROOT / "docs/playing.md").read_text("utf-8").split()) <= 700


def test_every_command_is_on_the_page_of_commands():
    listed = set(re.findall(r"`/([a-z]+)", prose(ROOT / "docs/commands.md")))
    assert set(FEATURES.commands) <= listed

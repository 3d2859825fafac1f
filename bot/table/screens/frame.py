"""What a table has in every state: its heading, its budget of lines, and a pause."""

from markupsafe import Markup

from bot.layout.phone import Part, flowed, on_one_line
from bot.layout.screen import dotted
from bot.table.screens import phrases
from bot.table.screens.news import Rank, named
from bot.table.screens.phrases import Deadline
from bot.table.screens.scene import Scene
from engine.table.views import DealView

LINES_BESIDE_SEATS = 8


def most_lines(scene: Scene) -> int:
    return len(scene.table.seats) + LINES_BESIDE_SEATS


def hand_title(scene: Scene, deal: DealView) -> Markup:
    last = scene.table.last_hand
    key = "hand-heading-of" if last else "hand-heading"
    return scene.words.html(key, number=deal.number, of=last or 0)


def heading(scene: Scene, title: Markup, detail: str | None = None) -> Part:
    """It always names the host, and whoever stands in for them if there is room."""
    if scene.is_practice:
        return Part([flowed(title, detail), title], Rank.NAMES)
    hosts = named(scene, "host", scene.table.in_charge) or [Markup()]
    unranked = scene.words.text("unranked") if any(s.level for s in scene.table.seats) else None
    full = flowed(title, detail, unranked, hosts[0])
    least = title
    for host in scene.table.in_charge[:1]:
        least = on_one_line(
            scene.names[host], [lambda name: dotted(title, scene.words.text("host", name=name))]
        )
    return Part(
        [full, flowed(title, unranked, hosts[-1]), flowed(title, hosts[-1]), least], Rank.NAMES
    )


def pause(scene: Scene, deadline: Deadline) -> Part:
    assert scene.table.pause
    words, when = scene.words, phrases.long_countdown(scene.words, deadline)
    key = "paused-in-practice" if scene.is_practice else "paused"
    in_full = words.html(key, name=scene.names[scene.table.pause.by], when=when)
    return Part([in_full, words.html("paused-briefly")], Rank.VERDICT)

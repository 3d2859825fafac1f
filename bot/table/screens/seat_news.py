"""What has happened to people's seats, and the way back: on the table, and in private."""

from collections.abc import Container, Iterator

from markupsafe import Markup

from bot.layout.screen import Screen, bold, lines
from bot.table.screens.scene import Scene
from engine.table.events import UNASKED_FOR, Closure, Departure
from engine.table.money import PlayerId, is_computer

MAX_LINES = 12


def seat_news(scene: Scene, called: Container[PlayerId]) -> Markup:
    """Those in `called` are mentioned, which makes their phones sound."""
    return lines(*_held_seats(scene), *list(_changes(scene, called))[-MAX_LINES:])


def seat_lost(scene: Scene, why: Departure) -> Screen | None:
    """The private message for someone who has lost a seat without asking to."""
    words, closure = scene.words, scene.table.closure
    if why in UNASKED_FOR:
        told = words.html(f"you-lost-seat.{why}")
    elif why is Departure.TABLE_CLOSED and closure in (Closure.IDLE, Closure.ABANDONED):
        told = lines(words.html(f"closed-for.{closure}"), words.html("table-closed"))
    else:
        return None
    return None if scene.is_practice else Screen(lines(bold(scene.title), told))


def _held_seats(scene: Scene) -> Iterator[Markup]:
    table, words = scene.table, scene.words
    latest = table.running or table.last
    timed_out = {latest.players[seat] for seat in latest.timed_out} if latest else set()
    for seat in table.seats:
        name = scene.names[seat.player]
        if seat.player in table.away & timed_out:
            yield words.html("come-back", name=name)
        if table.waiting and seat in table.held:
            has_hand = table.running or table.can_deal or table.pause
            key = "seat-held" if has_hand else "seat-held-briefly"
            # In a hand, I'm back may take Rebuy's place, and Join rebuys too.
            rebuy = "join" if table.running and table.away else "rebuy"
            label = words.text("button.back" if seat.away else rebuy)
            yield words.html(key, name=name, number=seat.held_through or 0, label=label)


def _changes(scene: Scene, called: Container[PlayerId]) -> Iterator[Markup]:
    words = scene.words
    for _, player, why in scene.table.news:
        name = scene.mention(player) if player in called else scene.names[player]
        if why is None:
            yield words.html("new-host", name=name)
        elif is_computer(player):
            yield words.html("computer-left", name=name)
        else:
            yield words.html(f"lost-seat.{why}", name=name)
    seated = [s.player for s in scene.table.seats if s.player in called and not s.leaving]
    if seated:
        names = Markup(words.text("comma")).join(map(scene.mention, seated))
        yield words.html("got-a-seat" if len(seated) == 1 else "got-seats", name=names)

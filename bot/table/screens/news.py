"""What a table tells besides the hand. News of one kind shares a line."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum, auto

from markupsafe import Markup

from bot.layout.phone import Part, flowed, if_room
from bot.table.screens import phrases
from bot.table.screens.achievements import announcements
from bot.table.screens.rules import changes
from bot.table.screens.scene import Scene
from engine.cards import Cards
from engine.ranking import Kind
from engine.table.money import PlayerId, is_computer
from engine.table.views import DealView

LATEST_MOVES = 3
COUNTDOWN_HANDS = 5


class Rank(IntEnum):
    """What gets room first, after the lines that a table cannot do without."""

    VERDICT = auto()
    SHOWN_CARDS = auto()
    LAST_MOVE = auto()
    HONOURS = auto()
    CHANGES = auto()
    NAMES = auto()
    WAITING = auto()
    HINT = auto()
    GAP = auto()
    DETAIL = auto()


def named(
    scene: Scene, key: str, players: Sequence[PlayerId], **values: str | float
) -> list[Markup]:
    """A sentence about some players, with ever fewer of their names."""
    names = phrases.shortening(scene.words, [scene.names[player] for player in players])
    return [scene.words.html(key, name=some, count=len(players), **values) for some in names]


def latest_moves(scene: Scene, deal: DealView) -> Part:
    """Running out of time has a line of its own."""
    names, betting = phrases.seat_names(deal, scene.names), deal.hand.betting
    told = phrases.moves(
        scene.words, betting, names, deal.timed_out, LATEST_MOVES, with_time_outs=False
    )
    return if_room(Rank.LAST_MOVE, *(flowed(*told[start:]) for start in range(len(told))))


def table_news(scene: Scene) -> Iterator[Part]:
    """Who has lost a seat or waits for one, and how the table will end."""
    table, words = scene.table, scene.words
    by_kind: dict[str, list[PlayerId]] = defaultdict(list)
    seated = {seat.player for seat in table.seats}
    for _, player, why in table.news:
        if why is None:
            by_kind["new-host"].append(player)
        elif not is_computer(player):
            by_kind[f"lost-seat.{why}"].append(player)
        elif player not in seated:
            by_kind["computer-left"].append(player)
    for key, players in by_kind.items():
        yield if_room(Rank.CHANGES, *named(scene, key, players))
    waiting = [seat.player for seat in table.waiting]
    yield if_room(Rank.WAITING, *named(scene, "waiting-list", waiting))
    if waiting and table.held:
        has_hand = table.running or table.can_deal or table.pause
        key, until = (
            "seat-held" if has_hand else "seat-held-briefly",
            min(seat.held_through or 0 for seat in table.held),
        )
        yield if_room(
            Rank.WAITING, *named(scene, key, [seat.player for seat in table.held], number=until)
        )
    yield if_room(Rank.CHANGES, words.html("deserted") if table.deserted else None)
    yield if_room(Rank.CHANGES, _the_end(scene))


def since_last_hand(scene: Scene, deal: DealView) -> Iterator[Part]:
    """At the start of a hand, what came before it; and all through it, any cards shown."""
    words, last = scene.words, scene.table.last
    if last is None or last.settlement is None:
        return
    if all(player.turns < 2 for player in deal.hand.betting.players):
        before, now = (
            replace(
                scene.table.setup, rules=each.hand.betting.rules, turn_seconds=each.turn_seconds
            )
            for each in (last, deal)
        )
        if changed := changes(words, before, now):
            in_full = flowed(words.html("rules-changed", rule=changed[0]), *changed[1:])
            yield if_room(Rank.CHANGES, in_full, words.html("rules-changed-briefly"))
        yield if_room(Rank.CHANGES, *named(scene, "computer-rebought", deal.rebought))
    if not deal.hand.betting.history:
        paid = last.settlement
        key = "last-hand-with-bonus" if any(paid.bonus) else "last-hand"
        name = scene.names[last.players[paid.winner]]
        yield if_room(Rank.HINT, words.html(key, name=name, pot=paid.pot, bonus=sum(paid.bonus)))
    strength, late = last.hand.betting.rules.ranking.strength, scene.table.aftermath
    shown = {
        player: (cards, strength(cards).kind)
        for seat, (player, cards) in enumerate(zip(last.players, last.hand.cards, strict=True))
        if cards and seat in last.hand.showed and not (late and player in late.cards)
    }
    yield _shown(scene, last.number, {**shown, **(late.cards if late else {})})
    yield _earned_late(scene)


def aftermath(scene: Scene) -> Iterator[Part]:
    """The cards of the hand before, which were shown while this one was played."""
    if late := scene.table.aftermath:
        yield _shown(scene, late.hand, late.cards)
        yield _earned_late(scene)


def _earned_late(scene: Scene) -> Part:
    late = scene.table.aftermath
    forms = announcements(scene.words, late.earned, scene.names, late.hand) if late else []
    return if_room(Rank.HONOURS, *forms)


def _shown(scene: Scene, number: int, cards: Mapping[PlayerId, tuple[Cards, Kind]]) -> Part:
    """The newest stay, so each has its time on the table."""
    words = scene.words
    told = [
        words.text("showed", name=scene.names[player], cards=phrases.with_kind(words, *held))
        for player, held in cards.items()
    ]
    forms = (
        flowed(words.text("of-hand", number=number, news=told[start]), *told[start + 1 :])
        for start in range(len(told))
    )
    return if_room(Rank.SHOWN_CARDS, *forms)


def _the_end(scene: Scene) -> Markup | None:
    table = scene.table
    left = (table.last_hand or 0) - (table.last.number if table.last else 0)
    if table.closing:
        return scene.words.html("closing-after-hand")
    if table.last_hand is None or (left > COUNTDOWN_HANDS and (table.last or table.running)):
        return None  # Until then, the heading counts.
    return scene.words.html("hands-left-with-this" if table.running else "hands-left", count=left)

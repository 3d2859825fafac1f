"""What one player alone is shown: their cards, the call to their turn, and pop-ups."""

from markupsafe import Markup

from bot.layout.buttons import button
from bot.layout.phone import fitted
from bot.layout.screen import MAX_TOAST, Row, Screen, bold, clip, length, lines, paragraphs
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens import frame, phrases
from bot.table.screens.achievements import announcements
from bot.table.screens.in_play import prompt_parts
from bot.table.screens.keyboards import buying, clock_row
from bot.table.screens.move_buttons import main_row, move_rows, own_auto_call
from bot.table.screens.phrases import Deadline, described, odds, signed, written
from bot.table.screens.scene import Scene
from engine.moves import Action
from engine.table.events import UNASKED_FOR, Closure, Departure
from engine.table.views import DealView


def cards_screen(scene: Scene, deal: DealView) -> Screen:
    """The caption of a player's cards. It changes only with the player's own part in the hand."""
    words, hand = scene.words, deal.hand
    assert hand.seat is not None
    heading = words.html("cards-heading", title=scene.title, number=deal.number)
    part = hand.betting.players[hand.seat]
    if deal is not scene.table.running:
        return _after_hand(scene, deal, heading)
    cards = phrases.own_cards(words, deal)
    if not part.live:
        advice, row = _advice(scene)
        out = words.html(f"you-are.{phrases.why_out(deal, hand.seat)}")
        return Screen(paragraphs(lines(heading, cards, out), advice), [row])
    caption = lines(heading, cards or words.html("face-down"), _auto_call_stop(scene, deal))
    if scene.is_practice:  # The table is just below with the same buttons, and a phone is short.
        return Screen(caption)
    return Screen(caption, [main_row(scene, deal, own_auto_call(scene, deal))])


def prompt_screen(scene: Scene, deadline: Deadline) -> Screen:
    deal = scene.table.running
    assert deal
    text = fitted(prompt_parts(scene, deal, deadline), frame.most_lines(scene))
    return Screen(text, [clock_row(scene, deal), *move_rows(scene, deal)])


def seat_lost(scene: Scene, why: Departure) -> Screen | None:
    """For someone who has lost a seat without asking to."""
    words, closure = scene.words, scene.table.closure
    if why in UNASKED_FOR:
        told = words.html(f"you-lost-seat.{why}")
    elif why is Departure.TABLE_CLOSED and closure in (Closure.IDLE, Closure.ABANDONED):
        told = lines(words.html(f"closed-for.{closure}"), words.html("table-closed"))
    else:
        return None
    return Screen(lines(bold(scene.title), told))


def seat_got(scene: Scene) -> Screen:
    return Screen(lines(bold(scene.title), scene.words.html("you-got-a-seat")))


def compare_toast(scene: Scene, deal: DealView) -> str:
    """What the latest compare or all in cost the player who made it, and what came of it."""
    move, price, _, beaten = deal.hand.betting.history[-1]
    other = scene.names[deal.players[move.operand]] if move.action is Action.COMPARE else ""
    key = f"{move.action}-{'lost' if move.seat in beaten else 'won'}"
    return scene.words.text(f"your-move.{key}", price=price, other=other)


def look_pop_up(scene: Scene, deal: DealView) -> str:
    words, hand = scene.words, deal.hand
    assert hand.own_cards
    facts = [tell(words, hand.own_cards, hand.betting.rules) for tell in (described, odds)]
    if hand.seat in hand.betting.live:
        facts += [words.text("seen-pays-double"), _auto_call_stop(scene, deal) or ""]
    return "\n".join(facts).rstrip()


def cards_pop_up(scene: Scene) -> str:
    """What the viewer may see of the running hand and of the last one, cut to fit a pop-up."""
    words, running, last = scene.words, scene.table.running, scene.table.last
    held = running.hand.own_cards if running else None
    now = [words.text("cards-now", cards=written(held))] if held else []
    if not held and running and running.hand.seat in running.hand.betting.live:
        now = [words.text("cards-still-blind")]
    if last is None or not any(last.hand.cards):
        return now[0] if now else words.text("cards-none")
    head = [*now, words.text("cards-old" if running else "cards-last", number=last.number)]
    names, rules = phrases.seat_names(last, scene.names), last.hand.betting.rules
    shown = [(name, cards) for name, cards in zip(names, last.hand.cards, strict=True) if cards]
    full = "\n".join([*head, *(f"{n}: {described(words, cards, rules)}" for n, cards in shown)])
    if length(full) <= MAX_TOAST:
        return full

    def room_for_names() -> int:
        without = "\n".join([*head, *(f": {written(cards)}" for _, cards in shown)])
        return (MAX_TOAST - length(without)) // len(shown)

    while (room := room_for_names()) < 1:  # The private chat and /history have them all.
        shown.pop()
    return "\n".join([*head, *(f"{clip(n, room)}: {written(cards)}" for n, cards in shown)])


def _auto_call_stop(scene: Scene, deal: DealView) -> str | None:
    why = deal.auto_call_stops.get(scene.viewer or 0)
    return why and scene.words.text(f"your-auto-call-stopped.{why}")


def _after_hand(scene: Scene, deal: DealView, heading: Markup) -> Screen:
    words, paid = scene.words, deal.settlement
    assert deal.hand.seat is not None
    result = lines(
        phrases.verdict(words, deal, scene.names),
        phrases.cards_on_show(words, deal, scene.names, own=False),
        *announcements(
            words, [e for e in deal.announced if e.player == scene.viewer], scene.names, deal=deal
        )[:1],
        words.html("your-gain", gain=signed(paid.net[deal.hand.seat])) if paid else None,
    )
    mine = lines(heading, phrases.own_cards(words, deal) or words.html("folded-blind"))
    timed_out = words.html("you-are.timed-out") if deal.hand.seat in deal.timed_out else None
    advice, row = _advice(scene)
    is_seated = any(seat.player == scene.viewer for seat in scene.table.seats)
    if (
        scene.table.closed
        and not scene.is_practice
        and _is_unshown(deal)
        and deal is scene.table.last
    ):
        row = [button(words, Verb.SHOW, scene.id, deal.number)]
    elif is_seated and not scene.is_practice:
        show = [button(words, Verb.SHOW, scene.id, deal.number)] if _is_unshown(deal) else []
        row = [*show, *(row or [button(words, Verb.AWAY, scene.id)])]
    elif scene.is_practice and paid:  # It outlasts the result, and the table too.
        row = [button(words, PracticeVerb.REVIEW, scene.id, deal.number), *row]
    return Screen(paragraphs(mine, result, lines(timed_out, advice)), [row])


def _is_unshown(deal: DealView) -> bool:
    """Whether the viewer may see their own cards of a finished hand, and the others may not."""
    hand, outcome = deal.hand, deal.hand.betting.outcome
    if outcome is None or hand.own_cards is None or hand.seat in hand.showed:
        return False
    return hand.seat not in hand.betting.laid_open


def _advice(scene: Scene) -> tuple[Markup | None, Row]:
    """What the viewer must do to be dealt in again, if anything."""
    words = scene.words
    held = [seat.held_through for seat in scene.table.held if seat.player == scene.viewer]
    until = words.html("your-seat-held", number=held[0] or 0) if held else None
    until = None if scene.is_practice else until
    if scene.viewer in scene.table.short and not scene.table.ending:
        rebuy = buying(words, Verb.REBUY, scene.id, scene.table.setup.offered_buy_in)
        return lines(words.html("you-are.short"), until), [rebuy]
    if scene.viewer in scene.table.away:
        return lines(words.html("you-are.away"), until), [button(words, Verb.BACK, scene.id)]
    return None, ()

"""What one player alone is shown: their cards, the call to their turn, and pop-ups."""

from markupsafe import Markup

from bot.buttons import Verb
from bot.render import phrases
from bot.render.keyboards import button, turn_rows
from bot.render.phrases import Deadline, described, odds, signed, written
from bot.render.scene import Scene
from bot.render.screen import MAX_TOAST, Row, Screen, bold, clip, length, lines, paragraphs
from bot.render.table import hand_in_play
from engine.table.views import DealView


def cards_screen(scene: Scene, deal: DealView) -> Screen:
    """The caption of a player's cards. It changes only with the player's own part in the hand."""
    words, hand = scene.words, deal.hand
    assert hand.seat is not None
    heading = words.html("cards-heading", title=scene.title, number=deal.number)
    part = hand.betting.players[hand.seat]
    if deal is not scene.table.running:
        return _after_hand(scene, deal, heading)
    if not part.live:
        advice, row = _advice(scene)
        out = lines(heading, _own_cards(scene, deal), words.html(f"you-are.{part.status}"))
        return Screen(paragraphs(out, advice), [row])
    look, fold = (button(words, verb, scene.id, deal.number) for verb in (Verb.LOOK, Verb.FOLD))
    auto_call = button(words, Verb.AUTO, scene.id, deal.number, hand.betting.stake)
    if deal.auto_call:
        auto_call = button(words, Verb.MANUAL, scene.id, deal.number, style="success")
    cards = _own_cards(scene, deal) or words.html("face-down")
    rows = [[fold, auto_call]] if part.seen else [[look, fold], [auto_call]]
    if scene.is_practice:  # The table is just below with the same buttons, and a phone is short.
        rows = [[auto_call]] if deal.auto_call else []
    return Screen(lines(heading, cards), rows)


def prompt_screen(scene: Scene, deadline: Deadline) -> Screen:
    """The whole table in short, so that a player can act without going back to the group."""
    deal = scene.table.running
    assert deal
    cards, rules = deal.hand.own_cards, deal.hand.betting.rules
    heading = lines(
        scene.words.html("your-turn", title=scene.title),
        bold(described(scene.words, cards, rules)) if cards else None,
    )
    return Screen(paragraphs(heading, hand_in_play(scene, deal, deadline)), turn_rows(scene, deal))


def look_pop_up(scene: Scene, deal: DealView) -> str:
    words, hand = scene.words, deal.hand
    assert hand.own_cards
    facts = [tell(words, hand.own_cards, hand.betting.rules) for tell in (described, odds)]
    if hand.seat in hand.betting.live:
        facts.append(words.text("seen-pays-double"))
    return "\n".join(facts)


def cards_pop_up(scene: Scene) -> str:
    """What the viewer may see of the running hand and of the last one, cut to fit a pop-up."""
    words, running, last = scene.words, scene.table.running, scene.table.last
    held = running.hand.own_cards if running else None
    now = [words.text("cards-now", cards=written(held))] if held else []
    if last is None or not any(last.hand.cards):
        is_blind = running and running.hand.seat in running.hand.betting.live
        return now[0] if now else words.text("cards-still-blind" if is_blind else "cards-none")
    head = [*now, words.text("cards-last", number=last.number)]
    names, rules = phrases.seat_names(last, scene.names), last.hand.betting.rules
    shown = [(name, cards) for name, cards in zip(names, last.hand.cards, strict=True) if cards]
    full = "\n".join([*head, *(f"{n}: {described(words, cards, rules)}" for n, cards in shown)])
    if length(full) <= MAX_TOAST:
        return full
    without_names = "\n".join([*head, *(f": {written(cards)}" for _, cards in shown)])
    room = (MAX_TOAST - length(without_names)) // len(shown)
    return "\n".join([*head, *(f"{clip(n, room)}: {written(cards)}" for n, cards in shown)])


def _own_cards(scene: Scene, deal: DealView) -> Markup | None:
    cards, rules = deal.hand.own_cards, deal.hand.betting.rules
    if cards is None:
        return None
    return lines(bold(described(scene.words, cards, rules)), odds(scene.words, cards, rules))


def _after_hand(scene: Scene, deal: DealView, heading: Markup) -> Screen:
    words, paid = scene.words, deal.settlement
    assert deal.hand.seat is not None
    result = lines(
        phrases.verdict(words, deal, scene.names),
        phrases.cards_on_show(words, deal, scene.names, own=False),
        words.html("your-gain", gain=signed(paid.net[deal.hand.seat])) if paid else None,
    )
    mine = lines(heading, _own_cards(scene, deal) or words.html("folded-blind"))
    advice, row = _advice(scene)
    return Screen(paragraphs(mine, result, advice), [row])


def _advice(scene: Scene) -> tuple[Markup | None, Row]:
    """What the viewer must do to be dealt in again, if anything."""
    words = scene.words
    if scene.viewer in scene.table.short:
        return words.html("you-are.short"), [button(words, Verb.REBUY, scene.id)]
    if any(seat.away for seat in scene.table.seats if seat.player == scene.viewer):
        return words.html("you-are.away"), [button(words, Verb.BACK, scene.id)]
    return None, ()

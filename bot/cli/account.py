"""A hand record as an account that a person can read."""

from bot.locales import DEFAULT_LANGUAGE, words
from bot.table.screens.phrases import bonus, described, listed, moves, signed
from engine.hand import Hand
from engine.record import IllegalMove, Record
from engine.settlement import settle


def account_of(record: Record, line_number: int) -> str:
    language, start = words(DEFAULT_LANGUAGE), record.start.betting
    names = [f"Seat {seat}" for seat in range(len(start.players))]
    try:
        hand = record.replay()
        ending = _ending(hand, record)
    except IllegalMove as illegal:
        hand, reason = illegal.hand, illegal.reason.replace("_", " ")
        ending = [f"Move {illegal.index}, {record.moves[illegal.index]}, is illegal: {reason}."]
    seats = [
        f"{name} has {player.stack + player.paid:,} and {described(language, cards, start.rules)}"
        for name, player, cards in zip(names, start.players, hand.cards, strict=True)
    ]
    heading = f"Line {line_number} · ante {start.rules.ante:,} · seat {start.dealer} deals"
    body = [*seats, *moves(language, hand.betting, names), *ending]
    return "\n  ".join([heading, *body]) + "\n"


def _ending(hand: Hand, record: Record) -> list[str]:
    if hand.outcome is None:
        return [f"The hand is unfinished. It is seat {hand.betting.turn}'s turn."]
    paid, language = settle(hand, record.wallets), words(DEFAULT_LANGUAGE)
    key, name = f"result.{hand.outcome.ending}", f"Seat {paid.winner}"
    others = listed(language, (f"Seat {seat}" for seat in hand.betting.last_beaten))
    told = [language.text(key, name=name, pot=paid.pot, others=others)]
    told += filter(None, [bonus(language, paid, hand.betting.rules)])
    return [*told, " · ".join(f"Seat {seat} {signed(net)}" for seat, net in enumerate(paid.net))]

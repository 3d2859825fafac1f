"""Random hands under random rules, for the property tests."""

from engine import DECK, Action, Hand, Rules

WEIGHTS = {Action.CALL: 12, Action.LOOK: 2, Action.ALL_IN: 6, Action.FOLD: 0.3}


def random_rules(rng, seats=6):
    ante, bet_limit = rng.choice([1, 2, 5, 10]), rng.choice([1, 1, 2, 4])
    return Rules(
        ante=ante,
        cap=rng.randint(2 * ante, 8 * ante),
        bet_limit=bet_limit,
        compare_from=rng.randint(1, bet_limit),
        blind_rounds=rng.choice([0, rng.randint(0, bet_limit)]),
        a23=rng.random() < 0.5,
        bonus=rng.random() < 0.8,
        seats=seats,
        a23_high=rng.random() < 0.3,
        straight_over_flush=rng.random() < 0.5,
        special=rng.choice(["trips", "aces", "off"]),
        suit_ties=rng.random() < 0.5,
        compare_fee=rng.choice([1, 2]),
        open_showdown=rng.random() < 0.4,
    )


def random_move(rng, betting):
    """A legal move, mostly by the player whose turn it is."""
    seat = betting.turn if rng.random() < 0.85 else rng.choice(betting.live)
    moves = list(betting.legal_moves(seat))
    return rng.choices(moves, [WEIGHTS.get(move.action, 1) for move in moves])[0]


def random_hand(rng):
    """Every state of one hand, from the deal to the end."""
    rules = random_rules(rng, rng.choice([6, rng.randint(2, 12)]))
    seats = rng.choice([rules.seats, rng.randint(2, rules.seats)])
    stacks = [rng.randint(rules.ante, rules.ante * rng.choice([3, 40, 40])) for _ in range(seats)]
    # A deck of low cards and aces makes ties, trips and specials common.
    low = [card for card in DECK if card.rank <= max(5, seats) or card.rank == 14]
    deck = rng.sample(rng.choice([DECK, low]), 3 * seats)
    states = [Hand.deal(rules, rng.randrange(seats), stacks, deck)]
    while states[-1].outcome is None:
        states.append(states[-1].play(random_move(rng, states[-1].betting)))
    for seat in range(seats):
        if states[-1].may_show(seat) and rng.random() < 0.1:
            states[-1] = states[-1].show(seat)
    return states


def last_compared(hand):
    """The seats that were live in the comparison that ended a hand."""
    *earlier, last = hand.betting.history
    if hand.outcome.ending == "showdown":
        earlier.append(last)
    folded = {played.move.seat for played in earlier if played.move.action is Action.FOLD}
    return set(range(len(hand.cards))) - folded - {s for played in earlier for s in played.beaten}

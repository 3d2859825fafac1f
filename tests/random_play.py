"""Random hands under random rules, for the property tests."""

from engine import DECK, Action, Hand, Rules

WEIGHTS = {Action.CALL: 12, Action.LOOK: 2, Action.ALL_IN: 6, Action.FOLD: 0.3}


def random_rules(rng):
    ante, bet_limit = rng.choice([1, 2, 5, 10]), rng.choice([1, 1, 2, 4])
    return Rules(
        ante=ante,
        cap=rng.randint(2 * ante, 8 * ante),
        bet_limit=bet_limit,
        compare_from=rng.randint(1, bet_limit),
        blind_rounds=rng.choice([0, rng.randint(0, bet_limit)]),
        a23=rng.random() < 0.5,
        bonus=rng.random() < 0.8,
    )


def random_move(rng, betting):
    """A legal move, mostly by the player whose turn it is."""
    seat = betting.turn if rng.random() < 0.85 else rng.choice(betting.live)
    moves = list(betting.legal_moves(seat))
    return rng.choices(moves, [WEIGHTS.get(move.action, 1) for move in moves])[0]


def random_hand(rng):
    """Every state of one hand, from the deal to the end."""
    rules, seats = random_rules(rng), rng.randint(2, 6)
    stacks = [rng.randint(rules.ante, rules.ante * rng.choice([3, 40, 40])) for _ in range(seats)]
    # A deck of low cards and aces makes ties, trips and specials common.
    deck = rng.choice([DECK, [card for card in DECK if card.rank in (2, 3, 4, 5, 14)]])
    states = [Hand.deal(rules, rng.randrange(seats), stacks, rng.sample(deck, 18))]
    while states[-1].outcome is None:
        states.append(states[-1].play(random_move(rng, states[-1].betting)))
    return states

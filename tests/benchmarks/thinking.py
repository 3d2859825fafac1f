"""The processor time that the strong player takes for a decision.

python -m tests.benchmarks.thinking
"""

from random import Random
from statistics import quantiles
from time import thread_time

from engine.computer import STRATEGIES, play_deals, scores
from engine.computer.decision import Decision
from engine.moves import Move
from engine.rules import Rules

HANDS = 1_200
SEED = 101
LONG = Rules(bet_limit=50, compare_from=50)
TABLES = {
    "two players": ("strong", 2, Rules(), 100),
    "two players, against random raises": ("random", 2, Rules(), 100),
    "two players, five blind rounds": ("random", 2, Rules(blind_rounds=5), 100),
    "six players": ("strong", 6, Rules(), 100),
    "twelve players, 50 rounds, deep stacks": ("tight", 12, LONG, 10_000),
}


def milliseconds(rival: str, seats: int, rules: Rules, stack_antes: int) -> list[float]:
    taken = []

    def timed(decision: Decision, rng: Random) -> Move:
        start = thread_time()
        move = STRATEGIES["strong"](decision, rng)
        taken.append(1000 * (thread_time() - start))
        return move

    table = [timed, *[STRATEGIES[rival]] * (seats - 1)]
    scores(play_deals(table, HANDS // seats, SEED, rules, stack_antes))
    return taken


def main() -> None:
    for name, table in TABLES.items():
        taken = milliseconds(*table)
        p99 = quantiles(taken, n=100)[-1]
        print(f"{name}: first {taken[0]:.2f}, p99 {p99:.2f}, slowest {max(taken):.2f} ms")


if __name__ == "__main__":
    main()

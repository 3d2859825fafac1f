"""What a search wins, alone, from a table of strong players. Each figure is a lower bound.

python -m tests.benchmarks.crowd [--seed S] [--hands N] [--seats N...] [--rules JSON]
    [--release-1-1]
"""

import argparse
import json

import numpy as np

from engine.computer.crowd.network import WIDTHS
from engine.computer.match import Score
from engine.rules import Rules
from tests.benchmarks.release_1_1.strong import strong as old_strong
from tools.crowd.deals import plain
from tools.crowd.network import Network, shipped, veterans
from tools.crowd.search import Search, engine_rivals, network_rivals

RULES_TRIED = 256
"""In each generation."""


def report(name: str, score: Score) -> None:
    print(f"  {name}: {score.antes_per_hand:+.2f} ± {score.ci95:.2f} antes a hand", flush=True)


def search_table(seats: int, options: argparse.Namespace) -> None:
    """Whatever a search has found is scored on hands that it has not met."""
    rng, rules = np.random.default_rng([options.seed, seats]), Rules(**options.rules)
    rivals = engine_rivals(old_strong) if options.release_1_1 else network_rivals(shipped(seats))
    search = Search(rivals, lambda count: plain(np.full(count, seats), rng, rules), rng)
    rule = search.best_rule(RULES_TRIED, options.hands)
    print(f"{seats} seats; the best rule is {rule}")
    report("that rule", search.score_rule(rule, options.hands // 4))
    starts = {"strong": shipped(seats), "nothing": Network.fresh(WIDTHS, rng)}
    starts |= {f"the veteran {name}": each for name, each in veterans().items()}
    for name, start in starts.items():
        found = search.best_network(start, options.hands)
        report(
            f"a learner that starts from {name}", search.score_network(found, options.hands // 4)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for a way to beat the strong player.")
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--hands", type=int, default=800_000, help="for each search")
    parser.add_argument("--seats", type=int, nargs="+", default=[3, 6], choices=range(3, 13))
    parser.add_argument("--rules", type=json.loads, default={}, help="of betting, at an ante of 10")
    parser.add_argument("--release-1-1", action="store_true", help="play that release's player")
    options = parser.parse_args()
    for seats in options.seats:
        search_table(seats, options)


if __name__ == "__main__":
    main()

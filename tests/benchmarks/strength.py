"""What the strong player wins in duplicate matches, alone against each kind of rival.

python -m tests.benchmarks.strength [--seed S] [--hands N] [--seats N...] [--rivals NAME...]
"""

import argparse
from itertools import product

from engine.computer import STRATEGIES, play_deals, scores
from tests.benchmarks.release_1_1.strong import strong as old_strong

RIVALS = {"1.1": old_strong} | {name: STRATEGIES[name] for name in STRATEGIES if name != "strong"}


def main() -> None:
    parser = argparse.ArgumentParser(description="Match the strong player against its rivals.")
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--hands", type=int, default=12_000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 6])
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    options = parser.parse_args()
    for seats, name in product(options.seats, options.rivals):
        table = [STRATEGIES["strong"], *[RIVALS[name]] * (seats - 1)]
        won, ci95 = scores(play_deals(table, options.hands // seats, options.seed))[0]
        print(f"{seats} seats, {name}: {won:+.2f} ± {ci95:.2f} antes a hand", flush=True)


if __name__ == "__main__":
    main()

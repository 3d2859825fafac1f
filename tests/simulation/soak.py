"""Simulate until enough hands are played: python -m tests.simulation.soak [--seed FIRST]"""

import argparse
import gc
import sys
from collections import Counter
from multiprocessing import Pool

from tests.simulation.trouble import Conditions
from tests.simulation.world import simulate

MINUTES = 30
MAX_SEEDS = 10_000
RESTLESS_EVERY = 3
"""The simulations between are calm ones, which play more hands for the same work."""


def simulate_seed(seed):
    gc.set_threshold(20_000)
    conditions = Conditions.drawn(seed)
    return simulate(seed, MINUTES, conditions.calmed() if seed % RESTLESS_EVERY else conditions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=100, help="the first seed")
    parser.add_argument("--processes", type=int, help="by default, one for each core")
    options = parser.parse_args()
    seeds, hands, failed = range(options.seed, options.seed + MAX_SEEDS), 0, []
    seen = Counter()
    gc.freeze()
    with Pool(options.processes) as pool:
        reports = pool.imap(simulate_seed, seeds)
        for seed in seeds:
            print(f"seed {seed}: ", end="", flush=True)  # A crash then has its seed too.
            report = next(reports)
            hands += report.hands
            seen += report.seen
            print(f"{report.hands} hands, {hands:,} in all", *report.findings[:10], sep="\n  ")
            if report.findings:
                failed.append(seed)
            if hands >= options.hands:
                break
    print("Seen:", ", ".join(f"{count:,} {what}" for what, count in sorted(seen.items())))
    if failed:
        sys.exit(f"Seeds {failed} failed. To repeat one, add: --seed {failed[0]} --hands 1")
    if hands < options.hands:
        sys.exit("The simulations played too few hands.")


if __name__ == "__main__":
    main()

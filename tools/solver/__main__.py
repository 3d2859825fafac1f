"""Solve the duels by which the strong player plays heads-up, and write the book.

python -m tools.solver [--jobs N]
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from engine.computer.solution.book import FILE, LOOK_PAGES
from tools.solver.book import bind, solve_page


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve the strong player's duels.")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    pages = sorted(LOOK_PAGES, key=lambda page: page.bets_left, reverse=True)
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        looks = dict(zip(pages, pool.map(solve_page, pages), strict=True))
    path = Path(str(FILE))
    size = path.write_bytes(bind(looks).data)
    print(f"{path.name}: {size:,} bytes, in {sum(os.times()[:4]):.0f} s of processor time")


if __name__ == "__main__":
    main()

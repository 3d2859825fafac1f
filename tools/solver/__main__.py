"""Rebuild all that the strong player knows: the book of duels, and then the styles for crowds.

    python -m tools.solver [--seed S] [--jobs N] [book | styles]

The book uses no randomness. The seed deals the hands on which the styles are tuned.
"""

import argparse
import json
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from engine.computer import styles
from engine.computer.solution import book
from tools.solver.book import bind, solve_page
from tools.solver.tuning import tune


def write_book(jobs: int) -> None:
    pages = sorted(book.LOOK_PAGES, key=lambda page: page.bets_left, reverse=True)
    with ProcessPoolExecutor(jobs) as pool:
        looks = dict(zip(pages, pool.map(solve_page, pages), strict=True))
    _write(book.FILE, bind(looks).data)


def write_styles(seed: int) -> None:
    tuned = {company: style._asdict() for company, style in tune(seed).items()}
    _write(styles.FILE, f"{json.dumps(tuned, indent=2)}\n".encode())


def _write(file: object, data: bytes | bytearray) -> None:
    path = Path(str(file))
    path.write_bytes(data)
    print(f"{path.name}: {len(data):,} bytes", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild what the strong player knows.")
    parser.add_argument("part", nargs="?", choices=("book", "styles"), help="both, by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes for the book")
    options, start = parser.parse_args(), time.monotonic()
    if options.part != "styles":
        write_book(options.jobs)
    if options.part != "book":
        write_styles(options.seed)
    print(f"{time.monotonic() - start:.0f} s, and {sum(os.times()[:4]):.0f} s of processor time")


if __name__ == "__main__":
    main()

"""Train the networks by which the strong player plays in a crowd, and write their files.

python -m tools.crowd [--seed S] [--seats N]
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from engine.computer.crowd.network import file_for
from tools.crowd.training import COURSES, Course, train


def write(seed: int, course: Course) -> None:
    path = Path(str(file_for(course.seats[0])))
    size = path.write_bytes(train(course, seed).numbers.tobytes())
    print(f"{path.name}: {size:,} bytes, in {time.process_time():.0f} s of processor time")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the strong player for crowds.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seats", type=int, help="train only the network for so many players")
    options = parser.parse_args()
    chosen = [each for each in COURSES if options.seats in (None, *each.seats, *each.rare_seats)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write, options.seed), chosen))


if __name__ == "__main__":
    main()

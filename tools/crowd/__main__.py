"""Train the network by which the strong player plays in a crowd, and write its file.

python -m tools.crowd [--seed S] [--rounds N]
"""

import argparse
import time
from pathlib import Path

from engine.computer.crowd.network import FILE
from tools.crowd.training import ROUNDS, train


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the strong player for crowds.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options, path = parser.parse_args(), Path(str(FILE))
    size = path.write_bytes(train(options.seed, options.rounds).numbers.tobytes())
    print(f"{path.name}: {size:,} bytes, in {time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()

"""The pace of one six-seat table: python -m tests.benchmarks.pace"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests import virtual_time
from tests.evening import Evening
from tests.pace import measure

CASES = {
    "tap at once, in the group": {},
    "the same, with a flood": {"flood": True},
    "think for 4 s": {"think_seconds": 4},
    "think for 4 s, with a flood": {"think_seconds": 4, "flood": True},
    "tap at once, in private": {"from_prompts": True},
}


async def run(options):
    with TemporaryDirectory() as folder:
        evening = Evening(f"sqlite+aiosqlite:///{Path(folder, 'pace.db')}")
        await evening.start()
        pace = await measure(evening, **options)
        await evening.stop()
    return pace


def main():
    for name, options in CASES.items():
        pace = virtual_time.run(run(options))
        print(
            f"{name}: {pace.moves_a_minute:.1f} moves a minute, "
            f"at most {pace.longest_lag_seconds:.1f} s behind, "
            f"{pace.shown_at_once:.0%} shown at once, "
            f"{pace.group_calls_a_move:.2f} group calls a move, "
            f"{pace.replies} replies, {pace.too_many_requests} answers of 429"
        )


if __name__ == "__main__":
    main()

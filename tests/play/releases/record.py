"""Make this release's sample database: python -m tests.play.releases.record

Run it once for each release that changes what is stored. A committed file is never made again.
"""

import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.backup import back_up
from tests import virtual_time
from tests.evening import Evening


async def play(address):
    """Two finished hands, and a third in which it is Dan's turn to answer Bo's raise."""
    evening = Evening(address)
    await evening.start()
    await evening.say(evening.dan, "/daily")
    await evening.deal(3, "Ks Kh Kd", "Ad Jc 7s", "8c 6d 3h")
    panel = await evening.ask(evening.mei, "/settings")
    await evening.tap(evening.mei, "Hands", panel)
    await evening.tap(evening.mei, "A23 low", panel)
    evening.deck.arrange("9s 9h 2d", "Qd 8h 4c", "Jd 5h 2c")
    await evening.play("Fold", "· Mei")
    await evening.shows("Hand 2")
    evening.deck.arrange("4s 7h 9d", "Qs Qh 4d", "As 2h 3c")
    await evening.play("Fold", "Fold")
    await evening.shows("Hand 3")
    await evening.play("Look", "Raise 40")
    await evening.say(evening.chen, "/join 500")
    await evening.say(evening.mei, "/addbot easy")
    await evening.stop()


if __name__ == "__main__":
    sample = Path(__file__).with_name(f"{version('zhajinhua')}.db")
    if sample.exists():
        sys.exit(f"{sample.name} exists, and stays as its release made it.")
    with TemporaryDirectory() as folder:
        virtual_time.run(play(f"sqlite+aiosqlite:///{folder}/sample.db"))
        back_up(Path(folder, "sample.db"), sample)

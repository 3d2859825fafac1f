"""Record this release's names and a sample database: python -m tests.play.releases.record

Run it once for each release. A committed database is never made again.
"""

import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.db.backup import back_up
from tests import virtual_time
from tests.evening import Evening
from tests.play.releases import surface
from tests.play.test_quiet import choose
from tests.play.test_schedule import propose

CHOICES = (*["more:seats"] * 4, "more:match_hands", "choose:a23:2", "less:compare_fee")
PLAIN = ("Qd 8h 4c", "Jd 5h 2c", "Td 6h 2d", "9d 7h 4h", "8c 6d 3h", "Js 7c 4s", "Tc 7d 3d")


async def play(address):
    """A match of nine under house rules, paused in its second hand at Chen's turn to answer Dan."""
    evening = Evening(address)
    await evening.start()
    await propose(evening, "sat 8pm weekly Asia/Shanghai", evening.dan)
    await choose(evening, evening.chen, "Never")
    await evening.say(evening.mei, "/newtable")
    panel = await evening.ask(evening.mei, "/settings")
    for choice in CHOICES:
        await evening.mei.tap_data(panel, choice).answered()
        await evening.wait(4)
    for person in evening.people:
        await evening.say(person, "/join")
    await evening.say(evening.bo, "/nextgame")
    evening.deck.arrange("Ks Kh Kd", *PLAIN)
    await evening.tap(evening.mei, "Deal")
    await evening.say(evening.mei, "/addbot easy")
    evening.deck.arrange(*PLAIN[:2], "Ks Qh Jc", "As 2h 3c", *PLAIN[2:])
    await evening.play(*["Fold"] * 7)
    await evening.say(evening.mei, "/show")
    await evening.shows("Hand 2", seconds=30)
    await evening.play("Fold", "Look", "Raise 40")
    await evening.say(evening.chen, "/time")
    await evening.say(evening.dan, "/pause")
    await evening.stop()


if __name__ == "__main__":
    sample = Path(__file__).with_name(f"{version('zhajinhua')}.db")
    if sample.exists():
        sys.exit(f"{sample.name} exists, and stays as its release made it.")
    with TemporaryDirectory() as folder:
        virtual_time.run(play(f"sqlite+aiosqlite:///{folder}/sample.db"))
        back_up(Path(folder, "sample.db"), sample)
    names = sorted(surface.promised() | surface.offered())
    surface.PROMISED.write_text("\n".join(names) + "\n", "utf-8")

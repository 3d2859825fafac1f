"""The `zhajinhua` command as a process of its own, and friends who play against it in real time.

telegram = Telegram(rate_limits=False)
async with serve(telegram) as url, Host(folder, BOT_API_URL=url) as host:
    bot = await host.start()
    friends = Friends(telegram)
    await friends.deal()
    await friends.play_hand()
    assert await bot.stop() == 0
    assert (await host.run("audit")).status == 0
"""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple

from bot.sandbox import Telegram
from tests.evening import NAMES, prompt_of, table_in

COMMAND = Path(sys.executable).with_name("zhajinhua")
PATIENCE_SECONDS = 60
"""How long to wait for what should come at once. Only a failure takes this long."""
_INHERITED = ("PATH", "LANG", "LD_LIBRARY_PATH", "TMPDIR")


@cache
def _ports_of(process_id):
    """By the id at the time of asking: a forked worker would inherit a range made on import."""
    return iter(range(10_000 + process_id % 200 * 100, 32_000))


def free_port():
    """A port that stays free: the system hands out none this low, and each worker has its own."""
    for port in _ports_of(os.getpid()):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise LookupError("No port is free")


class Finished(NamedTuple):
    status: int
    out: str
    err: str


class Process:
    """A running command. `out` and `err` grow as it prints."""

    def __init__(self, process):
        self.pid = process.pid
        self.stdin = process.stdin
        self._process = process
        self._out, self._err = bytearray(), bytearray()
        self._printed = asyncio.Event()
        self._reading = asyncio.gather(
            self._read(process.stdout, self._out), self._read(process.stderr, self._err)
        )
        self._reading.add_done_callback(lambda _: self._printed.set())

    @property
    def out(self):
        return self._out.decode(errors="replace")

    @property
    def err(self):
        return self._err.decode(errors="replace")

    @property
    def log(self):
        return self.out + self.err

    async def prints(self, pattern):
        """The match, once the process has printed something that matches."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not re.search(pattern, self.log) and not self._reading.done():
                    self._printed.clear()
                    await self._printed.wait()
        found = re.search(pattern, self.log)
        assert found, f"{pattern!r} was not printed. This was:\n{self.log}"
        return found

    async def finished(self, seconds=PATIENCE_SECONDS):
        async with asyncio.timeout(seconds):
            await asyncio.shield(self._reading)
            return Finished(await self._process.wait(), self.out, self.err)

    async def stop(self, how=signal.SIGTERM):
        """Send a signal, and give the exit status."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return (await self.finished()).status

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def _read(self, stream, text):
        while chunk := await stream.read(65536):
            text += chunk
            self._printed.set()


class Host:
    """A folder and settings, and nothing of the developer's own. Leaving it kills what it started.

    Settings go by their names in the environment, and None leaves one out.
    """

    def __init__(self, folder, command=COMMAND, **settings):
        self.folder = folder
        self.command = command
        self.settings = {"BOT_TOKEN": Telegram.token, "BOT_API_URL": "http://127.0.0.1:1"}
        self.settings |= settings
        self.processes = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()

    async def launch(self, *arguments, **settings):
        """Start a command, and do not wait for it."""
        chosen = {name: os.environ.get(name) for name in _INHERITED} | self.settings | settings
        started = await asyncio.create_subprocess_exec(
            self.command,
            *arguments,
            cwd=self.folder,
            env={name: str(value) for name, value in chosen.items() if value is not None},
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
        )
        self.processes.append(Process(started))
        return self.processes[-1]

    async def start(self, **settings):
        """Start the bot, and wait until Telegram has answered it."""
        bot = await self.launch("run", **settings)
        await bot.prints("is running")
        return bot

    async def run(self, *arguments, stdin="", seconds=PATIENCE_SECONDS, **settings):
        """Run a command to its end."""
        process = await self.launch(*arguments, **settings)
        process.stdin.write(stdin.encode())
        process.stdin.close()
        return await process.finished(seconds)


class Friends:
    """A group whose players act from their private prompts, which the group's pace does not slow.

    `others` are in the group too, and do not sit down.
    """

    def __init__(self, telegram, count=2):
        self.telegram = telegram
        everyone = [telegram.person(name) for name in NAMES]
        self.players, self.others = everyone[:count], everyone[count:]
        self.group = telegram.group("Friday night", everyone, admins=everyone[:1])
        self.last_turn = (0, 0, 0)

    @property
    def table(self):
        return table_in(self.group)

    async def until(self, predicate):
        return await self.telegram.until(predicate, PATIENCE_SECONDS)

    async def say(self, person, text):
        """Type in the group, and wait until the bot has confirmed the update."""
        person.say(self.group, text)
        update = self.telegram.last_update
        await self.until(lambda: all(w.update is not update for w in self.telegram.updates))

    async def deal(self, command="/newtable"):
        """Open a table, sit down and deal."""
        await self.say(self.players[0], command)
        for person in self.players:
            await self.say(person, "/join")
        table = (await self.until(lambda: self.table)).button("Leave").data.partition(":")[2]
        # A tap in private brings each prompt at once. After a move's, the next need not wait.
        for person in self.players:
            await person.tap_data(person.say(person.private, "Hi"), f"look:{table}:0").answered()
        await self.say(self.players[0], "/deal")

    async def next_turn(self):
        """Whose turn it is and their prompt, once there is a turn that nobody has taken."""

        def find():
            prompts = ((person, prompt_of(person)) for person in self.players)
            return next(((p, m) for p, m in prompts if m and _turn_of(m) > self.last_turn), None)

        return await self.until(find)

    async def tap(self, label):
        """Take the next turn, and give the tap without waiting for its answer."""
        person, prompt = await self.next_turn()
        self.last_turn = _turn_of(prompt)
        return person.tap(prompt, label)

    async def play(self, *labels):
        """Each button is tapped by whoever's turn it is. Gives the toasts."""
        toasts = []
        for label in labels:
            tap = await self.tap(label)
            toasts.append((await tap.answered()).text)
        return toasts

    async def play_hand(self):
        """A bet, and then compares until one player is left."""
        return await self.play("Bet", *["⚔"] * (len(self.players) - 1))


def _turn_of(prompt):
    """The table, the hand and the number of turns taken, as the turn's buttons name them."""
    parts = (button.data.split(":") for button in prompt.buttons)
    turn = next(rest for verb, *rest in parts if verb in ("call", "raise", "compare", "allin"))
    return tuple(map(int, turn[:3]))

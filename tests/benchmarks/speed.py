"""The real bot as its own process, against the sandbox: python -m tests.benchmarks.speed [NAME…]

It reads /proc, and so needs Linux.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from bot.sandbox import Button, Fault
from bot.sandbox.message import Content
from engine import Rules
from storage.db.backup import back_up
from tests.benchmarks.furniture import furnish
from tests.benchmarks.rig import ROOT, all_drawn, cpu_seconds, peak_megabytes, rig, throttled
from tests.process import COMMAND
from tests.steady_play import play_steadily


async def latency(taps=300, gap_seconds=0.05):
    """Tap to toast, for us and for a bare bot in turn. The bare bot's message has one button."""
    async with rig() as ours, rig(command=sys.executable) as bare:
        (game,) = await furnish(ours.address, ours.telegram, 1, rules=Rules(bet_limit=50))
        await ours.host.start()
        await bare.host.launch(ROOT / "tests/benchmarks/bare_bot.py")
        await bare.telegram.until(lambda: bare.telegram.updates.polling, 60)
        await all_drawn([game])
        tapper = bare.telegram.person("Mei")
        message = tapper.private.post(None, Content(keyboard=((Button("Bet", "bet"),),)))
        committed, answered = [], []
        for _ in range(taps):
            await asyncio.sleep(gap_seconds)
            committed.append(await game.call())
            await asyncio.sleep(gap_seconds)
            began = time.perf_counter()
            await tapper.tap(message, "Bet").answered()
            answered.append(time.perf_counter() - began)
    mine, least = median(committed), median(answered)
    print(f"median {mine * 1e3:.1f} ms, a bare bot {least * 1e3:.1f} ms: {mine / least:.2f} ×")


async def busy(count=80, seconds=180):
    """Whole hands at many tables, with deals and private cards, at 0.1 s a call."""
    async with rig() as (telegram, host, address):
        games = await furnish(address, telegram, count)
        telegram.interceptor = lambda method, params: Fault.late_answer(0.1)
        await host.start()
        await all_drawn(games)
        tables = [(game.group, game.people) for game in games]
        print(f"{count} tables: {await play_steadily(telegram, tables, seconds)}")


async def throughput(count=500, seconds=30):
    async with rig() as (telegram, host, address):
        games = await furnish(address, telegram, count)
        await host.start()
        await all_drawn(games)
        began, calls = time.monotonic(), len(telegram.calls)

        async def hammer(game):
            while time.monotonic() < began + seconds and game.turns_left:
                await game.call()

        await asyncio.gather(*map(hammer, games))
        took = time.monotonic() - began
        shown = sum(bool(call.content) for call in list(telegram.calls)[calls:])
    print(
        f"{count} tables: {sum(game.turns_taken for game in games) / took:.0f} moves a second, "
        f"beside {shown / took:.0f} messages a second and {throttled(telegram)} answers of 429"
    )


async def crowd(count=1_000, idle_seconds=20):
    """Many tables: waiting for their first deal, and then each in the middle of a hand."""
    async with rig() as (telegram, host, address):
        games = await furnish(address, telegram, count, dealt=False)
        bot = await host.start()
        await all_drawn(games)
        await asyncio.sleep(12)  # The outbox forgets its queues.
        before = cpu_seconds(bot)
        await asyncio.sleep(idle_seconds)
        idle = (cpu_seconds(bot) - before) / idle_seconds
        print(f"{count:,} idle tables: {peak_megabytes(bot):.0f} MB, {idle:.2%} of a core")
    async with rig() as (telegram, host, address):
        games = await furnish(address, telegram, count, hands=1)
        bot = await host.start()
        await all_drawn(games)
        megabytes = peak_megabytes(bot)
        await bot.kill()
        began = time.monotonic()
        await host.launch("run")
        await games[-1].call()
        took = time.monotonic() - began
        print(
            f"{count:,} hands in play: {megabytes:.0f} MB, first toast {took:.1f} s after a restart"
        )


async def history(sizes=(10_000, 100_000), samples=11, closings=5):
    """One group whose six members played every hand, one every five minutes."""
    async with rig() as small, rig() as large:
        games, rules = [], Rules(ante=1, bet_limit=50, bonus=False)
        for (telegram, _, address), hands in zip((small, large), sizes, strict=True):
            games += await furnish(address, telegram, 1, rules=rules, hands=hands, turn_seconds=900)
        for (_, host, _), hands in zip((small, large), sizes, strict=True):
            for command in ("audit", "export"):
                seconds, megabytes = await asyncio.to_thread(_cost, command, host.folder)
                print(f"{command} of {hands:,} hands: {seconds:.1f} s, {megabytes:.0f} MB")
        bots = []
        for each in (small, large):
            back_up(_file(each), _file(each, "furnished"))
            bots.append(await each.host.start())
        await all_drawn(games)
        for command in ("/score", "/history"):
            times = [await _ask_both(games, command) for _ in range(samples)]
            _compare(command, times)
        _compare("a move", [[await game.call() for game in games] for _ in range(200)])
        for bot in bots:
            await bot.stop()
        both = list(zip((small, large), games, strict=True))
        _compare("closing", [[await _close(*each) for each in both] for _ in range(closings)])


async def _close(each, game):
    """Seconds from the move that ends the last hand to the scorecard, on the furnished database."""
    for stale in _file(each).parent.glob("zhajinhua.db*"):
        stale.unlink()
    shutil.copy(_file(each, "furnished"), _file(each))
    bot, chat, (admin, *others, last) = await each.host.start(), game.group, game.people
    admin.say(chat, "/close")
    for person in others:
        person.say(chat, "/leave")
    await asyncio.sleep(30)  # The replies go out, and the group's rate limit recovers.
    began, before = time.perf_counter(), set(chat.messages)
    last.say(chat, "/leave")
    await chat.until(lambda: any(m.text.startswith("🏁") for m in set(chat.messages) - before), 60)
    seconds = time.perf_counter() - began
    await bot.stop()
    return seconds


def _file(each, name="zhajinhua"):
    return Path(each.host.folder, f"{name}.db")


async def _ask_both(games, command):
    await asyncio.sleep(7)  # Long enough that the reply never waits for the group's rate limit.
    times = []
    for game in games:
        began, asked = time.perf_counter(), game.people[0].say(game.group, command)
        chat = game.group
        await chat.until(lambda c=chat, a=asked: next(c.newest_first()).reply_to is a, 60)
        times.append(time.perf_counter() - began)
    return times


def _compare(what, times):
    small, large = map(median, zip(*times, strict=True))
    print(f"{what}: {small * 1e3:.1f} ms, then {large * 1e3:.1f} ms: {large / small:.2f} ×")


def _cost(command, folder):
    """The seconds and the peak megabytes of one command."""
    began, peak = time.monotonic(), 0
    environment = {"PATH": os.environ["PATH"]}
    process = subprocess.Popen(
        [COMMAND, command], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(IndexError):  # It has just ended.
            peak = peak_megabytes(process)
        time.sleep(0.05)
    assert process.returncode == 0
    return time.monotonic() - began, peak


BENCHMARKS = {each.__name__: each for each in (latency, busy, throughput, crowd, history)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"# {name}", flush=True)
        asyncio.run(BENCHMARKS[name]())

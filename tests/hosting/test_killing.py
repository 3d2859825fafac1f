import os
import signal

from bot.sandbox import Fault
from tests.hosting.watching import audited_hands, stacks, verbs
from tests.process import Friends


def confirms(method, params):
    return method == "getUpdates" and "offset" in params


async def test_kill_9_loses_no_move_and_applies_none_twice(host, telegram, database_url):
    friends = Friends(telegram, 3)
    mei, newcomer = friends.players[0], friends.others[0]
    bot = await host.start()
    await friends.deal()

    # Killed as a move and a /join are on their way to it.
    await friends.next_turn()
    await friends.until(lambda: telegram.updates.polling)
    await friends.tap("Bet")
    newcomer.say(friends.group, "/join 300")
    await friends.until(lambda: all(waiting.handed_out for waiting in telegram.updates))
    await bot.kill()
    bot = await host.start()

    # Killed after its commits, but before Telegram hears of them: all are delivered again.
    await friends.next_turn()
    await friends.until(lambda: not telegram.pending and telegram.updates.polling)

    def kill_at_the_confirmation(method, params):
        if confirms(method, params):
            os.kill(bot.pid, signal.SIGKILL)
            return Fault.timeout_before()
        return None

    telegram.interceptor = kill_at_the_confirmation
    await friends.tap("Raise")
    mei.say(friends.group, "/rebuy 200")
    assert (await bot.finished()).status == -signal.SIGKILL
    assert telegram.pending == 2
    telegram.interceptor = None
    bot = await host.start()

    # Killed the moment that a player sees a move acknowledged.
    assert await friends.play("Call") == ["You paid 10."]
    await bot.kill()
    await host.start()

    await friends.play("⚔", "⚔")
    assert (await host.run("audit")).status == 0
    (hand,) = await audited_hands(database_url)
    assert verbs(hand) == ["call", "raise", "call", "compare", "compare"]
    mei_net, bo_net, dan_net = hand["result"]["net"]
    assert await stacks(database_url) == {
        "Mei": 1000 + 200 + mei_net,
        "Bo": 1000 + bo_net,
        "Dan": 1000 + dan_net,
        newcomer.name: 300,
    }

import asyncio
import shutil

import pytest

from tests.hosting.watching import audited_hands, eventually
from tests.process import Host, free_port

PASSWORD = "open-sesame"


def tinyproxy(folder, port):
    config = folder / "tinyproxy.conf"
    config.write_text(f"Listen 127.0.0.1\nPort {port}\nBasicAuth mei {PASSWORD}\n")
    return "-d", "-c", config


def microsocks(folder, port):
    return "-i", "127.0.0.1", "-p", str(port), "-u", "mei", "-P", PASSWORD


async def is_listening(port):
    try:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        return False
    writer.close()
    return True


@pytest.mark.parametrize(("scheme", "arguments"), [("http", tinyproxy), ("socks5", microsocks)])
async def test_a_hand_is_played_through_a_proxy_that_comes_and_goes(
    host, friends, database_url, scheme, arguments
):
    program, port = shutil.which(arguments.__name__), free_port()
    if not program:
        pytest.skip(f"{arguments.__name__} is not installed")

    async def start_proxy():
        proxy = await machine.launch(*arguments(host.folder, port))
        await eventually(lambda: is_listening(port), True)
        return proxy

    async with Host(host.folder, program) as machine:
        proxy = await start_proxy()
        bot = await host.start(PROXY_URL=f"{scheme}://mei:{PASSWORD}@127.0.0.1:{port}")
        await friends.deal()
        await friends.play("Bet")
        await friends.next_turn()

        await proxy.kill()
        await bot.prints("Telegram did not answer")  # So it does not poll past the proxy.
        await start_proxy()
        await friends.play("⚔")
        await bot.kill()
    assert len(await audited_hands(database_url)) == 1
    assert PASSWORD not in bot.log

"""A local stand-in for Telegram, as strict as the real one, for tests, benchmarks and the demo.

`Telegram` is the world: people, chats and one bot. The bot reaches it over HTTP (`serve`) or with
no sockets at all (`DirectRequest`), and a test plays the people::

    telegram = Telegram()
    mei = telegram.person("Mei")
    group = telegram.group("Friday night", [mei])
    mei.say(group, "/newtable")
    table = await telegram.until(lambda: next((m for m in group.messages if m.buttons), None))
    answer = await mei.tap(table, "Join").answered()
"""

from bot.sandbox.chat import Chat
from bot.sandbox.core import Call, Telegram
from bot.sandbox.demo import Demo, serve_demo
from bot.sandbox.direct import DirectRequest
from bot.sandbox.faults import Fault
from bot.sandbox.keyboard import Button
from bot.sandbox.message import Message
from bot.sandbox.person import Person
from bot.sandbox.server import serve
from bot.sandbox.taps import Answer, Tap

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Demo",
    "DirectRequest",
    "Fault",
    "Message",
    "Person",
    "Tap",
    "Telegram",
    "serve",
    "serve_demo",
]

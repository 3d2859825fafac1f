"""/nextgame: asking to be called when the next table opens."""

from bot.club.calls.to_table import has_links
from bot.club.next_game import actions
from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.locales import in_any_language


async def call_me(request: Request) -> None:
    chat_id, topic, typed_id = request.place
    message_id = request.message.message_id if isinstance(request, Tap) else typed_id
    staying = message_id if has_links(chat_id) and topic is None else None
    await request.run(actions.ask, request.chat, request.actor, staying)
    text = request.answer_words.text(
        "next-game-noted", bot=request.services.client.bot_link.removeprefix("https://")
    )
    request.say(text, pop_up=True)


async def call_me_or_not(command: Command) -> None:
    if not command.rest:
        await call_me(command)
    elif command.rest.casefold() in in_any_language("off-words"):
        await command.run(actions.withdraw, command.place.chat_id, command.profile.user_id)
        command.answer("next-game-cancelled")
    else:
        raise Declined("next-game-how")

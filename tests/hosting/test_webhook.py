import json

from bot.intake.webhook import MAX_BODY_BYTES, SECRET_HEADER
from tests.hosting.watching import (
    audited_hands,
    health_becomes,
    request,
    stacks,
    stops_in_time,
    verbs,
)
from tests.process import free_port


async def start_with_webhook(host, friends, **settings):
    port = free_port()
    url = f"http://127.0.0.1:{port}/telegram"
    bot = await host.start(WEBHOOK_URL=url, WEBHOOK_PORT=port, **settings)
    return bot, port, await friends.until(lambda: friends.telegram.updates.webhook)


async def test_a_hand_is_played_through_the_webhook_and_all_else_is_turned_away(
    host, friends, database_url
):
    health_port = free_port()
    bot, port, webhook = await start_with_webhook(host, friends, HEALTH_PORT=health_port)
    await friends.deal()

    async def post(body, secret=webhook.secret):
        headers = {SECRET_HEADER: secret} if secret else {}
        return (await request("POST", port, "/telegram", data=body, headers=headers))[0]

    person, prompt = await friends.next_turn()
    person.tap(prompt, "Fold")
    friends.telegram.updates.clear()
    fold = json.dumps(friends.telegram.last_update)
    assert [await post(fold, secret) for secret in (None, "wrong", "错")] == [403] * 3
    assert await post(fold + " " * MAX_BODY_BYTES) == 413
    for body in ("", "{", "[]", "{}", '{"update_id": []}', "[" * 100_000, b"\xff"):
        assert await post(body) == 400
    assert await post('{"update_id": 1, "message": 5}') == 200  # Or it would come for ever.

    await friends.play_hand()
    assert list(map(verbs, await audited_hands(database_url))) == [["call", "compare"]]
    await health_becomes(health_port, 200, "ok")
    await stops_in_time(bot)
    assert webhook.secret not in bot.log
    assert "getUpdates" not in {call.method for call in friends.telegram.calls}


async def test_a_200_means_committed_and_polling_takes_over_what_is_left(
    host, friends, database_url
):
    mei, bo = friends.players
    bot, _, _ = await start_with_webhook(host, friends)
    await friends.say(mei, "/newtable")
    await friends.say(mei, "/join")  # It returns on the 200.
    await bot.kill()
    assert await stacks(database_url) == {"Mei": 1000}

    bo.say(friends.group, "/join")
    await host.start()
    await friends.until(lambda: not friends.telegram.pending)
    assert friends.telegram.updates.webhook is None
    assert await stacks(database_url) == {"Mei": 1000, "Bo": 1000}

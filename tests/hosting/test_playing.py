import asyncio
import json

from tests.databases import run_sql, sqlite_only
from tests.evening import CARD
from tests.hosting.watching import audited_hands, stops_in_time, verbs
from tests.process import Friends


async def test_three_groups_play_and_the_books_bear_it_out(host, telegram, database_url):
    telegram.rate_limits = True
    bot = await host.start()
    assert "https://t.me/zhajinhua_bot?startgroup=" in bot.out
    groups = [Friends(telegram, count) for count in (2, 3, 6)]

    async def evening(friends):
        await friends.deal()
        await friends.play_hand()
        await friends.until(lambda: "🏆" in friends.table.text)

    await asyncio.gather(*map(evening, groups))
    audit, export = await asyncio.gather(host.run("audit"), host.run("export"))
    await stops_in_time(bot)

    assert not CARD.search(bot.log)
    assert [call for call in telegram.calls if call.status == 429] == []
    assert (audit.status, audit.err) == (0, "")
    assert audit.out.startswith("Hands: 3. ")
    hands = [json.loads(line) for line in export.out.splitlines()]
    assert {hand["chat"]: [seat["user"] for seat in hand["seats"]] for hand in hands} == {
        friends.group.id: [person.id for person in friends.players] for friends in groups
    }

    await run_sql(database_url, "UPDATE transfers SET amount = amount + 1 WHERE cause = 'pot'")
    replay, audit = await asyncio.gather(
        host.run("replay", "--json", "-", stdin=export.out), host.run("audit")
    )
    assert replay.status == 0
    assert list(map(json.loads, replay.out.splitlines())) == [hand["result"] for hand in hands]
    assert audit.status == 1
    assert audit.out.count("should have paid") == 3


@sqlite_only
async def test_a_backup_made_in_mid_hand_is_restored_and_the_hand_goes_on(
    host, friends, database_url
):
    bot = await host.start()
    await friends.deal()
    await friends.play("Bet")
    assert (await host.run("backup", "friday.db")).status == 0
    turn_of_the_backup = friends.last_turn
    await friends.play("Fold")
    await friends.until(lambda: not friends.telegram.pending)
    await bot.kill()

    for file in host.folder.glob("zhajinhua.db-*"):  # As docs/hosting.md has it.
        file.unlink()
    (host.folder / "friday.db").replace(host.folder / "zhajinhua.db")
    await host.start()
    friends.last_turn = turn_of_the_backup
    await friends.play("⚔")
    assert list(map(verbs, await audited_hands(database_url))) == [["call", "compare"]]

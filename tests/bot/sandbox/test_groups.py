"""Whom the bot can reach, what it hears, and what groups do to it."""

import pytest
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def heard(bot):
    return [update.effective_message for update in await bot.get_updates()]


async def test_the_bot_cannot_write_first(bot, telegram, group):
    dan = telegram.person("Dan", started=False)
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(dan.id, "Hi")
    dan.join(group)
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(dan.id, "Hi")
    dan.say(dan.private, "/start")
    await bot.send_message(dan.id, "Hi")


async def test_a_person_blocks_the_bot_relents_and_deletes_the_account(bot, mei):
    mei.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(mei.id, "Hi")
    mei.unblock()
    await bot.send_message(mei.id, "Hi")
    changes = [update.my_chat_member for update in await bot.get_updates()]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]
    mei.deactivate()
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(mei.id, "Hi")


async def test_a_removed_bot_is_told_and_then_hears_nothing(bot, group, mei):
    group.remove_bot()
    mei.say(group, "/join")
    change, farewell = await bot.get_updates()
    assert change.my_chat_member.new_chat_member.status == "kicked"
    assert farewell.message.left_chat_member.id == bot.id
    with pytest.raises(Forbidden, match="kicked from the supergroup chat"):
        await bot.send_message(group.id, "Hi")
    mei.add_bot(group)
    await bot.leave_chat(group.id)
    with pytest.raises(Forbidden, match="not a member of the supergroup chat"):
        await bot.send_message(group.id, "Hi")
    group.dissolve()
    with pytest.raises(Forbidden, match="group chat was deleted"):
        await bot.send_message(group.id, "Hi")


async def test_a_muted_bot_gets_bad_requests(bot, group, picture):
    sent = await bot.send_message(group.id, "Table")
    group.mute_bot()
    [update] = await bot.get_updates()
    assert not update.my_chat_member.new_chat_member.can_send_messages
    with pytest.raises(BadRequest, match="rights to send text messages"):
        await bot.send_message(group.id, "Hi")
    with pytest.raises(BadRequest, match="Chat_write_forbidden"):
        await sent.edit_text("Hi")
    group.unmute_bot()
    group.forbid_photos()
    await sent.edit_text("Hi")
    with pytest.raises(BadRequest, match="rights to send photos"):
        await bot.send_photo(group.id, picture)


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(bot, telegram, group, mei):
    telegram.privacy_mode = True
    assert not (await bot.get_me()).can_read_all_group_messages
    mei.say(group, "/early")
    await bot.send_message(group.id, "Table")
    table = group.messages[-1]
    for text in ["chat", "/加入", "/join@other_bot", "/bare"]:
        mei.say(group, text)
    group.another_bot_posts()
    mei.say(group, "/late")
    mei.say(group, "/join@Zhajinhua_bot")
    mei.say(group, "a reply", reply_to=table)
    group.promote_bot(notify=False)
    mei.say(group, "anything")
    texts = [message.text for message in await heard(bot)]
    assert texts == ["/bare", "/join@Zhajinhua_bot", "a reply", "anything"]


async def test_an_edited_command_arrives_again(bot, group, bo):
    bo.edit(bo.say(group, "/join"), "/join 500")
    first, second = await bot.get_updates()
    assert first.message.from_user.language_code == "zh-hans"
    assert list(second.edited_message.parse_entities().values()) == ["/join"]


async def test_disguised_senders_share_made_up_ids(bot, group, mei):
    for sender in ["anonymous", "channel", "auto_forward"]:
        mei.say(group, "/join", sender=sender)
    messages = await heard(bot)
    assert [message.from_user.id for message in messages] == [1087968824, 136817688, 777000]
    assert [message.sender_chat.id == group.id for message in messages] == [True, False, False]
    assert messages[2].is_automatic_forward


async def test_a_message_in_a_topic_replies_to_the_topics_first(bot, forum, mei):
    topic = forum.open_topic("Cards")
    mei.say(forum, "/kick", topic=topic)
    mei.say(forum, "/kick")
    _, inside, general = await heard(bot)
    assert (inside.message_thread_id, inside.is_topic_message) == (topic, True)
    assert inside.reply_to_message.forum_topic_created.name == "Cards"
    assert (general.message_thread_id, general.reply_to_message) == (None, None)
    with pytest.raises(BadRequest, match="Message thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=1)


async def test_a_reply_has_a_thread_that_is_no_topic(bot, group, mei, bo):
    first = mei.say(group, "Cards?")
    mei.say(group, "/newtable", reply_to=bo.say(group, "Yes", reply_to=first))
    reply = (await heard(bot))[-1]
    assert (reply.message_thread_id, bool(reply.is_topic_message)) == (first.id, False)
    with pytest.raises(BadRequest, match="Message thread not found"):
        await bot.send_message(group.id, "Hi", message_thread_id=first.id)


async def test_a_topic_is_closed_reopened_and_deleted(bot, forum):
    topic = forum.open_topic("Cards")
    sent = await bot.send_message(forum.id, "Table", message_thread_id=topic)
    forum.close_topic(topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "Hi", message_thread_id=topic)
    forum.reopen_topic(topic)
    _, closed, reopened = await heard(bot)
    assert closed.forum_topic_closed
    assert reopened.forum_topic_reopened
    forum.delete_topic(topic)
    with pytest.raises(BadRequest, match="Message to edit not found"):
        await sent.edit_text("Hi")
    with pytest.raises(BadRequest, match="Message thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=topic)


async def test_an_upgrade_changes_the_id_and_strands_old_messages(bot, telegram, mei):
    group = telegram.group("Small", [mei], supergroup=False)
    sent = await bot.send_message(group.id, "Table")
    group.upgrade(announce=())
    assert telegram.pending == 0
    with pytest.raises(ChatMigrated) as moved:
        await sent.edit_text("Hi")
    assert moved.value.new_chat_id == group.id != sent.chat_id
    with pytest.raises(BadRequest, match="Message to edit not found"):
        await bot.edit_message_text("Hi", group.id, sent.id)
    group.announce_upgrade("new")
    group.announce_upgrade("old")
    new, old = await heard(bot)
    assert (new.chat_id, new.migrate_from_chat_id) == (group.id, sent.chat_id)
    assert (old.chat_id, old.migrate_to_chat_id) == (sent.chat_id, group.id)


async def test_only_an_admin_bot_can_look_up_any_member(bot, group, mei, bo):
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [mei.id]
    with pytest.raises(BadRequest, match="Chat_admin_required"):
        await bot.get_chat_member(group.id, bo.id)
    group.promote_bot()
    assert (await bot.get_chat_member(group.id, bo.id)).status == "member"
    bo.leave(group)
    assert (await heard(bot))[-1].left_chat_member.id == bo.id
    assert (await bot.get_chat_member(group.id, bo.id)).status == "left"


async def test_command_menus_are_kept_by_scope_and_language(bot, telegram):
    await bot.set_my_commands([("join", "入座")], BotCommandScopeAllGroupChats(), "zh")
    menu = [{"command": "join", "description": "入座"}]
    assert telegram.commands == {("all_group_chats", "zh"): menu}
    with pytest.raises(BadRequest, match="Bot_command_invalid"):
        await bot.set_my_commands([("加入", "入座")])
    with pytest.raises(BadRequest, match="Invalid language code"):
        await bot.set_my_commands([("join", "入座")], language_code="zh-hant")

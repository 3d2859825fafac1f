"""Sending, editing, deleting and tapping."""

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest

HOUR = 3600


def keyboard(*labels):
    return InlineKeyboardMarkup([[InlineKeyboardButton(x, callback_data=x) for x in labels]])


async def test_people_see_what_the_bot_sent(bot, group, mei):
    html = f'<b>🃏 Hand</b> &amp; <a href="tg://user?id={mei.id}">Mei</a>'
    fold = InlineKeyboardButton("Fold", callback_data="f", style="danger")
    sent = await bot.send_message(
        group.id,
        html,
        "HTML",
        reply_markup=InlineKeyboardMarkup([[fold]]),
        disable_notification=True,
        api_kwargs={"from_the_future": 1},
    )
    [seen] = group.messages
    assert (seen.id, seen.sender, seen.silent) == (sent.message_id, None, True)
    assert (seen.text, seen.html, seen.mentions) == ("🃏 Hand & Mei", html, [mei.id])
    assert seen.keyboard == [[("Fold", "f", None, "danger")]]
    assert sent.text_html == html


async def test_an_edit_without_a_keyboard_removes_it(bot, group):
    sent = await bot.send_message(group.id, "Table", reply_markup=keyboard("Join"))
    await sent.edit_reply_markup(keyboard("Leave"))
    assert [button.text for button in group.messages[0].buttons] == ["Leave"]
    await sent.edit_text("Table")
    assert group.messages[0].buttons == []


async def test_an_edit_must_change_how_the_message_looks(bot, group):
    sent = await bot.send_message(group.id, "<b>Pot</b>", "HTML")
    with pytest.raises(BadRequest, match="Message is not modified"):
        await sent.edit_text("<strong>Pot</strong>\n", "HTML")


async def test_a_photo_is_uploaded_once_and_then_sent_by_id(bot, mei, bo, picture):
    sent = await bot.send_photo(mei.id, picture, "Face down")
    await bot.send_photo(bo.id, sent.photo[-1].file_id)
    assert mei.private.messages[0].photo == bo.private.messages[0].photo == picture
    await sent.edit_caption("Still down")
    assert mei.private.messages[0].text == "Still down"
    await sent.edit_media(InputMediaPhoto(picture + b"\0", "<b>Up</b>", "HTML"))
    assert (mei.private.messages[0].text, mei.private.messages[0].photo) == ("Up", picture + b"\0")


async def test_a_photo_must_be_a_picture_or_a_known_id(bot, mei):
    with pytest.raises(BadRequest, match="Image_process_failed"):
        await bot.send_photo(mei.id, b"no picture")
    with pytest.raises(BadRequest, match="Wrong file identifier"):
        await bot.send_photo(mei.id, "no-such-id")


async def test_a_photo_has_no_text_and_a_text_no_caption(bot, mei, picture):
    photo, text = await bot.send_photo(mei.id, picture), await bot.send_message(mei.id, "Hi")
    with pytest.raises(BadRequest, match="no text in the message"):
        await photo.edit_text("Hi")
    with pytest.raises(BadRequest, match="no caption in the message"):
        await text.edit_caption("Hi")


async def test_lengths_are_counted_in_utf16_after_parsing(bot, mei, picture):
    await bot.send_message(mei.id, f"<b>{'🃏' * 2047}&lt;&gt;</b>", "HTML")
    await bot.send_photo(mei.id, picture, "🃏" * 512)
    with pytest.raises(BadRequest, match="Message is too long"):
        await bot.send_message(mei.id, "🃏" * 2048 + "!")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(mei.id, picture, "🃏" * 512 + "!")
    with pytest.raises(BadRequest, match="Message text is empty"):
        await bot.send_message(mei.id, "<b> </b>", "HTML")
    with pytest.raises(BadRequest, match="Can't parse entities"):
        await bot.send_message(mei.id, "I <3 you", "HTML")


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ([[InlineKeyboardButton("x", callback_data="加" * 22)]], "Button_data_invalid"),
        ([[InlineKeyboardButton("x", callback_data="x")] * 9], "too long"),
        ([[InlineKeyboardButton("x", callback_data="x")]] * 101, "too long"),
        ([[InlineKeyboardButton("x", callback_data="x", style="pink")]], "style"),
        ([[InlineKeyboardButton("x", url="https://t.me/a_bot?start=a:b")]], "url_invalid"),
        ([[InlineKeyboardButton("x")]], "(?i)text buttons"),
    ],
)
async def test_a_bad_keyboard_is_refused(bot, mei, rows, error):
    with pytest.raises(BadRequest, match=error):
        await bot.send_message(mei.id, "Hi", reply_markup=InlineKeyboardMarkup(rows))


async def test_a_deleted_message_is_gone_for_every_purpose(bot, group):
    sent = await bot.send_message(group.id, "Table")
    group.delete(group.messages[0])
    with pytest.raises(BadRequest, match="Message to edit not found"):
        await sent.edit_text("Again")
    with pytest.raises(BadRequest, match="Message to delete not found"):
        await sent.delete()
    with pytest.raises(BadRequest, match="Message to be replied not found"):
        await bot.send_message(group.id, "Re", reply_to_message_id=sent.id)
    anyway = ReplyParameters(sent.id, allow_sending_without_reply=True)
    await bot.send_message(group.id, "Re", reply_parameters=anyway)


async def test_a_message_can_be_deleted_for_48_hours_and_edited_for_ever(bot, group, clock):
    first, second = await bot.send_message(group.id, "1"), await bot.send_message(group.id, "2")
    clock.advance(48 * HOUR - 1)
    await first.delete()
    clock.advance(1)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await second.delete()
    await second.edit_text("3")
    assert [message.text for message in group.messages] == ["3"]


async def test_a_persons_message_is_not_the_bots_to_change(bot, group, mei):
    said = mei.say(group, "Hello")
    with pytest.raises(BadRequest, match="can't be edited"):
        await bot.edit_message_text("Goodbye", group.id, said.id)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, said.id)


async def test_a_tap_is_answered_once(bot, telegram, group, bo):
    await bot.send_message(group.id, "Table", reply_markup=keyboard("Call all", "Call"))
    tap = bo.tap(group.messages[0], "Call")
    [update] = await bot.get_updates()
    query = update.callback_query
    assert (query.data, query.from_user.id, tap.answer) == ("Call", bo.id, None)
    with pytest.raises(BadRequest, match="Message_too_long"):
        await query.answer("x" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await query.answer(url="https://t.me/another_bot?start=x")
    await query.answer("A♠", show_alert=True)
    answer = await tap.answered()
    assert (answer.text, answer.alert, telegram.calls[-1].tap) == ("A♠", True, tap)
    with pytest.raises(BadRequest, match="Query is too old"):
        await query.answer()


async def test_a_tap_cannot_be_answered_after_ten_seconds(bot, group, bo, clock):
    await bot.send_message(group.id, "Table", reply_markup=keyboard("Call"))
    tap = bo.tap(group.messages[0], "Call")
    clock.advance(10.1)
    with pytest.raises(BadRequest, match="Query is too old"):
        await bot.answer_callback_query(tap.id)


async def test_a_missing_button_is_reported_with_those_there_are(bot, group, bo):
    await bot.send_message(group.id, "Table", reply_markup=keyboard("Call", "Fold"))
    with pytest.raises(LookupError, match=r"'Raise' among \['Call', 'Fold'\]"):
        bo.tap(group.messages[0], "Raise")


async def test_a_taps_message_may_be_inaccessible(bot, forum, bo):
    await bot.send_message(forum.id, "Table", message_thread_id=forum.open_topic("Cards"))
    bo.tap_data(forum.messages[-1], "forged", accessible=False)
    query = (await bot.get_updates())[-1].callback_query
    assert (query.data, query.message.is_accessible) == ("forged", False)
    assert "message_thread_id" not in query.message.to_dict()


async def test_a_deep_link_starts_the_bot(bot, telegram, group):
    dan = telegram.person("Dan", started=False)
    link = InlineKeyboardButton("Cards", url=f"https://t.me/{telegram.username}?start=t-1")
    await bot.send_message(group.id, "Table", reply_markup=InlineKeyboardMarkup([[link]]))
    dan.tap(group.messages[0], "Cards")
    [update] = await bot.get_updates()
    assert (update.message.text, update.message.chat.type) == ("/start t-1", "private")
    await bot.send_message(dan.id, "Welcome")

"""Sending, editing and deleting messages, and answering taps."""

from dataclasses import replace

from bot.sandbox import limits, wire
from bot.sandbox.access import check_may_edit, check_may_send, check_slow_mode, reach_chat
from bot.sandbox.chat import Chat
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.keyboard import parse_keyboard
from bot.sandbox.links import start_payload
from bot.sandbox.markup import parse_html
from bot.sandbox.message import Content, Message
from bot.sandbox.request import Request
from bot.sandbox.taps import Answer


def send_message(request: Request) -> Json:
    return _send(request, _text(request.params))


def send_photo(request: Request) -> Json:
    reference = request.params.get("photo", "attach://photo")
    photo = request.world.photos.resolve(reference, request.files)
    return _send(request, replace(_caption(request.params), photo=photo))


def edit_message_text(request: Request) -> Json:
    content = _text(request.params)
    message = _editable(request)
    if message.photo:
        raise bad_request("there is no text in the message to edit")
    return _edit(request, message, content)


def edit_message_caption(request: Request) -> Json:
    content = _caption(request.params)
    message = _editable(request)
    if not message.photo:
        raise bad_request("there is no caption in the message to edit")
    return _edit(request, message, replace(content, photo=message.content.photo))


def edit_message_media(request: Request) -> Json:
    media = request.params.get("media", {})
    if media.get("type") != "photo":
        raise bad_request("can't parse InputMedia: type is unsupported")
    photo = request.world.photos.resolve(str(media.get("media")), request.files)
    content = replace(_caption(media), photo=photo)
    return _edit(request, _editable(request), content)


def edit_message_reply_markup(request: Request) -> Json:
    message = _editable(request)
    return _edit(request, message, message.content)


def delete_message(request: Request) -> bool:
    chat = reach_chat(request)
    message = chat.find(request.params.get("message_id", 0))
    if message is None:
        raise bad_request("message to delete not found")
    entitled = message.sender is None or chat.is_private or chat.bot_status == "administrator"
    if not entitled or request.world.now() - message.sent_at >= limits.DELETE_SECONDS:
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def answer_callback_query(request: Request) -> bool:
    params = request.params
    tap = request.world.taps.unanswered(params.get("callback_query_id", ""))
    answer = Answer(params.get("text", ""), params.get("show_alert", False), params.get("url"))
    if limits.utf16_length(answer.text) > limits.ANSWER_LENGTH:
        raise bad_request("MESSAGE_TOO_LONG")
    if answer.url and start_payload(answer.url, request.world.username) is None:
        raise bad_request("URL_INVALID")
    request.tap = tap
    tap.show(answer)
    return True


def _send(request: Request, content: Content) -> Json:
    params = request.params
    content = replace(content, keyboard=parse_keyboard(params.get("reply_markup")))
    chat = reach_chat(request)
    reply_to = _replied(chat, params)
    topic = params.get("message_thread_id") or (reply_to.topic if reply_to else None)
    if chat.topics_switched_off:
        topic = None
    check_may_send(chat, topic, photo=content.photo is not None)
    check_slow_mode(chat, request.world.now())
    request.world.charge(chat.id)
    message = request.message = chat.post(None, content, topic=topic, reply_to=reply_to)
    message.silent = params.get("disable_notification", False)
    chat.bot_posted_last, chat.bot_sent_at = True, message.sent_at
    return wire.message(request.world, message)


def _replied(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or {
        "message_id": params.get("reply_to_message_id"),
        "allow_sending_without_reply": params.get("allow_sending_without_reply"),
    }
    message_id = reply.get("message_id")
    if not message_id:
        return None
    message = chat.find(message_id) if isinstance(message_id, int) else None
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _editable(request: Request) -> Message:
    message = reach_chat(request).find(request.params.get("message_id", 0))
    if message is None:
        raise bad_request("message not found" if request.was_held else "message to edit not found")
    if message.sender is not None:
        raise bad_request("message can't be edited")
    return message


def _edit(request: Request, message: Message, content: Content) -> Json:
    # An edit that brings no keyboard takes the old one away.
    content = replace(content, keyboard=parse_keyboard(request.params.get("reply_markup")))
    chat = reach_chat(request)
    check_may_edit(chat, message.topic, photo=content.photo != message.content.photo)
    # Charged first: only Telegram's servers know that an edit changes nothing.
    request.world.charge(chat.id)
    if content == message.content:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    message.content = content
    message.edited_at = request.world.now()
    request.message = message
    return wire.message(request.world, message)


def _text(params: Json) -> Content:
    content = _parse(params.get("text", ""), params.get("parse_mode"))
    if not content.text.plain.strip():
        raise bad_request("message text is empty")
    if limits.utf16_length(content.text.plain) > limits.TEXT_LENGTH:
        raise bad_request("message is too long")
    return content


def _caption(params: Json) -> Content:
    content = _parse(str(params.get("caption", "")), params.get("parse_mode"))
    if limits.utf16_length(content.text.plain) > limits.CAPTION_LENGTH:
        raise bad_request("message caption is too long")
    return content


def _parse(source: str, parse_mode: object) -> Content:
    if not parse_mode:
        return Content.plain(source)
    if str(parse_mode).lower() != "html":
        raise bad_request("unsupported parse_mode")
    return Content(parse_html(source), source)

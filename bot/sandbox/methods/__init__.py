"""The Bot API methods that the sandbox knows. Each takes a `Request` and returns the result."""

from collections.abc import Callable

from bot.sandbox.methods import chats, messages, profile, receiving
from bot.sandbox.request import Request

# Telegram ignores the case of a method's name.
METHODS: dict[str, Callable[[Request], object]] = {
    "answercallbackquery": messages.answer_callback_query,
    "deletemessage": messages.delete_message,
    "deletewebhook": receiving.delete_webhook,
    "editmessagecaption": messages.edit_message_caption,
    "editmessagemedia": messages.edit_message_media,
    "editmessagereplymarkup": messages.edit_message_reply_markup,
    "editmessagetext": messages.edit_message_text,
    "getchat": chats.get_chat,
    "getchatadministrators": chats.get_chat_administrators,
    "getchatmember": chats.get_chat_member,
    "getme": profile.get_me,
    "getupdates": receiving.get_updates,
    "getwebhookinfo": receiving.get_webhook_info,
    "leavechat": chats.leave_chat,
    "sendmessage": messages.send_message,
    "sendphoto": messages.send_photo,
    "setmycommands": profile.set_my_commands,
    "setwebhook": receiving.set_webhook,
}

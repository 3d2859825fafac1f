"""People, chats and messages in the JSON shapes of the Bot API."""

from bot.sandbox.errors import Json
from bot.sandbox.keyboard import Button
from bot.sandbox.message import Message
from bot.sandbox.profiles import SUPERGROUP_IDS_BELOW, ChatProfile, UserProfile
from bot.sandbox.taps import Tap
from bot.sandbox.text import Entity
from bot.sandbox.world import World

_MADE_UP_SENDERS: dict[str, Json] = {
    "anonymous": {
        "id": 1087968824,
        "is_bot": True,
        "first_name": "Group",
        "username": "GroupAnonymousBot",
    },
    "channel": {
        "id": 136817688,
        "is_bot": True,
        "first_name": "Channel",
        "username": "Channel_Bot",
    },
    "auto_forward": {"id": 777000, "is_bot": False, "first_name": "Telegram"},
}
_CHANNEL: Json = {"id": -1_009_999_999_999, "type": "channel", "title": "A channel"}

_ADMIN_RIGHTS = (
    "can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members "
    "can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories "
    "can_delete_stories"
)
_MEMBER_RIGHTS = (
    "can_change_info can_invite_users can_pin_messages can_send_messages can_send_polls "
    "can_send_other_messages can_add_web_page_previews can_manage_topics can_send_audios "
    "can_send_documents can_send_photos can_send_videos can_send_video_notes "
    "can_send_voice_notes can_edit_tag can_react_to_messages"
)
_STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"can_be_edited": False, "is_anonymous": False}
    | dict.fromkeys(_ADMIN_RIGHTS.split(), True),
    "member": {},
    "restricted": {"is_member": True, "until_date": 0}
    | dict.fromkeys(_MEMBER_RIGHTS.split(), False),
    "left": {},
    "kicked": {"until_date": 0},
}


def bot_user(world: World) -> Json:
    return _fields(id=world.bot_id, is_bot=True, first_name=world.bot_name, username=world.username)


def user(person: UserProfile) -> Json:
    return _fields(
        id=person.id,
        is_bot=False,
        first_name=person.name,
        username=person.username,
        language_code=person.language,
    )


def chat_details(details: ChatProfile, *, slow_mode_seconds: int, photos_allowed: bool) -> Json:
    """What only ``getChat`` tells. `permissions` are those of an ordinary member."""
    gifts = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"
    rights = dict.fromkeys(_MEMBER_RIGHTS.split(), True) | {"can_send_photos": photos_allowed}
    return chat(details, details.id) | _fields(
        accent_color_id=0,
        max_reaction_count=11,
        accepted_gift_types=dict.fromkeys(gifts.split(), False),
        permissions=None if details.is_private else rights,
        slow_mode_delay=slow_mode_seconds or None,
    )


def member(user: Json, status: str) -> Json:
    return {"user": user, "status": status, **_STATUS_FIELDS[status]}


def chat(chat: ChatProfile, chat_id: int) -> Json:
    """The chat under one of its ids: an upgraded group has had two."""
    if chat.is_private:
        person = chat.founder
        return _fields(id=chat_id, type="private", first_name=person.name, username=person.username)
    if chat_id > SUPERGROUP_IDS_BELOW:
        return _fields(id=chat_id, type="group", title=chat.title)
    return _fields(
        id=chat_id,
        type="supergroup",
        title=chat.title,
        is_forum=chat.forum or None,
        is_direct_messages=chat.direct_messages or None,
    )


def message(world: World, posted: Message, *, with_reply: bool = True) -> Json:
    fields = _fields(
        message_id=posted.id,
        chat=chat(posted.chat, posted.chat_id),
        date=int(posted.sent_at),
        edit_date=None if posted.edited_at is None else int(posted.edited_at),
        message_thread_id=posted.topic or posted.reply_thread,
        is_topic_message=True if posted.topic else None,
    )
    fields |= _sender(world, posted) | (posted.service or _content(world, posted))
    # Whatever is said in a topic, and replies to nothing else, replies to its first message.
    replied = posted.reply_to or posted.topic_start
    if with_reply and replied and not replied.deleted:
        fields["reply_to_message"] = message(world, replied, with_reply=False)
    return fields


def callback_query(world: World, tap: Tap, *, accessible: bool) -> Json:
    under = tap.message
    inaccessible = {"message_id": under.id, "chat": chat(under.chat, under.chat_id), "date": 0}
    return {
        "id": tap.id,
        "from": user(tap.person),
        "message": message(world, under) if accessible else inaccessible,
        "chat_instance": str(under.chat_id),
        "data": tap.data,
    }


def _sender(world: World, message: Message) -> Json:
    if message.sender is None:
        return {"from": bot_user(world)}
    if message.disguise is None:
        return {"from": user(message.sender)}
    fields: Json = {"from": _MADE_UP_SENDERS[message.disguise], "sender_chat": _CHANNEL}
    if message.disguise == "anonymous":
        fields["sender_chat"] = chat(message.chat, message.chat_id)
    if message.disguise == "auto_forward":
        fields["is_automatic_forward"] = True
        fields["forward_origin"] = _fields(
            type="channel", chat=_CHANNEL, message_id=message.id, date=int(message.sent_at)
        )
    return fields


def _content(world: World, message: Message) -> Json:
    content = message.content
    entities = [_entity(world, entity) for entity in content.text.entities]
    rows = [[_button(button) for button in row] for row in content.keyboard]
    markup = {"inline_keyboard": rows} if rows else None
    if content.photo is None:
        return _fields(text=message.text, entities=entities or None, reply_markup=markup)
    size = _fields(
        file_id=content.photo.file_id,
        file_unique_id=f"unique-{content.photo.file_id}",
        width=content.photo.width,
        height=content.photo.height,
        file_size=len(content.photo.data),
    )
    return _fields(
        photo=[size],
        caption=message.text or None,
        caption_entities=entities or None,
        reply_markup=markup,
    )


def _entity(world: World, entity: Entity) -> Json:
    fields = _fields(**entity._asdict())
    if user_id := fields.pop("user_id", None):
        person = world.people.get(user_id)
        fields["user"] = (
            user(person) if person else _fields(id=user_id, is_bot=False, first_name="")
        )
    return fields


def _button(button: Button) -> Json:
    return _fields(text=button.text, callback_data=button.data, url=button.url, style=button.style)


def _fields(**fields: object) -> Json:
    """The Bot API leaves a field out where others would write null."""
    return {name: value for name, value in fields.items() if value is not None}

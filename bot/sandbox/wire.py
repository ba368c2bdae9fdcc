"""The sandbox's objects as the Bot API writes them."""

from bot.sandbox.model import ADMIN, Button, Chat, File, Json, Message, User

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_CHANNEL_SENDER = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
_SERVICE_ACCOUNT = User(777000, "Telegram")
_CHANNEL_ID = -1_000_000_000_001

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
    "can_send_welcome_messages": False,
}
_MUTED_RIGHTS = {
    "can_send_messages": False,
    "can_send_audios": False,
    "can_send_documents": False,
    "can_send_photos": False,
    "can_send_videos": False,
    "can_send_video_notes": False,
    "can_send_voice_notes": False,
    "can_send_polls": False,
    "can_send_other_messages": False,
    "can_add_web_page_previews": False,
    "can_react_to_messages": False,
    "can_edit_tag": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_pin_messages": False,
    "can_manage_topics": False,
}


def present(**fields: object) -> Json:
    """Returns the fields that are not empty or false, as Telegram leaves the others out."""
    return {name: value for name, value in fields.items() if value}


def user(who: User) -> Json:
    optional = present(username=who.username, language_code=who.language_code)
    return {"id": who.id, "is_bot": who.is_bot, "first_name": who.name, **optional}


def chat(where: Chat) -> Json:
    if where.kind == "private":
        return {"id": where.id, "type": "private", "first_name": where.title}
    if where.kind == "forum":
        return {"id": where.id, "type": "supergroup", "title": where.title, "is_forum": True}
    return {"id": where.id, "type": where.kind, "title": where.title}


def full_chat(where: Chat) -> Json:
    gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")
    return chat(where) | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(gifts, False),
    }


def member(where: Chat, who: User) -> Json:
    is_member = who.id not in where.left_restricted
    status = where.status(who) if is_member else "restricted"
    result: Json = {"status": status, "user": user(who)}
    if status in ADMIN:
        result["is_anonymous"] = who.id in where.anonymous
    if status == "administrator":
        result |= _ADMIN_RIGHTS
    if status == "restricted":
        result |= _MUTED_RIGHTS | {"is_member": is_member}
    if status in ("restricted", "kicked"):
        result["until_date"] = 0
    return result


def message(where: Chat, what: Message, *, with_reply: bool = True) -> Json:
    result = {
        "message_id": what.id,
        "from": user(ANONYMOUS_ADMIN if what.anonymous else what.sender),
        "chat": chat(where),
        "date": what.date,
        **present(
            sender_chat=what.anonymous and chat(where),
            via_bot=what.via and user(what.via),
            edit_date=what.edit_date,
            message_thread_id=what.topic or what.reply_thread,
            is_topic_message=what.topic is not None,
            reply_markup=what.keyboard and {"inline_keyboard": [[_button(b) for b in row] for row in what.keyboard]},
        ),
        **_content(what),
    }
    if what.channel:
        channel = {"id": _CHANNEL_ID, "type": "channel", "title": what.channel}
        result |= {"from": user(_SERVICE_ACCOUNT if what.is_post else _CHANNEL_SENDER), "sender_chat": channel}
        if what.is_post:
            origin = {"type": "channel", "chat": channel, "message_id": what.id, "date": what.date}
            result |= {"is_automatic_forward": True, "forward_origin": origin}
    # In a topic, a message that answers nothing comes as a reply to the topic's opening.
    replied = where.by_id.get(what.reply_to or 0) or where.topics.get(what.topic or 0)
    if with_reply and replied and replied.id != what.id:
        result["reply_to_message"] = message(where, replied, with_reply=False)
    return result


def _content(what: Message) -> Json:
    if what.photo:
        media: Json = {"photo": [_file(what.photo) | {"width": what.photo.width, "height": what.photo.height}]}
    elif what.document:
        media = {"document": _file(what.document) | {"file_name": what.document.name}}
    else:
        return what.service or present(text=what.text, entities=what.entities)
    return media | present(caption=what.text, caption_entities=what.entities)


def _file(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": file.id, "file_size": len(file.content)}


def _button(button: Button) -> Json:
    result = present(text=button.text, style=button.style, callback_data=button.data, url=button.url)
    if button.app:
        result["web_app"] = {"url": button.app}
    if button.query is not None:
        result["switch_inline_query_current_chat" if button.here else "switch_inline_query"] = button.query
    return result | {"disabled": {}} if button.disabled else result

"""Who is let in: nobody who is banned, and to a private bot only its groups and their members."""

import html

from bot.handlers.context import Context, screen_notice
from bot.handlers.routers import Route
from bot.locales import texts
from bot.screens.parts import Answer, Screen
from engine.people import Chat, User, is_inline_chat
from engine.store.bans import is_allowed, is_banned
from engine.store.chats import find_chat
from engine.store.inline_chats import group_behind, was_posted_under_ban
from engine.tables.model import Table

_QUIET_SECONDS = 60  # in a group, so that nobody can spend its budget on refusals


class MemberUnknown(Exception):
    """Stops an update until Telegram has said whether the sender is in an allowed group. It is then applied again."""


def turn_away(context: Context, route: Route) -> Answer | None:
    """None for an update that may go on to its handler. Nothing is kept of one that may not."""
    if _is_exempt(context, route) or (reason := _why_not(context)) is None:
        return None
    if not reason.startswith("banned") and _finishes_a_game(context, route):
        return None
    origin = context.origin
    if origin.kind == "tap":
        return Answer(context.t(f"refusal-{reason}"), alert=True)
    if origin.kind == "message":
        _say(context, "nothing-kept" if context.in_dm and route.flags.get("forgets") else reason)
    return Answer()


def _is_exempt(context: Context, route: Route) -> bool:
    tx, origin, flags = context.tx, context.origin, route.flags
    sender_id = origin.sender.id if origin.sender else 0
    if flags.get("only_removes"):
        return True
    if flags.get("tells_id"):
        return context.in_dm or sender_id in context.tuning.owners
    if flags.get("forgets"):
        # Asking would store a person or a group that is not known yet.
        is_known_here = context.in_dm or tx.get(Chat, origin.chat_id) is not None
        return is_known_here and (origin.kind == "tap" or tx.get(User, sender_id) is not None)
    if flags.get("migrates"):
        # A ban, or a place among the allowed, must follow the group to its new id.
        message = route.handler.keywords["update"]
        ids = message.chat.id, message.migrate_from_chat_id or message.migrate_to_chat_id
        return any(each in context.tuning.allowed_chats or tx.get(Chat, each) or is_banned(tx, each) for each in ids)
    return False


def _finishes_a_game(context: Context, route: Route) -> bool:
    """Its players would forfeit a game that had begun when its group was taken off the list."""
    tx, sender = context.tx, context.origin.sender
    table = tx.get(Table, route.table_id) if route.table_id else None
    if sender is None or table is None or table.position is None or table.ending is not None:
        return False
    is_of_group = table.chat_id < 0 and not is_inline_chat(table.chat_id)
    is_seated = any(seat.user_id == sender.id and seat.is_staying for seat in table.seats)
    return is_seated and is_of_group and not is_allowed(tx, table.chat_id, context.tuning.allowed_chats)


def _why_not(context: Context) -> str | None:
    tx, origin, tuning = context.tx, context.origin, context.tuning
    if origin.in_group:
        if is_banned(tx, origin.chat_id):
            return "banned-group"
        if not is_allowed(tx, origin.chat_id, tuning.allowed_chats):
            return "private-group"
        if origin.kind == "membership":
            return None  # it is about the group, whoever has caused it
    elif origin.inline_id and _is_in_banned_group(context):
        return "banned-group"
    if origin.sender is None or origin.sender.id in tuning.owners:
        return None
    if is_banned(tx, origin.sender.id):
        return "banned"
    if origin.in_group or not tuning.allowed_chats:
        return None
    if origin.standing is None:
        raise MemberUnknown
    return None if origin.standing in ("member", "playing") else origin.standing


def _is_in_banned_group(context: Context) -> bool:
    tx, origin = context.tx, context.origin
    if group_id := group_behind(tx, origin.chat_id):
        return is_banned(tx, group_id)
    return bool(origin.offer) and was_posted_under_ban(tx, origin.offer)


def _say(context: Context, reason: str) -> None:
    """`Context.reply` would store the group."""
    tx, origin = context.tx, context.origin
    chat = None if context.in_dm else find_chat(tx, origin.chat_id)
    if not context.in_dm:
        if tx.receipt(said := f"turned-away:{origin.chat_id}:{reason}") is not None:
            return
        tx.leave_receipt(said, "yes", _QUIET_SECONDS)
    line = html.escape((texts(chat.language) if chat else context.t)(f"refusal-{reason}"), quote=False)
    tx.notify(screen_notice(chat.id if chat else origin.chat_id, Screen(line), origin.thread_id))

"""Who is let in: nobody who is banned, and to a private bot only its groups and their members."""

import html

from bot.actions.context import Action, Context, Flag, screen_notice
from bot.locales import texts
from bot.screens.parts import Answer, Screen
from engine.people.bans import is_allowed, is_banned
from engine.people.chats import find_chat, group_behind, was_posted_under_ban
from engine.people.departures import is_forgotten_since
from engine.people.model import Chat, User, is_inline_chat
from engine.tables import Table

_QUIET_SECONDS = 60  # in a group, so that nobody can spend its budget on refusals


class MemberUnknown(Exception):
    """Stops an action until Telegram has said whether the sender is in an allowed group."""


def turn_away(context: Context, action: Action) -> Answer | None:
    """Answers a request that is not let in, and stores nothing of it. None for one that may go on."""
    if _is_exempt(context, action) or (reason := _why_not(context)) is None:
        return None
    if not reason.startswith("banned") and _finishes_a_game(context, action):
        return None
    request = context.request
    if request.kind == "tap":
        return Answer(context.t(f"refusal-{reason}"), alert=True, refused=True)
    if request.kind == "message":
        _say(context, "nothing-kept" if context.in_dm and Flag.FORGETS in action.flags else reason)
    return Answer()


def _is_exempt(context: Context, action: Action) -> bool:
    tx, request, flags = context.tx, context.request, action.flags
    sender_id = request.sender.id if request.sender else 0
    if Flag.ONLY_REMOVES in flags:
        return True
    if Flag.TELLS_ID in flags:
        return context.in_dm or sender_id in context.tuning.owners
    if Flag.FORGETS in flags:
        # Asking would store a person or a group that is not known yet.
        is_known_here = context.in_dm or tx.get(Chat, request.chat_id) is not None
        return is_known_here and (request.kind == "tap" or tx.get(User, sender_id) is not None)
    if request.migration:
        # A ban, or a place among the allowed, must follow the group to its new id.
        ids = request.migration
        return any(each in context.tuning.allowed_chats or tx.get(Chat, each) or is_banned(tx, each) for each in ids)
    return False


def _finishes_a_game(context: Context, action: Action) -> bool:
    """Whether it is about a game that was under way when its group was taken off the list of allowed ones."""
    tx, sender = context.tx, context.request.sender
    table = tx.get(Table, action.table_id) if action.table_id else None
    if sender is None or table is None or table.position is None or table.ending is not None:
        return False
    is_of_group = table.chat_id < 0 and not is_inline_chat(table.chat_id)
    is_seated = any(seat.user_id == sender.id and seat.is_staying for seat in table.seats)
    return is_seated and is_of_group and not is_allowed(tx, table.chat_id, context.tuning.allowed_chats)


def _why_not(context: Context) -> str | None:
    tx, request, tuning = context.tx, context.request, context.tuning
    if request.launched_at is not None and is_forgotten_since(tx, request.chat_id, request.launched_at):
        return "forgotten"
    if request.in_group:
        if is_banned(tx, request.chat_id):
            return "banned-group"
        if not is_allowed(tx, request.chat_id, tuning.allowed_chats):
            return "private-group"
        if request.kind == "membership":
            return None  # it is about the group, whoever has caused it
    elif request.inline_id and _is_in_banned_group(context):
        return "banned-group"
    if request.sender is None or request.sender.id in tuning.owners:
        return None
    if is_banned(tx, request.sender.id):
        return "banned"
    if request.in_group or not tuning.allowed_chats:
        return None
    if request.membership is None:
        raise MemberUnknown
    return None if request.membership in ("member", "playing") else request.membership


def _is_in_banned_group(context: Context) -> bool:
    tx, request = context.tx, context.request
    if group_id := group_behind(tx, request.chat_id):
        return is_banned(tx, group_id)
    return bool(request.offer) and was_posted_under_ban(tx, request.offer)


def _say(context: Context, reason: str) -> None:
    """Replies with a refusal. `Context.reply` will not do, as it stores the group."""
    tx, request = context.tx, context.request
    chat = None if context.in_dm else find_chat(tx, request.chat_id)
    if not context.in_dm:
        if tx.receipt(said := f"turned-away:{request.chat_id}:{reason}") is not None:
            return
        tx.leave_receipt(said, "yes", _QUIET_SECONDS)
    line = html.escape((texts(chat.language) if chat else context.t)(f"refusal-{reason}"), quote=False)
    tx.notify(screen_notice(chat.id if chat else request.chat_id, Screen(line), request.thread_id))

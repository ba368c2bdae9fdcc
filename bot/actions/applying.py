"""Runs an action in a transaction, once however often its request arrives."""

import html
import logging
from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter
from redis import RedisError

from bot.actions.admission import turn_away
from bot.actions.context import Action, AdminUnknown, Context, Flag, Request
from bot.screens.direction import directed
from bot.screens.parts import ANSWER_LENGTH, Answer, Screen
from bot.screens.wording import refusal_text
from engine.games import Refusal
from engine.people import admin_claims
from engine.people.bans import Ban
from engine.people.chats import find_chat, join_to_group, open_dm, redraw_message
from engine.people.last_seen import note_seen
from engine.people.model import Chat, User
from engine.store import keys
from engine.store.format import require_ready
from engine.tables import Table
from engine.tables.storing import turn_to_chat

log = logging.getLogger(__name__)

# Somewhat longer than Telegram keeps each kind of update.
_TAP_RECEIPT_SECONDS = 600
_RECEIPT_SECONDS = 25 * 3600
_LAPSED_TOGETHER_SECONDS = 60
_ANSWER = TypeAdapter(Answer)


def likely_keys(request: Request, action: Action) -> list[str]:
    """The keys to fetch in the first round trip. A move needs no others, and bans are among them."""
    likely = [keys.receipt(request.operation), keys.document(User.kind, request.sender.id if request.sender else 0)]
    likely += [keys.receipt(_attempt(request))] if request.wording else []
    likely += [keys.document(Chat.kind, each) for each in (request.chat_id, request.inline_chat_id or 0) if each < 0]
    likely += [keys.document(Ban.kind, each) for each in {request.chat_id, request.sender.id if request.sender else 0}]
    return [*likely, keys.document(Table.kind, action.table_id)] if action.table_id else likely


def apply(action: Action, new_context: Callable[[], Context], refusal: Refusal | None = None) -> Answer:
    """Runs an action, or with `refusal` only says why not. Raises `AdminUnknown` and `MemberUnknown`."""
    context = new_context()
    tx, request = context.tx, context.request
    if (receipt := tx.receipt(request.operation)) is not None:
        return _ANSWER.validate_json(receipt)
    if tx.receipt(attempt := _attempt(request)) is not None:
        return Answer()
    if (turned_away := turn_away(context, action)) is not None:
        _note_inline_chat(context)
        return turned_away
    try:
        if refusal is not None:
            raise refusal
        outcome = action.run(_noting_sender(context, action))
        answer = outcome if isinstance(outcome, Answer) else Answer(outcome or "")
        if request.in_app:
            answer = replace(answer, screen=context.sheet, table_id=context.brought)
    except (AdminUnknown, RedisError):
        raise
    except Exception as error:
        if not isinstance(error, Refusal):
            require_ready(tx.redis)
            log.exception("A handler failed", extra={"kind": request.kind})
        refusal = error if isinstance(error, Refusal) else Refusal("failed")
        tx.forget_writes()
        answer = _refuse(_noting_sender(new_context(), action), refusal, context.found_no_admin)
    # Also after a refusal, as the message that they tapped has been left behind.
    if request.kind == "tap" and action.table_id and request.sender and not request.in_app:
        turn_to_chat(tx, action.table_id, request.sender.id)
    _note_use(context)
    _note_inline_chat(context)
    # Refusals leave a receipt too: replayed after a crash, a refused tap must not find a game that now allows it.
    seconds = _TAP_RECEIPT_SECONDS if request.kind == "tap" else _RECEIPT_SECONDS
    operation = attempt if refusal or Flag.NOT_UNDERSTOOD in action.flags else request.operation
    tx.leave_receipt(operation, _ANSWER.dump_json(answer, exclude_defaults=True).decode(), seconds)
    return answer


def _note_use(context: Context) -> None:
    """Records the visit of a sender and a group that are stored anyway."""
    tx, request = context.tx, context.request
    if request.sender:
        note_seen(tx, tx.get(User, request.sender.id), tx.now)
    if request.in_group:
        note_seen(tx, find_chat(tx, request.chat_id), tx.now)


def _note_inline_chat(context: Context) -> None:
    """Learns which inline chat a group is. Only a tap on an ordinary message names the chat in both ways."""
    if context.request.inline_chat_id is not None:
        join_to_group(context.tx, context.request.inline_chat_id, context.request.chat_id)


def _attempt(request: Request) -> str:
    """The receipt's name for a refused request. It covers one wording, as an edit may still mend a command."""
    return f"{request.operation}:{request.wording}" if request.wording else request.operation


def _refuse(context: Context, refusal: Refusal, to_non_admin: bool) -> Answer:
    request = context.request
    if request.posing == "channel" and (to_non_admin or refusal.reason == "anonymous"):
        refusal = Refusal("as-channel")
    if request.kind == "message" and not (refusal.reason == "lapsed" and _has_just_lapsed(context)):
        context.reply(Screen(html.escape(refusal_text(refusal, context.chat_t), quote=False)))
    if refusal.reason == "unknown-button" and request.kind == "tap" and not request.in_app:
        chat = find_chat(context.tx, request.chat_id)
        redraw_message(context.tx, chat.id if chat else request.chat_id, request.message_id)
    text = refusal_text(refusal, context.t)
    answer = _answer_to_non_admin(context, text) if to_non_admin and request.kind == "tap" else Answer(text)
    return replace(answer, refused=True)


def _has_just_lapsed(context: Context) -> bool:
    """Whether this chat was just told that a command came too late. One line answers all of them."""
    said = f"lapsed:{context.chat_id}:{context.request.thread_id}"
    if not (has := context.tx.receipt(said) is not None):
        context.tx.leave_receipt(said, "yes", _LAPSED_TOGETHER_SECONDS)
    return has


def _noting_sender(context: Context, action: Action) -> Context:
    is_in_chat = context.in_dm and context.request.kind != "membership" and not context.request.in_app
    if is_in_chat and Flag.KEEPS_NOBODY not in action.flags:
        open_dm(context.tx, context.user)
    if context.request.posing == "group" and not context.chat.hides_admins:
        context.chat.hides_admins = True
        context.tx.put(context.chat)
    return context


def _answer_to_non_admin(context: Context, refusal: str) -> Answer:
    """Refuses a tap, and tells how to prove themselves to someone who may be an anonymous admin."""
    t, sender = context.t, context.request.sender
    if sender is None or not (context.request.owner_hidden or context.chat.hides_admins):
        return Answer(refusal)
    code = admin_claims.code_for(context.tx, context.chat_id, sender.id)
    way = "\n\n" + t("admin-how-to-confirm", command=f"/confirm@{context.bot_name} {code}")
    return Answer(
        (refusal if len(directed(refusal + way)) <= ANSWER_LENGTH else t("refusal-admins-only")) + way, alert=True
    )

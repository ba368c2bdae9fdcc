"""Runs an update's handler in a transaction, once however often the update arrives."""

import html
import logging
from collections.abc import Callable

from pydantic import TypeAdapter
from redis import RedisError

from bot.handlers.admission import turn_away
from bot.handlers.context import AdminUnknown, Context, Origin
from bot.handlers.hidden_admins import answer_to_non_admin, note_anonymous_admin
from bot.handlers.membership import note_open_dm
from bot.handlers.routers import Route
from bot.screens.parts import Answer, Screen
from bot.screens.wording import refusal_text
from engine.games import Refusal
from engine.people import Chat, User
from engine.store import keys
from engine.store.bans import Ban
from engine.store.chats import find_chat
from engine.store.inline_chats import join_to_group
from engine.store.usage import note_seen
from engine.tables.model import Table

log = logging.getLogger(__name__)

# Somewhat longer than Telegram keeps each kind of update.
_TAP_RECEIPT_SECONDS = 600
_RECEIPT_SECONDS = 25 * 3600
_LAPSED_TOGETHER_SECONDS = 60
_ANSWER = TypeAdapter(Answer)


def likely_keys(origin: Origin, route: Route) -> list[str]:
    """What one round trip should bring. For a move that is all."""
    likely = [keys.receipt(origin.operation), keys.document(User.kind, origin.sender.id if origin.sender else 0)]
    likely += [keys.receipt(_attempt(origin))] if origin.wording else []
    likely += [keys.document(Chat.kind, each) for each in (origin.chat_id, origin.inline_chat_id or 0) if each < 0]
    likely += [keys.document(Ban.kind, each) for each in {origin.chat_id, origin.sender.id if origin.sender else 0}]
    return [*likely, keys.document(Table.kind, route.table_id)] if route.table_id else likely


def apply(route: Route, new_context: Callable[[], Context], refusal: Refusal | None = None) -> Answer:
    """With `refusal` it only says why not. Raises `AdminUnknown`, `MemberUnknown`, and if Redis is away."""
    context = new_context()
    tx, origin = context.tx, context.origin
    if (receipt := tx.receipt(origin.operation)) is not None:
        return _ANSWER.validate_json(receipt)
    if tx.receipt(attempt := _attempt(origin)) is not None:
        return Answer()
    if (turned_away := turn_away(context, route)) is not None:
        _note_inline_chat(context)
        return turned_away
    try:
        if refusal is not None:
            raise refusal
        outcome = route.handler(_noting_sender(context, route))
        answer = outcome if isinstance(outcome, Answer) else Answer(outcome or "")
    except (AdminUnknown, RedisError):
        raise
    except Exception as error:
        if not isinstance(error, Refusal):
            log.exception("A handler failed", extra={"handler": route.handler.func.__name__})
        refusal = error if isinstance(error, Refusal) else Refusal("failed")
        tx.forget_writes()
        answer = _refuse(_noting_sender(new_context(), route), refusal, context.found_no_admin)
    _note_use(context)
    _note_inline_chat(context)
    # Refusals leave a receipt too: replayed after a crash, a refused tap must not find a game that now allows it.
    seconds = _TAP_RECEIPT_SECONDS if origin.kind == "tap" else _RECEIPT_SECONDS
    operation = attempt if refusal or route.flags.get("not_understood") else origin.operation
    tx.leave_receipt(operation, _ANSWER.dump_json(answer, exclude_defaults=True).decode(), seconds)
    return answer


def _note_use(context: Context) -> None:
    """Only of those who are stored anyway."""
    tx, origin = context.tx, context.origin
    if origin.sender:
        note_seen(tx, tx.get(User, origin.sender.id), tx.now)
    if origin.in_group:
        note_seen(tx, find_chat(tx, origin.chat_id), tx.now)


def _note_inline_chat(context: Context) -> None:
    """Only an ordinary tap names its chat in both ways."""
    if context.origin.inline_chat_id is not None:
        join_to_group(context.tx, context.origin.inline_chat_id, context.origin.chat_id)


def _attempt(origin: Origin) -> str:
    """A command that has come to nothing may be mended by an edit, so its receipt is for that wording alone."""
    return f"{origin.operation}:{origin.wording}" if origin.wording else origin.operation


def _refuse(context: Context, refusal: Refusal, to_non_admin: bool) -> Answer:
    origin = context.origin
    if origin.posing == "channel" and (to_non_admin or refusal.reason == "anonymous"):
        refusal = Refusal("as-channel")
    if origin.kind == "message" and not (refusal.reason == "lapsed" and _has_just_lapsed(context)):
        context.reply(Screen(html.escape(refusal_text(refusal, context.chat_t), quote=False)))
    text = refusal_text(refusal, context.t)
    return answer_to_non_admin(context, text) if to_non_admin and origin.kind == "tap" else Answer(text)


def _has_just_lapsed(context: Context) -> bool:
    """One line answers all that a chat has sent during downtime."""
    said = f"lapsed:{context.chat_id}:{context.origin.thread_id}"
    if not (has := context.tx.receipt(said) is not None):
        context.tx.leave_receipt(said, "yes", _LAPSED_TOGETHER_SECONDS)
    return has


def _noting_sender(context: Context, route: Route) -> Context:
    if context.in_dm and context.origin.kind != "membership" and route.flags.get("stores_user", True):
        note_open_dm(context)
    if context.origin.posing == "group":
        note_anonymous_admin(context)
    return context

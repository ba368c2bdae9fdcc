"""Updates as Telegram sends them, handled without a bot."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from aiogram.filters import Command

from bot.actions.applying import apply
from bot.actions.context import Context
from bot.config import Tuning
from bot.intake.decoding import decode
from bot.intake.routing import ROOT, find_action
from bot.screens.parts import Answer

_FILTERS = [
    each.callback for router in ROOT.chain_tail for handler in router.message.handlers for each in handler.filters
]
COMMANDS = sorted({name for each in _FILTERS if isinstance(each, Command) for name in each.commands})

_NUMBERS = count(1)
_ROUTING = ThreadPoolExecutor(1)  # `asyncio.run` in the main thread would unset the loop that async tests share


def person(user_id, name=None):
    return {"id": user_id, "is_bot": False, "first_name": name or f"P{user_id}", "language_code": "en"}


def _message(chat_id, message_id=None):
    chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
    return {"message_id": message_id or next(_NUMBERS), "date": 1, "chat": chat}


def tap(sender, chat_id, data, message_id=None):
    query = {"id": str(next(_NUMBERS)), "from": sender, "chat_instance": "", "data": data}
    return {"callback_query": query | {"message": _message(chat_id, message_id)}}


def said(sender, chat_id, text):
    """Without a sender it is from an anonymous admin."""
    message = _message(chat_id) | {"text": text}
    return {"message": message | ({"from": sender} if sender else {"sender_chat": message["chat"]})}


def member_left(member, chat_id):
    return {"message": _message(chat_id) | {"from": member, "left_chat_member": member}}


def handle(store, update, from_admin=None):
    """Decodes, routes and applies an update, and returns the answer. `from_admin` is what Telegram would say."""
    decoded = decode(update)
    route = (
        decoded
        and decoded.addressee in ("", "bot")
        and _ROUTING.submit(asyncio.run, find_action(decoded.kind, decoded.content)).result()
    )
    if not route:
        return Answer()
    if decoded.request.from_admin is None:
        decoded.request.from_admin = from_admin
    return store.transact(lambda tx: apply(route, partial(Context, tx, decoded.request, Tuning(), "bot")))

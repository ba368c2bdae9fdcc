"""Runs an update's handler in one transaction, once however often the update arrives."""

import html
import logging
import pkgutil
import re
from importlib import import_module

from pydantic import TypeAdapter
from redis import RedisError

from bot import handlers
from bot.config import Tuning
from bot.handlers.context import AdminUnknown, Context
from bot.handlers.incoming import Incoming
from bot.handlers.membership import note_open_dm
from bot.handlers.routes import COMMANDS, LISTENERS, on_button, on_link
from bot.screens.parts import Answer, Screen
from bot.screens.wording import refusal_text
from engine.games import Refusal
from engine.people import User
from engine.store import keys
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.tables.model import Table

log = logging.getLogger(__name__)

# Somewhat longer than Telegram keeps each kind of update.
_TAP_RECEIPT_SECONDS = 600
_RECEIPT_SECONDS = 25 * 3600
_ANSWER = TypeAdapter(Answer)
_MOVE = re.compile(r"(?:move|quick):([0-9a-z]{1,48}):")

# Handlers register themselves as their module loads.
for _module in pkgutil.walk_packages(handlers.__path__, f"{handlers.__name__}."):
    import_module(_module.name)


class Dispatcher:
    def __init__(self, store: Store, tuning: Tuning, bot_name: str) -> None:
        self.store, self._tuning, self.bot_name = store, tuning, bot_name

    def handle(self, incoming: Incoming, refusal: Refusal | None = None) -> Answer:
        """Applies an update, or with `refusal` only says why not. Raises `AdminUnknown`, and if Redis is away."""
        return self.store.transact(lambda tx: self._decide(tx, incoming, refusal))

    def _decide(self, tx: Transaction, incoming: Incoming, refusal: Refusal | None) -> Answer:
        tx.fetch(*_likely_keys(incoming))
        if (receipt := tx.receipt(incoming.operation)) is not None:
            return _ANSWER.validate_json(receipt)
        try:
            if refusal is not None:
                raise refusal
            outcome = _route(self._context(tx, incoming))
            answer = outcome if isinstance(outcome, Answer) else Answer(outcome or "")
        except (AdminUnknown, RedisError):
            raise
        except Refusal as refused:
            answer = self._refuse(tx, incoming, refused)
        except Exception:
            log.exception("A handler failed", extra={"kind": incoming.kind})
            answer = self._refuse(tx, incoming, Refusal("failed"))
        # Refusals leave a receipt too: replayed after a crash, a refused tap must not find a game that now allows it.
        seconds = _TAP_RECEIPT_SECONDS if incoming.kind == "tap" else _RECEIPT_SECONDS
        tx.leave_receipt(incoming.operation, _ANSWER.dump_json(answer, exclude_defaults=True).decode(), seconds)
        return answer

    def _context(self, tx: Transaction, incoming: Incoming) -> Context:
        context = Context(tx, incoming, self._tuning, self.bot_name)
        if context.in_dm and incoming.kind in ("tap", "command", "text"):
            note_open_dm(context)
        return context

    def _refuse(self, tx: Transaction, incoming: Incoming, refusal: Refusal) -> Answer:
        tx.forget_writes()
        context = self._context(tx, incoming)
        if incoming.kind in ("command", "text"):
            context.reply(Screen(html.escape(refusal_text(refusal, context.chat_t), quote=False)))
        return Answer(refusal_text(refusal, context.t))


def is_ours(incoming: Incoming) -> bool:
    """In a group, a command that we do not know is some other bot's."""
    return incoming.kind != "command" or incoming.chat_id > 0 or incoming.text.partition(" ")[0] in COMMANDS


def _likely_keys(incoming: Incoming) -> list[str]:
    """What one round trip should bring. For a move that is all."""
    likely = [keys.receipt(incoming.operation), keys.document(User.kind, incoming.sender.id if incoming.sender else 0)]
    move = _MOVE.match(incoming.text)
    return [*likely, keys.document(Table.kind, move[1])] if move else likely


def _route(context: Context) -> Answer | str | None:
    incoming = context.incoming
    if incoming.kind == "tap":
        return on_button.run(context, incoming.text)
    name, _, rest = incoming.text.partition(" ")
    if incoming.kind == "command" and name == "start" and rest and context.in_dm:
        on_link.run(context, rest)
    elif incoming.kind == "command" and name in COMMANDS:
        COMMANDS[name](context, rest)
    else:
        for listener in LISTENERS["text" if incoming.kind == "command" else incoming.kind]:
            listener(context)
    return None

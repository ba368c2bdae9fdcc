"""The store's side of bringing one screen up to date: what to show, and recording what came of it."""

import logging
import pkgutil
from dataclasses import dataclass
from importlib import import_module

from redis import RedisError

from bot.delivery import sources
from bot.delivery.drawing import SOURCES, Drawing
from engine.people import Chat, User
from engine.store import keys
from engine.store.chats import find_chat
from engine.store.effects import Posted, ScreenId
from engine.store.redis_store import Store
from engine.store.transaction import Transaction
from engine.tables.model import Table

log = logging.getLogger(__name__)

for _module in pkgutil.iter_modules(sources.__path__, f"{sources.__name__}."):
    import_module(_module.name)


@dataclass(frozen=True, slots=True)
class Errand:
    screen: ScreenId
    weight: int  # of its marks, as they were before the state was read
    address: int
    drawing: Drawing
    posted: Posted | None

    @property
    def message_to_edit(self) -> int | None:
        posted = self.posted
        if posted is not None and (posted.address, posted.call) == (self.address, self.drawing.call):
            return posted.message_id
        return self.drawing.replaces

    def record_shown(self, tx: Transaction, message_id: int) -> None:
        posted, drawing = self.posted, self.drawing
        now_posted = Posted(id=self.screen.name, address=self.address, message_id=message_id, call=drawing.call)
        if posted is not None and posted.message_id != message_id and posted.address == self.address:
            tx.mark_stale(posted.deletion)
        if drawing.final:
            tx.delete(Posted, self.screen.name)
        elif now_posted != posted:
            tx.put(now_posted)
        if drawing.on_shown:
            drawing.on_shown(tx)
        tx.mark_current(self.screen, self.weight)

    def record_refused(self, tx: Transaction, for_good: bool, shut_out: bool = False) -> None:
        if self.drawing.on_refused:
            self.drawing.on_refused(tx)
        if for_good:
            if self.drawing.on_given_up:
                self.drawing.on_given_up(tx)
            tx.mark_current(self.screen, self.weight)
            if self.drawing.final or self.address > 0:
                tx.delete(Posted, self.screen.name)
        if shut_out and self.address > 0 and (user := tx.get(User, self.address)):
            user.dm_open = False
            tx.put(user)


def prepare(store: Store, screen: ScreenId, bot_name: str) -> Errand | None:
    """None if the screen is current, or has nothing to show."""
    weight = store.stale_weight(screen)
    if not weight:
        return None
    tx = store.begin()
    owner = Chat if screen.chat_id < 0 else User
    likely = ((Posted, screen.name), (owner, screen.chat_id), (Table, screen.ref))
    tx.fetch(*(keys.document(model.kind, document_id) for model, document_id in likely))
    try:
        drawing = SOURCES[screen.kind](tx, screen, bot_name)
    except RedisError:
        raise
    except Exception:
        log.exception("A screen could not be drawn", extra={"screen": screen.name})
        store.transact(lambda tx: tx.mark_current(screen, weight))
        return None
    if drawing is None:
        store.transact(lambda tx: _drop(tx, screen, weight))
        return None
    if drawing.final and store.stale_weight(screen) != weight:
        # Its last mark came while it was being read. Left standing, that would send it a second time.
        return prepare(store, screen, bot_name)
    chat = find_chat(tx, screen.chat_id) if screen.chat_id < 0 else None
    return Errand(screen, weight, chat.address if chat else screen.chat_id, drawing, tx.get(Posted, screen.name))


def _drop(tx: Transaction, screen: ScreenId, weight: int) -> None:
    tx.delete(Posted, screen.name)
    tx.mark_current(screen, weight)

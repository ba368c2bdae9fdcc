"""Making a store that has gone back in time fit to go on, as people have seen things that it no longer knows."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import islice

from engine.document import Document
from engine.games import new_seed
from engine.store import keys
from engine.store.contents import scan
from engine.store.effects import Posted, ScreenId
from engine.store.priority import in_background
from engine.store.redis_store import CONFLICT, Attempt, Store
from engine.store.tables import event_screen, league_screen, redraw_in_bulk
from engine.store.transaction import Transaction
from engine.tables.model import Table
from engine.tournaments.event import Event
from engine.tournaments.league import League

log = logging.getLogger(__name__)

_AT_ONCE = 50


def recover(store: Store, is_current: Callable[[Table], bool] = lambda _: False) -> int:
    """Says how many games go on unrated: all but those of which it is known that they have got no further."""
    for_each(store, _repost, ids_of(store, Posted))
    for_each(store, partial(_reseed, model=Event), ids_of(store, Event))
    for_each(store, partial(_reseed, model=League), ids_of(store, League))
    return for_each(store, partial(_reopen, is_current=is_current), ids_of(store, Table))


def ids_of(store: Store, model: type[Document]) -> Iterator[str]:
    prefix = keys.document(model.kind, "")
    found = {key.decode(errors="replace") for page in scan(store.redis, prefix) for key in page}
    return (key.removeprefix(prefix) for key in sorted(found))


def for_each(store: Store, change: Callable[[Transaction, str], bool | None], ids: Iterable[str]) -> int:
    """Says how often `change` gave True. One damaged document must not keep all the others shut."""
    waiting, count = iter(ids), 0
    batch: list[str] = []
    while batch := batch + list(islice(waiting, _AT_ONCE - len(batch))):
        outcomes = store.attempt([Attempt(_bound(change, each), ()) for each in batch])
        for error in (each for each in outcomes if isinstance(each, Exception)):
            log.warning("A document cannot be read, and is left as it is", extra={"error": type(error).__name__})
        count += outcomes.count(True)
        batch = [each for each, outcome in zip(batch, outcomes, strict=True) if outcome is CONFLICT]
    return count


def _bound(change: Callable[[Transaction, str], object], document_id: str) -> Callable[[Transaction], object]:
    return lambda tx: change(tx, document_id)


def at_its_pace(tx: Transaction, screen: ScreenId) -> AbstractContextManager[None]:
    """Only the screens of live tables and of tournaments in play go before the backlog."""
    table, event = tx.get(Table, screen.ref), tx.get(Event, screen.ref)
    return in_background(not ((table and not table.timing.slow) or (event and event.has_started)))


def _repost(tx: Transaction, name: str) -> None:
    """Its message may be gone or far up the chat by now."""
    with at_its_pace(tx, screen := ScreenId.named(name)):
        tx.take_down(screen)
        tx.mark_stale(screen)


def _reseed(tx: Transaction, event_id: str, model: type[Event]) -> None:
    """The games still to come would be dealt as before, and their seeds may have been shown."""
    if (event := tx.get(model, event_id)) and event.plan.chat_id:
        event.seed = new_seed()
        tx.put(event)
        screen = (league_screen if model is League else event_screen)(event.plan.chat_id, event.id)
        with at_its_pace(tx, screen):
            tx.mark_stale(screen)


def _reopen(tx: Transaction, table_id: str, is_current: Callable[[Table], bool]) -> bool:
    if (table := tx.get(Table, table_id)) is None:
        return False
    redraw_in_bulk(tx, table, (each for each in table.audience.surfaces if each.open and each.seen), urgent=True)
    if table.position is not None and not is_current(table):
        table.rewound = True
        tx.put(table)
    return table.rewound and table.policy.rated and sum(seat.level is None for seat in table.seats) > 1

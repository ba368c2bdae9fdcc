"""Mending a store that has gone back in time, by a restore or a loss. People have seen things that it has lost."""

from contextlib import AbstractContextManager
from functools import partial

from engine.features import features
from engine.store import Notice, Posted, ScreenId, Store, Transaction, for_each, in_background, stored_ids
from engine.store.backup import Backup, Restore


def recover(store: Store, restore: Restore | None = None) -> dict[str, int]:
    """Posts every screen afresh, and lets each feature mend its data. Returns what they have counted."""
    if restore and restore.replaced.claimant == restore.restored.claimant:
        for_each(store, partial(_take_down_later_screen, replaced=restore.replaced), restore.replaced.ids_of(Posted))
    if restore and restore.is_unbroken:
        sent = set(restore.restored.ids_of(Notice)) - set(restore.replaced.ids_of(Notice))
        for_each(store, lambda tx, notice_id: tx.delete(Notice, notice_id), sorted(sent))
    for_each(store, _repost, stored_ids(store, Posted))
    return {name: count for each in features() for name, count in each.store_went_back(store, restore).items()}


def at_its_pace(tx: Transaction, screen: ScreenId) -> AbstractContextManager[None]:
    """Returns a context in which stale marks are background, unless people are waiting for this screen."""
    return in_background(not any(each.is_live(tx, screen) for each in features()))


def _take_down_later_screen(tx: Transaction, name: str, replaced: Backup) -> None:
    if theirs := replaced.document(Posted, name):
        with at_its_pace(tx, ScreenId.named(name)):
            tx.mark_stale(theirs.deletion)


def _repost(tx: Transaction, name: str) -> None:
    """Has the screen sent afresh, as its message may be gone or far up the chat by now."""
    with at_its_pace(tx, screen := ScreenId.named(name)):
        tx.take_down(screen)
        tx.mark_stale(screen)

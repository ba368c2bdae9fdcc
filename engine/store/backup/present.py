"""What outlives a restore: all that the replaced store knew, and that it would be wrong to undo."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from engine.daily import DailyPlayer, Secret
from engine.history import History
from engine.people import User
from engine.store import bans, keys
from engine.store.backup import Backup
from engine.store.daily import use_up_try
from engine.store.effects import Forgetting, Notice, Posted, ScreenId
from engine.store.forgetting import forget, mark_of
from engine.store.lineage import Lineage
from engine.store.recovery import at_its_pace, for_each, ids_of, recover
from engine.store.redis_store import Store
from engine.store.tables import list_with_people, save_table
from engine.store.transaction import Transaction
from engine.tables.daily import day_of
from engine.tables.model import PastTable, Table


class Kept(NamedTuple):
    results: int
    bans: int
    forgotten: int
    unrated: int


def bring_to_present(store: Store, restored: Backup, replaced: Backup, witnessed: Lineage | None) -> Kept:
    """For a store that now holds `restored`. `witnessed` is the last that the service saw of it, if that is known.

    `restored` may be of an earlier format, so its documents are read from the store. `replaced` is of today's.
    """

    def is_current(table: Table) -> bool:
        if not (witnessed and replaced.lineage.has_lost(witnessed)) and (theirs := replaced.document(Table, table.id)):
            return theirs.moves == table.moves and not theirs.rewound
        return witnessed == restored.lineage and restored.lineage.commits > 0

    if replaced.claimant == restored.claimant:
        for_each(store, partial(_take_down_later_screen, replaced=replaced), replaced.ids_of(Posted))
    if _went_on_from(restored, replaced):
        sent = set(restored.ids_of(Notice)) - set(replaced.ids_of(Notice))
        for_each(store, lambda tx, notice_id: tx.delete(Notice, notice_id), sorted(sent))
    if secret := replaced.document(Secret, 0):
        for_each(store, partial(_keep_tries, replaced=replaced, secret=secret), replaced.ids_of(DailyPlayer))
    results = for_each(store, partial(_keep_result, replaced=replaced), ids_of(store, Table))
    # Before anyone leaves a game, which can end it.
    unrated = recover(store, is_current)
    forgotten = _keep_forgetting(store, restored, replaced)
    return Kept(results, _keep_bans(store, restored, replaced), forgotten, unrated)


def _went_on_from(restored: Backup, replaced: Backup) -> bool:
    """With nothing lost or restored in between, so that what the replaced store lacks was removed on purpose."""
    then, since = restored.lineage, replaced.lineage
    return since.store_id == then.store_id and 0 < then.commits <= since.commits


def _take_down_later_screen(tx: Transaction, name: str, replaced: Backup) -> None:
    if theirs := replaced.document(Posted, name):
        with at_its_pace(tx, ScreenId.named(name)):
            tx.mark_stale(theirs.deletion)


def _keep_tries(tx: Transaction, user_id: str, replaced: Backup, secret: Secret) -> None:
    player = replaced.document(DailyPlayer, user_id)
    for tried in player.tries if player else ():
        if tried.day == day_of(tx.now) and tx.get(Secret, 0) in (None, secret):
            tx.put(secret)
            use_up_try(tx, secret, tried.game, int(user_id))


def _keep_result(tx: Transaction, table_id: str, replaced: Backup) -> bool:
    """A game that has ended stays ended, and counts in the restored ratings and standings."""
    table, ended = tx.get(Table, table_id), replaced.document(PastTable, table_id)
    if table is None or ended is None:
        return False
    save_table(tx, Table(**dict(ended)))
    list_with_people(tx, ended, *(seat.user_id for seat in table.seats if seat.user_id))
    return ended.position is not None


def _keep_forgetting(store: Store, restored: Backup, replaced: Backup) -> int:
    theirs, ours = replaced.scores(keys.FORGOTTEN), restored.scores(keys.FORGOTTEN)
    last_seen = restored.scores(keys.PEOPLE)

    def forget_again(tx: Transaction, user_id: str) -> bool:
        mark = mark_of(int(user_id))
        asked_since = theirs.get(mark, 0) > max(ours.get(mark, 0), last_seen.get(user_id, 0) - 1)
        if asked := asked_since or any(_traces_of_forgetting(tx, int(user_id), replaced)):
            forget(tx, int(user_id), farewell=None)
        return asked

    count = for_each(store, forget_again, restored.ids_of(User))
    for mark, asked_at in theirs.items():
        store.redis.zadd(keys.FORGOTTEN, {mark: max(asked_at, ours.get(mark, 0))})
    return count


def _traces_of_forgetting(tx: Transaction, user_id: int, replaced: Backup) -> Iterator[bool]:
    """For those who were forgotten before marks were kept. Absence alone proves nothing: it may be a wiped store."""
    if replaced.document(User, user_id) is None and (history := tx.get(History, user_id)):
        yield replaced.document(Forgetting, user_id) is not None
        for _, table_id in history.games:
            yield (game := replaced.document(PastTable, table_id)) is not None and game.seat_number(user_id) is None


def _keep_bans(store: Store, restored: Backup, replaced: Backup) -> int:
    theirs, ours = replaced.scores(keys.BANS), restored.scores(keys.BANS)

    def ban_again(tx: Transaction, chat_id: str) -> bool:
        bans.ban(tx, int(chat_id))
        tx.command("ZADD", keys.BANS, "XX", theirs[chat_id], chat_id)
        return True

    if _went_on_from(restored, replaced):
        for_each(store, lambda tx, chat_id: bans.unban(tx, int(chat_id)), sorted(ours.keys() - theirs.keys()))
    return for_each(store, ban_again, sorted(theirs.keys() - ours.keys()))

"""Banning a person or a group, and ending what would otherwise wait for them."""

from engine.features import features
from engine.people.bans import Ban, ids_of, is_banned
from engine.people.chats import find_chat
from engine.people.departures import depart
from engine.people.model import Departure
from engine.store import Store, Transaction, for_each, keys
from engine.store.backup import Restore


def ban(tx: Transaction, chat_id: int) -> None:
    if is_banned(tx, chat_id):
        return
    tx.put(Ban(id=chat_id))
    tx.command("ZADD", keys.BANS, tx.now, chat_id)
    if chat_id > 0:
        depart(tx, Departure(chat_id, "banned"))
    elif chat := find_chat(tx, chat_id):
        for feature in features():
            feature.chat_closed(tx, chat)


def unban(tx: Transaction, chat_id: int) -> None:
    for each in ids_of(tx, chat_id):
        tx.delete(Ban, each)
        tx.command("ZREM", keys.BANS, each)


def keep_bans(store: Store, restore: Restore) -> int:
    """Repeats the bans that were made after a backup was taken, and says how many."""
    theirs, ours = restore.replaced.scores(keys.BANS), restore.restored.scores(keys.BANS)

    def ban_again(tx: Transaction, chat_id: str) -> bool:
        ban(tx, int(chat_id))
        tx.command("ZADD", keys.BANS, "XX", theirs[chat_id], chat_id)
        return True

    if restore.is_unbroken:
        for_each(store, lambda tx, chat_id: unban(tx, int(chat_id)), sorted(ours.keys() - theirs.keys()))
    return for_each(store, ban_again, sorted(theirs.keys() - ours.keys()))

"""Holds a group's hello back for a moment.

A group that becomes a supergroup first looks like a new one that has added the bot. Word of the move comes just after.
"""

from engine.store import LIVE, Notice, Store, Transaction, Work

HOLD_SECONDS = 2


def plan_hello(tx: Transaction, chat_id: int) -> None:
    tx.set_due(_work(str(chat_id)), tx.now + HOLD_SECONDS)


def say_hello(store: Store, chat_id: str) -> None:
    work = _work(chat_id)

    def release(tx: Transaction) -> None:
        tx.clear_due(work)
        tx.notify(Notice(id=work.name, chat_id=int(chat_id), subject="hello"))

    if store.is_due(work):
        store.transact(release)


def _work(chat_id: str) -> Work:
    return Work(LIVE, "hello", chat_id)

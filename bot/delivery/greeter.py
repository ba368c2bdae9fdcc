"""Holds a group's hello back for a moment.

A group that becomes a supergroup first looks like a new one that has added the bot. Word of the move comes just after.
"""

import asyncio
import time

from bot.threads import StoreThreads
from engine.store.effects import Notice, Work
from engine.store.transaction import Transaction

HOLD_SECONDS = 2
_HELLO = "hello"
_LOOK_EVERY_SECONDS = 0.5
_CLAIM_SECONDS = 5
_MOST_AT_ONCE = 50


def plan_hello(tx: Transaction, chat_id: int) -> None:
    tx.set_due(Work(_HELLO, _HELLO, str(chat_id)), tx.now + HOLD_SECONDS)


async def greet_groups(threads: StoreThreads) -> None:
    """Until it is cancelled."""
    while True:
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
        now = time.time()
        for work in await threads.run(threads.store.claim_due, _HELLO, now, now + _CLAIM_SECONDS, _MOST_AT_ONCE):
            await _release(threads, work)


async def _release(threads: StoreThreads, work: Work) -> None:
    def release(tx: Transaction) -> None:
        tx.clear_due(work)
        tx.notify(Notice(id=work.name, chat_id=int(work.ref), topic=_HELLO))

    await threads.transact(release)

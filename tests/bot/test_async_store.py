import asyncio
from functools import partial

import pytest
from redis import ConnectionError

from bot.async_store import AsyncStore
from engine.people.model import User


def append(number, tx):
    user = tx.get(User, 1) or User(id=1, name="Ann")
    user.tables.append(str(number))
    tx.put(user)
    return number


async def append_all(store, count):
    waiting = AsyncStore(store)
    return await asyncio.gather(*(waiting.transact(partial(append, number)) for number in range(count)))


async def test_transactions_that_conflict_commit_once_each_in_the_order_they_came(store):
    assert await append_all(store, 60) == list(range(60))  # more than one batch holds
    assert store.begin().get(User, 1).tables == [str(number) for number in range(60)]


async def test_an_error_reaches_only_its_own_caller(store):
    waiting = AsyncStore(store)
    failing, sound = (asyncio.create_task(waiting.transact(each)) for each in (lambda tx: 1 / 0, partial(append, 7)))
    with pytest.raises(ZeroDivisionError):
        await failing
    assert await sound == 7


@pytest.mark.parametrize("command", ["MGET", "EVALSHA"], ids=["at the read", "at the commit"])
async def test_a_redis_that_is_away_is_waited_for_with_one_warning(store, monkeypatch, caplog, command):
    execute, failures = store.redis.execute_command, [ConnectionError(), ConnectionError()]

    def away_at_first(*words, **options):
        if failures and words[0] == command:
            raise failures.pop()
        return execute(*words, **options)

    monkeypatch.setattr(store.redis, "execute_command", away_at_first)
    assert await asyncio.wait_for(append_all(store, 3), 10) == [0, 1, 2]
    assert (failures, store.begin().get(User, 1).tables) == ([], ["0", "1", "2"])
    assert caplog.messages == ["Waiting for Redis"]


async def test_a_read_goes_before_the_transactions_that_wait_for_the_next_batch(store):
    waiting = AsyncStore(store)
    # They conflict, so each batch commits one.
    commits = asyncio.gather(*(waiting.transact(partial(append, number)) for number in range(3)))
    while not waiting.turn.locked():
        await asyncio.sleep(0)
    async with waiting.turn:
        assert await waiting.read(lambda tx: tx.get(User, 1).tables, []) == ["0"]
    assert await commits == [0, 1, 2]

"""A seed fixes a run, whatever the machine does meanwhile."""

import asyncio
import os
import subprocess
import sys
import threading
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from redis import Redis

from engine.games import GAMES, decision_for
from engine.opponents import thinking
from engine.store import keys
from tests.simulation.episode import episode
from tests.simulation.product import simulate
from tests.support.events import DAY

EPISODE = partial(episode, minutes=1, games=["geier"], largest_club=0, pals=["group"])


async def test_nothing_expires_by_the_clock_of_redis(sim):
    redis = sim.store.redis
    redis.set("set", 1, ex=1, nx=True)
    redis.pipeline().set("piped", 1).expire("piped", 1).execute()
    assert sim.store.hold_lease("somebody")
    assert all(redis.ttl(key) > DAY for key in ("set", "piped", keys.LEASE, keys.TIME))


async def test_hard_is_never_too_slow(sim, monkeypatch):
    decision = decision_for(GAMES["geier"].deal(2, "seed", "basic"), 0)
    monkeypatch.setattr(thinking, "choose", lambda level, *_: time.sleep(0.05) or decision.legal[level == "hard"])
    assert thinking.thinker("seed", patience=0.001)("hard", decision, 0) == decision.legal[1]


async def test_a_thread_or_an_expiry_that_slips_through_is_an_error(sim):
    threading.Thread(name="stray").start()
    sim.store.redis.setex("stray", 60, 1)
    sim.check_for_expiries()
    assert [error.split()[0] for error in sim.errors] == ["stray", "[b'stray']"]
    sim.errors.clear()
    sim.store.redis.delete("stray")


async def test_sets_of_tasks_keep_an_order(sim):
    tasks = [asyncio.create_task(asyncio.sleep(0)) for _ in range(20)]
    assert [hash(task) - hash(tasks[0]) for task in tasks] == list(range(20))
    await asyncio.wait(tasks)


async def test_a_scan_has_a_fixed_order_and_misses_nothing_that_stays(sim):
    redis, names = sim.store.redis, [b"%d" % number for number in range(300)]
    redis.hset("large", mapping=dict.fromkeys(names, 1))
    redis.sadd("set", *names)
    cursor, seen = None, []
    while cursor != 0:
        cursor, page = redis.hscan("large", cursor or 0, count=70)
        redis.hdel("large", *page)
        seen += page
    assert seen[:3] == [b"62", b"261", b"286"]
    assert sorted(seen) == list(redis.smembers("set")) == sorted(names)


def expire_early(sim, plain):
    """As if a day of real time passed between any two commits."""

    def expire(_):
        for key in plain.keys(f"{keys.TRANSIENT_PREFIX}*"):
            if 0 <= plain.ttl(key) < DAY:
                plain.delete(key)

    sim.listeners.append(expire)


def stall(sim, plain):
    """For longer than a client of Redis waits by default."""
    commits = count()
    sim.listeners.append(lambda _: next(commits) == 50 and plain.client_pause(5500))


@pytest.mark.long
@pytest.mark.parametrize("disturb", [expire_early, stall])
def test_a_seed_fixes_everything(redis_url, disturb):
    async def disturbed(sim):
        disturb(sim, plain)
        return await EPISODE(sim)

    with Redis.from_url(redis_url, socket_timeout=None) as plain:
        first, second = (list(map(repr, simulate(redis_url, each, 3).calls)) for each in (EPISODE, disturbed))
    assert first == second


PRINT_AN_EPISODE = """
import tests.conftest
from functools import partial
from tests.simulation.episode import episode
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis

with scratch_redis() as url:
    for call in simulate(url, partial(episode, minutes=1, games=["geier"], largest_club=3, pals=["group"]), 4).calls:
        print(call)
"""


@pytest.mark.long
def test_another_process_with_another_redis_repeats_the_run():
    def calls(hash_seed):
        environment, root = os.environ | {"PYTHONHASHSEED": hash_seed}, Path(__file__).parents[2]
        return subprocess.check_output([sys.executable, "-c", PRINT_AN_EPISODE], env=environment, cwd=root).splitlines()

    first = calls("1")
    assert len(first) > 100 and first == calls("2")

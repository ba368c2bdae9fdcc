"""The order in which the real sweep and a real worker get to due work. Time stands still unless a test moves it."""

import math
import time
from types import SimpleNamespace

import pytest
import rq.utils
from rq import Queue

from bot.health.status import service_status
from engine.clock import Clock
from engine.competitions.league.feature import Leagues
from engine.competitions.league.storing import agenda_work
from engine.competitions.live.feature import Live
from engine.migrations import migrate
from engine.store import keys
from engine.store.effects import BATCH, LIVE, QUEUES, SLOW, SOON, Work
from engine.store.priority import SOON_SECONDS, in_background
from engine.store.redis_store import Store
from engine.tables.model import Timing
from engine.tables.storing import add_table, tick_work
from tests.support.backlog import DAY, count_due, open_slow_tables
from tests.support.tables import dealt
from workers import jobs
from workers.sweep import Sweep
from workers.worker import LIVE_QUEUES, PoolWorker

TABLES = 120


class StillClock(Clock):
    def __init__(self):
        self._began, self.passed = time.time(), 0

    def now(self):
        return self._began + self.passed

    def monotonic(self):
        return self.passed


class Pool:
    def __init__(self, store):
        self.store, self.done = store, []
        self.sweep, self.worker = Sweep(store), PoolWorker(store, QUEUES)

    def turn(self, seconds=0.1):
        """One sweep, and then one job."""
        self.store.clock.passed += seconds
        self.sweep.run_once()
        if any(Queue(name, connection=self.store.redis).count for name in QUEUES):
            self.worker.run_next_job()

    def set_due(self, *works, ahead=0):
        self.store.transact(lambda tx: [tx.set_due(work, tx.now + ahead) for work in works])

    def queues_of(self, work):
        return [name for name in QUEUES if self.store.is_due(work._replace(queue=name))]

    def lateness(self):
        problems = service_status(self.store.begin()).problems
        return [problem.cause.partition(":")[0] for problem in problems if problem.kind == "work-late"]


@pytest.fixture
def pool(store, monkeypatch):
    pool, perform = Pool(Store(store.redis, StillClock())), jobs.perform
    monkeypatch.setattr(jobs, "store_on", lambda _: pool.store)
    monkeypatch.setattr(jobs, "perform", lambda store, work: (pool.done.append(work.name), perform(store, work)))
    return pool


@pytest.fixture
def backlog(pool):
    """Slow tables, leagues, agendas and next week's tournaments, all due as after a step of the clock."""
    people = [[SimpleNamespace(id=10 + 2 * number + at, name="P") for at in (0, 1)] for number in range(TABLES)]
    open_slow_tables(pool.store, [(SimpleNamespace(id=-pair[0].id), pair) for pair in people])
    pool.set_due(
        *(each(number) for each in (Leagues().work, agenda_work, Live().work) for number in range(10)), ahead=DAY
    )
    pool.store.make_all_due(pool.store.clock.now())
    return count_due(pool.store)


def add_game_that_waits_for_a_computer(pool, **fields):
    pool.store.transact(lambda tx: add_table(tx, dealt("geier", people=1, computers=1, **fields)))


@pytest.mark.parametrize(
    ("set_off", "name"),
    [
        (add_game_that_waits_for_a_computer, "table:t"),
        (lambda pool: add_game_that_waits_for_a_computer(pool, timing=Timing(turn=DAY)), "table:t"),
        (lambda pool: pool.set_due(Live().work("e")), "event:e"),
        (lambda pool: pool.set_due(agenda_work(1)), "agenda:1"),
    ],
    ids=["a live table", "a tap at a slow table", "a tournament's round", "an agenda after a tap"],
)
def test_what_someone_waits_for_is_done_next_and_the_backlog_drains(pool, backlog, set_off, name):
    pool.turn()
    pool.turn()
    began = len(pool.done)
    set_off(pool)
    pool.turn()
    assert 0 < began < backlog and pool.done[began:] == [name]
    for _ in range(backlog // 5):
        pool.turn()
    assert (count_due(pool.store), len(set(pool.done) - {name}) >= backlog - 1) == (0, True)


def test_the_live_worker_is_given_none_of_the_backlog(pool, backlog):
    pool.sweep.run_once()
    assert [queue.count for queue in PoolWorker(pool.store, LIVE_QUEUES).queues] == [0, 0]


def test_the_backlog_is_done_at_a_steady_pace(pool, backlog):
    for _ in range(50):
        pool.turn(0.02)
    assert 80 <= len(pool.done) <= 110 < backlog


def test_what_the_backlog_sets_off_stays_in_the_backlog(pool, monkeypatch):
    monkeypatch.setitem(jobs.job_steps(), "league", [lambda store, _: pool.set_due(agenda_work(1))])
    with in_background():
        pool.set_due(Leagues().work("l"))
    pool.turn()
    assert pool.queues_of(agenda_work(1)) == [SLOW]


def test_taps_at_slow_tables_that_no_worker_was_there_for_become_a_backlog(pool):
    pool.set_due(*(tick_work(str(number), slow=True) for number in range(50)))
    assert pool.queues_of(tick_work("9")) == [SOON]
    pool.store.clock.passed += SOON_SECONDS + 1
    pool.sweep.run_once()
    assert (pool.queues_of(tick_work("9")), pool.store.redis.zcard(keys.due(SLOW))) == ([SLOW], 50)


def test_slow_and_batch_work_share_a_worker(pool, backlog, monkeypatch):
    def takes_a_while(store, _):
        store.clock.passed += 0.25
        pool.set_due(endless)

    monkeypatch.setitem(jobs.job_steps(), "review", [takes_a_while])
    pool.set_due(endless := Work(BATCH, "review", "r"))
    for _ in range(12):
        pool.turn()
    assert pool.done.count(endless.name) >= 3 and len(pool.done) >= 50


def test_slow_work_is_moved_out_of_the_live_queue_of_an_earlier_format(pool, backlog):
    redis = pool.store.redis
    add_game_that_waits_for_a_computer(pool)
    slow = redis.zrange(keys.due(SLOW), 0, -1, withscores=True)
    redis.zunionstore(keys.due(LIVE), [keys.due(LIVE), keys.due(SLOW)])
    redis.delete(keys.due(SLOW))
    redis.set(keys.FORMAT, 2)
    migrate(pool.store)
    assert redis.zrange(keys.due(SLOW), 0, -1, withscores=True) == [each for each in slow if b"event" not in each[0]]
    assert set(redis.zrange(keys.due(LIVE), 0, -1)) == {b"table:t", *(b"event:%d" % number for number in range(10))}


def test_health_does_not_mind_a_backlog_that_is_a_day_old_and_draining(pool, backlog):
    pool.store.clock.passed += DAY
    while count_due(pool.store):
        pool.turn(4.5)
        assert pool.lateness() == []
    assert pool.store.clock.passed > DAY + 60


@pytest.mark.parametrize(("work", "patience"), [(tick_work("t"), 15), (Leagues().work("l"), 120)])
def test_health_names_work_that_no_worker_takes(pool, monkeypatch, work, patience):
    clock, real = pool.store.clock, rq.utils.now()
    with in_background():
        pool.set_due(work)
    pool.sweep.run_once()
    later = SimpleNamespace(now=lambda: real.fromtimestamp(real.timestamp() + clock.passed, real.tzinfo))
    monkeypatch.setattr("workers.sweep.utils", later)
    said_at = math.inf
    while clock.passed < patience + 20:
        clock.passed += 3
        pool.sweep.run_once()
        said_at = min(said_at, clock.passed) if pool.lateness() else math.inf
    assert (pool.lateness(), patience < said_at < patience + 15) == ([work.queue], True)
    later.now = rq.utils.now
    for _ in range(6):
        pool.turn(3)
    assert pool.lateness() == []

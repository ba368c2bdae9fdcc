import threading
import time
from random import Random

import pytest
from rq import Queue

from engine.games import Geier, decision_for
from engine.games.shuffle import derive_seed
from engine.opponents import choose, thinking
from engine.store.effects import BATCH, CLAIM_SECONDS, LIVE
from engine.tables import jobs as tables
from engine.tables.storing import add_table, find_table, playout_work, tick_work
from tests.support.tables import dealt
from workers import jobs
from workers.sweep import POLL_SECONDS, Sweep, sweep
from workers.worker import PoolWorker

DECISION = decision_for(Geier.deal(2, "seed"), 0)


def always_raises(*_):
    raise RuntimeError


@pytest.fixture
def waiting_on_a_computer(store):
    store.transact(lambda tx: add_table(tx, dealt("geier", people=1, computers=1)))
    return lambda: find_table(store.begin(), "t")


def test_any_move_is_played_after_three_failures(store, waiting_on_a_computer, monkeypatch):
    monkeypatch.setattr(thinking, "choose", always_raises)
    for _ in range(3):
        jobs.perform(store, tick_work("t"))
    assert waiting_on_a_computer().awaited == [0, 1]
    jobs.perform(store, tick_work("t"))
    assert (waiting_on_a_computer().awaited, store.failures(tick_work("t"))) == ([0], 0)


def test_the_table_ends_unrated_if_that_fails_too(store, waiting_on_a_computer, monkeypatch):
    monkeypatch.setattr(tables.gate, "tick", always_raises)
    for _ in range(7):
        jobs.perform(store, tick_work("t"))
    assert (waiting_on_a_computer().ending, waiting_on_a_computer().places) == ("failed", None)


@pytest.mark.parametrize(("waited", "asked"), [(0, ("hard", False)), (5, ("hard", True)), (60, ("medium", False))])
def test_hard_hurries_a_late_move_and_is_not_asked_for_one_long_overdue(store, monkeypatch, waited, asked):
    def noting(level, decision, rng, hurried=False):
        levels.append((level, hurried))
        return decision.legal[0]

    levels = []
    monkeypatch.setattr(thinking, "choose", noting)
    monkeypatch.setattr(tables, "_BUSY_SECONDS", 4)  # so that a slow machine does not look like a busy pool
    table = dealt("geier", people=1, computers=1)
    table.seats[1].level, table.changed_at = "hard", time.time() - waited
    store.transact(lambda tx: add_table(tx, table))
    jobs.perform(store, tick_work("t"))
    assert levels == [asked]


def test_work_that_still_waits_in_the_queue_is_not_enqueued_again(store, waiting_on_a_computer):
    now = time.time()
    assert [sweep(store, LIVE, now + later) for later in (0, 1, CLAIM_SECONDS)] == [1, 0, 0]
    Queue(LIVE, connection=store.redis).pop_job_id()
    assert sweep(store, LIVE, now + 2 * CLAIM_SECONDS) == 1


@pytest.mark.parametrize("started", [False, True])
def test_the_job_of_a_killed_worker_is_not_kept(store, waiting_on_a_computer, started):
    sweep(store, LIVE, time.time())
    worker = PoolWorker(store, [LIVE, BATCH])
    job, queue = Queue.dequeue_any(worker.queues, 1, connection=store.redis, serializer=worker.serializer)
    if started:
        execution = worker.prepare_execution(job)
        worker.prepare_job_execution(job)
        store.redis.persist(job.key)
        store.redis.delete(execution.key)  # it expires before anyone comes to clean up
        queue.started_job_registry.cleanup(time.time() + 3600)
    assert store.redis.ttl(job.key) != -1


@pytest.mark.parametrize("trouble", ["raises", "is late", "cheats"])
def test_medium_moves_for_a_hard_that(trouble, monkeypatch):
    released = threading.Event()

    def troubled(level, decision, rng, hurried=False):
        if level != "hard":
            return choose(level, decision, rng)
        return {"raises": always_raises, "is late": released.wait, "cheats": lambda: "bid 16"}[trouble]()

    monkeypatch.setattr(thinking, "choose", troubled)
    move = thinking.thinker("seed", patience=0.05)("hard", DECISION, 0)
    released.set()
    assert move == choose("medium", DECISION, Random(derive_seed("seed", 0, 0)))


@pytest.mark.parametrize(("why", "waited"), [("StillCompiling", 0), ("TimeoutError", 60)])
def test_each_move_of_medium_for_hard_is_logged_and_counted(store, monkeypatch, caplog, why, waited):
    thinking.take_fallbacks()
    monkeypatch.setattr(thinking, "still_compiling", why == "StillCompiling")
    table = dealt("geier", people=1, computers=2)
    table.seats[1].level = table.seats[2].level = "hard"
    table.changed_at = time.time() - waited
    store.transact(lambda tx: add_table(tx, table))
    jobs.perform(store, tick_work("t"))
    assert [(record.message, record.error) for record in caplog.records] == [("Medium moves for hard", why)] * 2
    assert (store.fallbacks(), find_table(store.begin(), "t").awaited) == (2, [0])


def test_a_game_among_computers_waits_for_the_compiler(store, monkeypatch):
    monkeypatch.setattr(thinking, "still_compiling", True)
    table = dealt("geier", people=0, computers=2)
    table.seats[0].level = "hard"
    store.transact(lambda tx: add_table(tx, table))
    jobs.perform(store, work := playout_work("t"))
    assert (find_table(store.begin(), "t").moves, store.failures(work), store.is_due(work)) == ([], 0, True)


def test_the_sweep_slows_down_while_nothing_is_due(store, monkeypatch):
    sweeper, began = Sweep(store), time.monotonic()
    monkeypatch.setattr(type(store.clock), "monotonic", lambda _: began + 60)
    sweeper.run_once()
    assert sweeper.pause() > 10 * POLL_SECONDS
    store.transact(lambda tx: tx.set_due(tick_work("t"), tx.now))
    assert (sweeper.run_once(), sweeper.pause()) == (1, POLL_SECONDS)

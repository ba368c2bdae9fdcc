import json
import os
import signal
import sys
import time

import pytest
from rq import Queue, Worker
from rq.serializers import JSONSerializer

from bot.cli.private_redis import PrivateRedis
from bot.cli.roles import temporary_pool
from engine.store.redis_store import Store
from tests.bot.cli.running import descendants, eventually, igroteka, one_line, processes, started
from workers.health import problems


def enqueue(store, queue, function, *arguments, **options):
    options = {"result_ttl": 60, "failure_ttl": 60} | options
    return Queue(queue, connection=store.redis, serializer=JSONSerializer).enqueue(function, *arguments, **options)


def result(job):
    eventually(lambda: job.is_finished)
    return job.return_value(refresh=True)


def worker_pids(store):
    return {worker.pid for worker in Worker.all(store.redis)} & processes().keys()


@pytest.fixture(scope="module")
def store():
    with temporary_pool(1) as (url, _):
        store = Store.connect(url)
        eventually(lambda: len(worker_pids(store)) == 2)
        yield store


def test_live_work_goes_on_while_batch_work_fills_the_pool(store, tmp_path):
    gate = tmp_path / "open"
    blocker = enqueue(store, "batch", "os.system", f"until [ -e {gate} ]; do sleep 0.02; done")
    waiting = enqueue(store, "batch", "os.getpid")
    eventually(lambda: blocker.is_started)
    live_worker = result(enqueue(store, "live", "os.getpid"))
    assert waiting.is_queued
    gate.touch()
    assert result(waiting) != live_worker


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority for each thread")
def test_only_batch_work_runs_at_low_priority(store):
    assert result(enqueue(store, "batch", "os.nice", 0)) == min(19, os.nice(0) + 10)
    assert {result(enqueue(store, "live", "os.nice", 0)) for _ in range(4)} == {os.nice(0)}


def test_jobs_that_fail_or_overrun_leave_the_pool_working_and_no_keys(store):
    before = worker_pids(store)
    forget = {"result_ttl": 0, "failure_ttl": 0}
    endless = "while True: pass"
    jobs = [enqueue(store, queue, "timeit.timeit", endless, job_timeout=1, **forget) for queue in ("live", "batch")]
    jobs += [enqueue(store, "live", "math.sqrt", number, **forget) for number in (-1, 1)]
    eventually(lambda: not any(store.redis.keys(f"*{job.id}*") for job in jobs))
    assert result(enqueue(store, "batch", "os.getpid")) in before == worker_pids(store)


@pytest.mark.long
def test_the_worker_command_outlasts_killed_workers_and_a_killed_redis(tmp_path):
    with PrivateRedis(tmp_path / "redis") as server:
        store = Store.connect(server.url)
        settings = {"REDIS_URL": server.url, "IGROTEKA_WORKERS": "1"}
        assert "no sweep is running" in one_line(igroteka(tmp_path, "health", "worker", **settings), 1)
        with started(tmp_path, "worker", **settings) as pool:
            eventually(lambda: not problems(store) and len(worker_pids(store)) == 2)
            assert igroteka(tmp_path, "health", "worker", **settings).stdout == "healthy\n"

            killed = result(enqueue(store, "batch", "os.getpid"))
            os.kill(killed, signal.SIGKILL)
            eventually(lambda: len(worker_pids(store) - {killed}) == 2)
            workers = worker_pids(store)

            interrupted = enqueue(store, "batch", "time.sleep", 0.3)
            eventually(lambda: not interrupted.is_queued)
            server.child.kill()
            time.sleep(0.6)
            server.child.start()
            server.wait_until_ready()
            assert {result(enqueue(store, queue, "os.getpid")) for queue in ("live", "batch")} <= workers
            family = descendants(pool.pid)
        assert pool.returncode == 0
        eventually(lambda: not family.keys() & processes().keys())
        assert problems(store, this_host=True)[-1] == "the worker pool of this host is not working"
    entries = [json.loads(line) for line in (tmp_path / "err").read_text().splitlines()]
    assert [entry["message"] for entry in entries if entry["level"] != "warning"] == ["The worker pool is starting"]

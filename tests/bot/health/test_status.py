import asyncio
import subprocess
import sys

import pytest
from redis import ReadOnlyError

from bot.cli.private_redis import PrivateRedis
from bot.health.problems import RIGHTS, Problem
from bot.health.status import service_status
from engine.store import keys
from engine.store.backup import Backup
from engine.store.health import report
from engine.store.redis_store import Store
from engine.store.stale_feed import stale_marks
from engine.uptime import Uptime
from tests.support.backups import put_back
from tests.support.redis_nodes import primary_and_replica


def words(store):
    return [str(problem) for problem in service_status(store.begin()).problems]


def look_busy(store):
    for name in ("sweep", "pool@here"):
        store.beat(name)
    store.set_uptime(Uptime(1, store.clock.now()))


def test_asking_and_reporting_write_nothing_to_disk(store):
    assert [problem.kind for problem in service_status(store.begin()).problems] == ["telegram", "workers"]
    look_busy(store)
    written = store.redis.info("persistence")["aof_current_size"]
    assert words(store) == []
    report(store.redis, [Problem("disk-low", "/data")], store.clock.now(), 60)
    assert words(store) == ["the disk is nearly full (/data). Make room on it"]
    assert store.redis.info("persistence")["aof_current_size"] == written


def test_a_full_memory_and_a_half_restored_store_are_named(store):
    store.redis.set(keys.FORMAT, keys.RESTORING)
    assert words(store) == ["Redis refused a command (a restore has not finished)"]
    store.redis.config_set("maxmemory", 1)
    assert words(store) == ["Redis is out of memory. Raise its maxmemory"]


def test_a_user_without_channels_is_told_what_to_grant_and_that_is_enough(store, tmp_path):
    store.redis.execute_command("ACL", "SETUSER", "ann", "on", ">secret", "~*", "+@all", "resetchannels")
    limited = Store.connect(f"{PrivateRedis(tmp_path / 'redis').url}?username=ann&password=secret")
    with limited.redis:
        look_busy(limited)
        [said] = words(limited)
        assert (
            "PUBLISH ig:stale, PUBLISH ig:changed, SUBSCRIBE ig:stale, SUBSCRIBE ig:changed" in said and RIGHTS in said
        )
        store.redis.execute_command("ACL", "SETUSER", "ann", "resetkeys", "-@all", *RIGHTS.split())
        assert words(limited) == []
        limited.redis.set("ig:table:1", "in play")
        put_back(Backup.take(limited), limited, overwrite=True)


@pytest.mark.parametrize(
    "write",
    [
        lambda store: store.redis.set("ig:x", 1),
        lambda store: store.beat("in a transaction"),
        lambda store: store.transact(lambda tx: tx.command("SET", "ig:x", 1)),
    ],
    ids=["command", "pipeline", "script"],
)
def test_after_a_failover_one_refused_write_moves_every_connection(tmp_path, write):
    with primary_and_replica(tmp_path) as pair, (store := Store.connect(pair.url)).redis:
        pool = store.redis.connection_pool
        for connection in [pool.get_connection() for _ in range(3)]:
            pool.release(connection)
        pair.fail_over()
        pair.point_at(1)
        with pytest.raises(ReadOnlyError):
            write(store)
        for connection in [pool.get_connection() for _ in range(3)]:
            connection.send_command("ROLE")
            assert connection.read_response()[0] == b"master"
            pool.release(connection)
        write(store)


def test_a_full_disk(tmp_path):
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m none "$0" && exec "$@"', tmp_path]
    if sys.platform != "linux" or subprocess.run([*mounted, "true"], capture_output=True).returncode:
        pytest.skip("this user cannot mount a small file system")
    run = subprocess.run([*mounted, sys.executable, "-m", "tests.bot.health.full_disk", tmp_path], capture_output=True)
    assert run.returncode == 0, run.stderr.decode()


async def test_a_quiet_listener_connects_anew_as_it_may_be_on_the_old_node(store, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.store.stale_feed.IDLE_SECONDS", 0.001)
    async with asyncio.timeout(20):
        assert not any([marks async for marks in stale_marks(PrivateRedis(tmp_path / "redis").url)])

"""Fills the small file system that it is given, under a real Redis. `test_status.py` runs it in a mount namespace."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from redis import RedisError

from bot.cli.connection import stored_data
from bot.cli.errors import CommandError
from bot.cli.everything import _keep_alive
from bot.cli.health import check_health
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import VARIABLES, Settings
from bot.health.disks import disk_problems
from bot.health.status import service_status
from engine.store.redis_store import Store
from tests.bot.cli.running import eventually
from workers import supervisor

disk = Path(sys.argv[1])
os.chdir(disk)
for name in VARIABLES:
    os.environ.pop(name, None)
os.environ |= {"BOT_TOKEN": "42:made-up", "IGROTEKA_DATA": str(disk)}
settings, ballast, full = Settings.load("test"), disk / "ballast", f"the disk is full ({disk})"
supervisor._RESTART_GAP = 0


def leave_free(size):
    ballast.unlink(missing_ok=True)
    ballast.write_bytes(bytes(shutil.disk_usage(disk).free - size))


def wrote(store):
    with suppress(RedisError):
        return store.redis.set("ig:table:2", bytes(10_000))


def complaint(command):
    try:
        command()
    except CommandError as error:
        return str(error)


with PrivateRedis(settings.folder) as server:
    store = Store.connect(server.url)
    store.redis.set("ig:table:1", "confirmed")
    assert disk_problems(settings.folders) == []
    leave_free(2**16)
    assert [problem.kind for problem in disk_problems(settings.folders)] == ["disk-low"]

    leave_free(0)
    for _ in range(5):  # more deaths than a supervisor puts up with otherwise
        eventually(lambda: _keep_alive(server.child, tolerant=True) or server.answers())
        assert not wrote(store)
        eventually(lambda: server.child.pid is None)
        assert full in complaint(lambda: check_health(None))

    # With another appendfsync, as in many a Redis of the operator's own, it stays up and refuses.
    eventually(lambda: _keep_alive(server.child, tolerant=True) or server.answers())
    store.redis.config_set("appendfsync", "everysec")
    eventually(lambda: not wrote(store))
    [problem] = service_status(store.begin()).problems
    assert problem.kind == "redis-disk" and "No space left" in problem.cause, problem

    ballast.unlink()
    eventually(lambda: wrote(store))
    assert store.redis.get("ig:table:1") == b"confirmed"


def write_while_stopped():
    with stored_data(settings) as stopped:
        stopped.redis.set("ig:table:3", bytes(10_000))


leave_free(0)
assert complaint(write_while_stopped).startswith(full)

import os
import signal
import subprocess
import sys

import pytest
from redis import Redis

from bot.cli.connection import check_redis, data_risks
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import FolderInUse, PrivateRedis
from tests.bot.cli.running import descendants, eventually, processes


def append_to_log(folder, tail):
    [log] = folder.glob("appendonlydir/*.incr.aof")
    log.write_bytes(log.read_bytes() + tail)


def test_confirmed_writes_survive_a_kill_that_cuts_the_log_short(tmp_path):
    with PrivateRedis(tmp_path) as server, Redis.from_url(server.url) as redis:
        redis.set("move", "confirmed")
        os.kill(server.child.pid, signal.SIGKILL)
        append_to_log(tmp_path, b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$4\r\nmove\r\n$4\r\nha")
        eventually(lambda: server.child.pid is None)
        eventually(lambda: server.child.keep_alive() or server.answers())
        assert redis.get("move") == b"confirmed"


def test_a_damaged_log_is_reported_and_left_alone(tmp_path):
    with PrivateRedis(tmp_path):
        pass
    append_to_log(tmp_path, b"garbage\r\n")
    with pytest.raises(CommandError, match=r"Redis cannot start .*redis-check-aof"), PrivateRedis(tmp_path):
        pass


def test_a_folder_has_one_owner_and_any_name(tmp_path):
    for folder in (tmp_path / "a #?%20'я", tmp_path / ("long " * 30)):
        with PrivateRedis(folder) as server:
            with pytest.raises(FolderInUse, match="its own BOT_TOKEN"), PrivateRedis(folder):
                pass
            assert server.answers()
        assert not server.answers()


def test_the_data_is_private_whoever_made_the_folder(tmp_path):
    (folder := tmp_path / "redis").mkdir()
    (folder / "appendonlydir").mkdir()
    for path in (folder, folder / "appendonlydir"):
        path.chmod(0o755)
    with PrivateRedis(folder) as server, Redis.from_url(server.url) as redis:
        redis.set("seed", "secret")
        assert [path for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077] == []


def test_a_server_orphaned_without_its_guard_gives_way_to_the_next(tmp_path):
    code = "import sys, pathlib, bot.cli.private_redis as p\nwith p.PrivateRedis(pathlib.Path(sys.argv[1])): input()"
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], stdin=subprocess.PIPE) as owner:
        eventually(PrivateRedis(tmp_path).answers)
        children = descendants(owner.pid)
        [guard] = [pid for pid, command in children.items() if "igroteka-guard" in command]
        os.kill(guard, signal.SIGKILL)
        owner.kill()
    with PrivateRedis(tmp_path) as server, Redis.from_url(server.url) as redis:
        assert redis.info()["process_id"] == server.child.pid
        eventually(lambda: not children.keys() & processes().keys())


def test_a_missing_server_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match="Redis is not installed"), PrivateRedis(tmp_path):
        pass


def test_a_server_that_can_lose_data_is_noticed(tmp_path):
    with PrivateRedis(tmp_path) as server, Redis.from_url(server.url) as redis:
        assert data_risks(redis) == []
        redis.config_set("appendfsync", "everysec", "maxmemory", "1gb", "maxmemory-policy", "volatile-lru")
        fsync, eviction = data_risks(redis)
        assert "last moves" in fsync and "evict" in eviction
        redis.config_set("appendonly", "no")
        assert "when it restarts" in data_risks(redis)[0]
        redis.execute_command("ACL", "SETUSER", "default", "-config")
        assert "does not show its configuration" in data_risks(redis)[0]


def test_newer_data_and_a_wrong_password_are_refused(tmp_path):
    with PrivateRedis(tmp_path) as server, Redis.from_url(server.url) as redis:
        redis.set("ig:format", 999)
        with pytest.raises(UsageError, match="upgrade Igroteka"):
            check_redis(server.url)
        redis.config_set("requirepass", "right")
        with pytest.raises(UsageError, match="refused the user name or password"):
            check_redis(f"{server.url}?password=wrong")

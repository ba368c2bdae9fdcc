import asyncio
import os
import re
import shutil
import signal
import socket
from http.client import HTTPConnection

import pytest
from redis import Redis

from bot.cli.private_redis import PrivateRedis
from bot.sandbox.server import Sandbox
from tests.bot.cli.running import announced_port, descendants, eventually, igroteka, one_line, processes, started
from tests.support.network import free_port


@pytest.mark.long
def test_the_sandbox_starts_again_after_a_kill_and_stops_cleanly(tmp_path):
    # Without a token, none of these may be used.
    dead_ends = "".join(f"{name}=http://127.0.0.1:1\n" for name in ("WEBHOOK_URL", "TELEGRAM_PROXY", "ALL_PROXY"))
    (tmp_path / ".env").write_text(f"REDIS_URL=unix:///nowhere\n{dead_ends}IGROTEKA_WORKERS=1\n")
    with started(tmp_path) as first:
        eventually(lambda: " ".join(descendants(first.pid).values()).count("bot worker") == 3)
        orphans = descendants(first.pid)
        first.kill()

    busy = socket.create_server(("127.0.0.1", free_port()))
    with busy, started(tmp_path, IGROTEKA_SANDBOX_PORT=str(busy.getsockname()[1])) as second:
        page = HTTPConnection("127.0.0.1", announced_port(tmp_path), timeout=30)
        page.request("GET", "/")
        assert page.getresponse().status == 200
        eventually(lambda: not orphans.keys() & processes().keys())
        assert "another igroteka" in one_line(igroteka(tmp_path), 1)

        [redis] = [pid for pid, command in descendants(second.pid).items() if re.match(r"\S*-server ", command)]
        os.kill(redis, signal.SIGKILL)
        eventually(lambda: igroteka(tmp_path, "health", REDIS_URL="").returncode == 0)
        family = descendants(second.pid)
        second.send_signal(signal.SIGINT)
        assert second.wait(30) == 0
    eventually(lambda: not family.keys() & processes().keys())
    assert "Traceback" not in (tmp_path / "err").read_text()
    assert [folder.name for folder in (tmp_path / "data").iterdir()] == ["sandbox"]


@pytest.mark.long
async def test_a_refused_token_stops_everything_with_one_line(tmp_path):
    async with Sandbox() as tg:
        settings = {"BOT_TOKEN": "42:revoked", "TELEGRAM_API_URL": tg.url, "IGROTEKA_WORKERS": "1"}
        line = one_line(await asyncio.to_thread(igroteka, tmp_path, **settings), 2)
    assert "BOT_TOKEN" in line
    assert "revoked" not in line


@pytest.mark.long
def test_a_redis_that_keeps_failing_soon_after_the_start_is_waited_for(tmp_path):
    """As on a disk that fills, and has room again before the supervisor looks."""
    failures, real = tmp_path / "failures", shutil.which("redis-server") or shutil.which("valkey-server")
    wrapper = tmp_path / "redis-server"
    wrapper.write_text(f'#!/bin/sh\n[ -e {failures} ] && echo >> {failures} && exit 1\nexec {real} "$@"\n')
    wrapper.chmod(0o700)
    with started(tmp_path, PATH=f"{tmp_path}:{os.environ['PATH']}", IGROTEKA_WORKERS="1") as service:
        announced_port(tmp_path)
        failures.touch()
        with Redis.from_url(PrivateRedis(tmp_path / "data/sandbox").url) as redis:
            redis.shutdown()
        eventually(lambda: len(failures.read_text()) > 3 or service.poll())
        failures.unlink()
        assert service.poll() is None
        eventually(lambda: igroteka(tmp_path, "health").returncode == 0)


def test_an_unreachable_redis_is_one_line(tmp_path):
    line = one_line(igroteka(tmp_path, BOT_TOKEN="42:made-up", REDIS_URL="redis://:hunter2@127.0.0.1:1"), 1)
    assert "check REDIS_URL" in line
    assert "hunter2" not in line

import gc
import os

import pytest

from bot.cli.private_redis import PrivateRedis
from bot.lazy_aiogram import load_aiogram
from engine.store.redis_store import Store

load_aiogram()
# With the usual threshold, collecting garbage among so many modules takes a good part of the tests' time.
gc.set_threshold(50_000)
# Every server of the tests is on loopback, where the developer's proxy cannot reach it.
for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
    del os.environ[name]


@pytest.fixture
def store(tmp_path):
    """A real, empty Redis of the test's own."""
    with PrivateRedis(tmp_path / "redis") as server:
        connected = Store.connect(server.url)
        connected.redis.config_set("appendfsync", "no")  # only a power cut would show the difference
        yield connected
        connected.redis.close()
        server.child.kill()  # a clean stop takes longer than most tests


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one process, as do all that share a running product: starting it costs more than they do."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("stack" if "shared_stack" in item.fixturenames else item.path.stem))

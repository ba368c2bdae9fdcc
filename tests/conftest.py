import pytest

from bot.cli.private_redis import PrivateRedis
from engine.store.redis_store import Store


@pytest.fixture
def store(tmp_path):
    """A real, empty Redis of the test's own."""
    with PrivateRedis(tmp_path / "redis") as server:
        connected = Store.connect(server.url)
        yield connected
        connected.redis.close()

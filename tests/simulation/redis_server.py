"""A real Redis that writes nothing to disk. What survives its death is for the run with real processes to show."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from redis import Redis

from bot.cli.private_redis import PrivateRedis


@contextmanager
def scratch_redis():
    with tempfile.TemporaryDirectory() as folder, PrivateRedis(Path(folder)) as server:
        with Redis.from_url(server.url) as redis:
            redis.config_set("appendonly", "no")
        yield server.url

"""`igroteka bot` and `igroteka worker`, and a pool for commands that need one for a while."""

import logging
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from bot.cli.connection import check_redis, plain_errors
from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings, is_supervised
from bot.config import StartupError
from workers.logs import Redactor
from workers.pool import run_pool
from workers.supervisor import CannotStart, stop_on_signals

log = logging.getLogger(__name__)


def run_worker_role() -> None:
    settings = Settings.load("pool")
    url = settings.required_redis_url().get_secret_value()
    check_redis(url, supervised=is_supervised())
    stop = stop_on_signals()
    if not is_supervised():
        log.info("The worker pool is starting", extra={"workers": settings.workers})
    try:
        run_pool(url, settings.workers, stop, settings.log_level)
    except CannotStart as error:
        raise CommandError(f"{error}. The log above says why.") from None


def run_bot_role() -> None:
    settings = Settings.load("bot")
    config = settings.bot_config()
    check_redis(config.redis_url.get_secret_value(), supervised=is_supervised())
    from bot.app import run_bot

    try:
        with plain_errors():
            run_bot(config)
    except StartupError as error:
        raise UsageError(Redactor(settings.secrets())(str(error))) from None


@contextmanager
def temporary_pool(workers: int) -> Iterator[tuple[str, Future[None]]]:
    """A throw-away Redis with a pool and a sweep on it.

    Gives its URL, and a future that is done before the block ends only if the pool has failed.
    """
    stop = threading.Event()
    with (
        tempfile.TemporaryDirectory(prefix="igroteka-") as folder,
        PrivateRedis(Path(folder)) as redis,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            yield redis.url, thread.submit(run_pool, redis.url, workers, stop)
        finally:
            stop.set()

"""`igroteka bot` and `igroteka worker`, and a pool for commands that need one for a while."""

import logging
import os
import stat
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from pydantic import SecretStr
from redis import RedisError

from bot.cli.automatic_backups import automatic_backups
from bot.cli.backup_folder import BackupFolder
from bot.cli.connection import awaits_upgrade, check_redis, connected, plain_errors
from bot.cli.errors import CommandError, UsageError, exit_if_signalled
from bot.cli.files import make_private
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings, is_supervised
from bot.cli.upgrade import upgrade
from bot.cli.witness import witnessing
from bot.config import StartupError, bot_id
from bot.lazy_aiogram import load_aiogram
from engine.store.service import ServiceStore
from workers.logs import Redactor
from workers.supervisor import TICK, CannotStart, Child, python_module, stop_all, stop_on_signals

log = logging.getLogger(__name__)

STOP_SECONDS = 8
# Once the coach has used a large array or the bot has drawn a picture, glibc would keep 30 MB in that thread for more.
FRUGAL_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "4000000", "MALLOC_TRIM_THRESHOLD_": "4000000", "MALLOC_ARENA_MAX": "1"}


def run_worker_role() -> None:
    from workers.pool import run_pool  # it loads Numba, which the bot must not

    settings = Settings.load("pool")
    url = settings.required_redis_url().get_secret_value()
    check_redis(url, supervised=is_supervised())
    stop = stop_on_signals()
    if not is_supervised():
        log.info("The worker pool is starting", extra={"workers": settings.workers})
    _wait_for_upgrade(url, stop)
    try:
        run_pool(url, settings.workers, stop, settings.log_level)
    except CannotStart as error:
        raise CommandError(f"{error}. The log above says why.") from None


def run_bot_role() -> None:
    settings = Settings.load("bot")
    config = settings.bot_config()
    url, bot = config.redis_url.get_secret_value(), bot_id(config.token)
    check_redis(url, supervised=is_supervised(), bot=bot)
    hide_settings_file()
    store, folder = ServiceStore.connect(url), BackupFolder(settings.backups, bot)
    try:
        with plain_errors(), store.redis, witnessing(settings, store), automatic_backups(settings, store):
            load_aiogram()
            from bot.process import run_bot

            exit_if_signalled()
            run_bot(config, store, partial(upgrade, store, folder))
    except StartupError as error:
        raise UsageError(Redactor(settings.secrets())(str(error))) from None


def hide_settings_file() -> None:
    """Makes `.env` private. It holds the token, and editors and `cp` leave it open to every user."""
    path = Path(".env")
    with suppress(OSError):
        if (status := path.stat()).st_mode & stat.S_IROTH and status.st_uid == os.geteuid() and path.is_file():
            make_private(path)


def _wait_for_upgrade(url: str, stop: threading.Event) -> None:
    told = False
    with connected(url) as store:
        while not stop.is_set():
            with suppress(RedisError):
                if not awaits_upgrade(store.redis):
                    return
                if not told:
                    log.info("The workers wait for the bot to upgrade the data")
                told = True
            time.sleep(TICK)


@contextmanager
def temporary_pool(workers: int) -> Iterator[tuple[str, Child]]:
    """Starts a throw-away Redis and a pool on it, and yields the URL and the pool's process."""
    with tempfile.TemporaryDirectory(prefix="igroteka-") as folder, PrivateRedis(Path(folder)) as redis:
        chosen = {"redis_url": SecretStr(redis.url), "workers": workers}
        pool = pool_child(Settings.from_variables({}).model_copy(update=chosen))
        try:
            pool.start()
            yield redis.url, pool
        finally:
            stop_all([pool], STOP_SECONDS)


def pool_child(settings: Settings) -> Child:
    """Returns the pool as a child process. Workers never call Telegram, so they get none of its secrets."""
    secrets = dict.fromkeys(("bot_token", "webhook_url", "webhook_secret", "telegram_proxy"))
    variables = settings.model_copy(update=secrets).to_variables() | FRUGAL_MALLOC
    return Child("the pool", python_module("bot", "worker"), variables)

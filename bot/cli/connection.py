"""Reaching Redis from a command, with one clear line when that fails."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from redis import AuthenticationError, BusyLoadingError, Redis, RedisError, ResponseError

from bot.cli.errors import CommandError, UsageError
from bot.cli.private_redis import FolderInUse, PrivateRedis
from bot.cli.settings import Settings
from bot.config import OtherBotsData
from bot.health.disks import full_disk
from bot.health.problems import redis_problem
from engine.migrations import has_old_data, migrate, stamp_if_old
from engine.store import Store, keys
from engine.store.connecting import connect
from engine.store.format import NewerFormat, check_format, claimant
from engine.store.service import store_for_command

log = logging.getLogger(__name__)

_PATIENCE = 2.0


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (NewerFormat, OtherBotsData) as error:
        raise UsageError(str(error)) from None
    except AuthenticationError:
        raise UsageError("Redis refused the user name or password. Check REDIS_URL.") from None
    except RedisError as error:
        raise CommandError(f"{redis_problem(error)}.") from None


@contextmanager
def blaming_a_full_disk(folder: Path) -> Iterator[None]:
    """Names a full disk as the cause of a failure. Redis exits when it cannot write, and cannot even log why."""
    try:
        yield
    except CommandError as error:
        if not isinstance(error, UsageError | FolderInUse) and (full := full_disk(folder)):
            raise CommandError(f"{full}.") from None
        raise


@contextmanager
def connected(url: str) -> Iterator[Store]:
    with plain_errors(), connect(url) as redis:
        yield store_for_command(redis)


def check_redis(url: str, *, supervised: bool = False, bot: str | None = None) -> None:
    """Refuses a Redis that we cannot use or whose data is not that of `bot`, and warns of one that can lose games.

    A supervised process waits for as long as it takes: its parent has seen Redis work, and may be restarting it.
    """
    deadline = time.monotonic() + _PATIENCE
    with connected(url) as store:
        while True:
            try:
                if bot and (theirs := claimant(store.redis)) not in (None, bot):
                    raise OtherBotsData(str(theirs), bot)
                stamp_if_old(store.redis)
                check_format(store.redis)
                break
            except RedisError as error:
                hopeless = isinstance(error, AuthenticationError) or not (supervised or time.monotonic() < deadline)
                if hopeless and not isinstance(error, BusyLoadingError):
                    raise
                time.sleep(0.2)
        if not supervised:
            check_version(store.redis)
            for risk in data_risks(store.redis):
                log.warning(risk)


def awaits_upgrade(redis: Redis) -> bool:
    """Whether the store holds old data, which only the bot may migrate. An old store with none is migrated here."""
    if check_format(redis) < keys.FORMAT_VERSION and not has_old_data(redis):
        migrate(Store(redis))
    return check_format(redis) < keys.FORMAT_VERSION


def check_version(redis: Redis) -> None:
    with suppress(ResponseError):
        version = str(redis.info("server").get("redis_version", "7"))
        if int(version.partition(".")[0]) < 7:
            raise UsageError(f"Redis {version} is too old. Use Redis 7.0 or later, or Valkey.")


def data_risks(redis: Redis) -> list[str]:
    """Returns a warning for each setting by which this server could lose a confirmed move."""
    try:
        config = redis.config_get("append*") | redis.config_get("maxmemory*")
    except ResponseError:
        return [
            "Redis does not show its configuration. Unless it has appendonly yes, appendfsync always and "
            "maxmemory-policy noeviction, it can lose games."
        ]
    risks = []
    if config.get("appendonly") != "yes":
        risks.append("Redis can lose games when it restarts. Set appendonly yes and appendfsync always.")
    elif config.get("appendfsync") != "always":
        risks.append("Redis can lose the last moves in a crash. Set appendfsync always.")
    if config.get("maxmemory") != "0" and config.get("maxmemory-policy") != "noeviction":
        risks.append("Redis can evict games when its memory is full. Set maxmemory-policy noeviction.")
    return risks


@contextmanager
def stored_data(settings: Settings) -> Iterator[Store]:
    """Opens the store at REDIS_URL, or else the private Redis, which is started for the block if it is not running."""
    with ExitStack() as stack:
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
        else:
            private = PrivateRedis(settings.folder)
            url = private.url
            stack.enter_context(blaming_a_full_disk(settings.data))
            if not private.answers():
                with suppress(FolderInUse):
                    stack.enter_context(private)
        with Redis.from_url(url, socket_timeout=60, socket_connect_timeout=5) as redis, plain_errors():
            yield store_for_command(redis)

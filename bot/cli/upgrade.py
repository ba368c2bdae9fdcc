"""Bringing the data of an earlier release to today's format."""

import logging

from redis import ResponseError

from bot.cli.backup_folder import BackupFolder
from engine.migrations import has_old_data, migrate
from engine.store import Store, keys
from engine.store.format import check_format, is_migrating

log = logging.getLogger(__name__)


def upgrade(store: Store, folder: BackupFolder) -> None:
    """Saves data of an earlier format and migrates it, or finishes a migration that was cut off.

    The caller holds the lease. It stops with a `RedisError` once the lease has changed hands.
    """
    redis, holder = store.redis, store.redis.get(keys.LEASE)

    def check_lease() -> None:
        if redis.get(keys.LEASE) != holder:
            raise ResponseError("the upgrade of the data has stopped, as the lease has changed hands")

    if check_format(redis) < keys.FORMAT_VERSION:
        if not is_migrating(redis) and has_old_data(redis):
            log.info("The data is being saved before its upgrade")
            log.info("The data has been saved", extra={"backup": str(folder.save_before("upgrade", store))})
        migrate(store, check_lease)
        log.info("The data has been upgraded", extra={"format": keys.FORMAT_VERSION})

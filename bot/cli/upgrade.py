"""Bringing the data of an earlier release to today's format."""

import logging

from bot.cli.backup_folder import BackupFolder
from engine.store import keys
from engine.store.contents import holds_data
from engine.store.format import check_format, migrate
from engine.store.redis_store import Store

log = logging.getLogger(__name__)


def upgrade(store: Store, folder: BackupFolder) -> None:
    """For the active bot, once Telegram has accepted its token, so that a start that fails changes nothing."""
    if check_format(store.redis) < keys.FORMAT_VERSION:
        saved = folder.save_before("upgrade", store) if holds_data(store.redis) else None
        migrate(store)
        log.info("The data has been upgraded", extra={"format": keys.FORMAT_VERSION, "backup": str(saved or "")})

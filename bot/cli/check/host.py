"""The checks of Redis, the data and the disks."""

import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from redis import ResponseError

from bot.cli.check.report import Report
from bot.cli.connection import check_version, data_risks, stored_data
from bot.cli.errors import CommandError
from bot.cli.settings import Settings
from bot.config import OtherBotsData, bot_id
from bot.health.disks import disk_problems
from bot.health.problems import Problem
from bot.health.status import Status, service_status
from engine.people import User
from engine.store.backup.restoring import check_stamp
from engine.store.claim import claimant
from engine.store.health import FOR_BACKUPS, forbidden, has_active_bot
from engine.store.redis_store import Store


def check_host(settings: Settings, report: Report) -> dict[int, str]:
    """Gives the languages of the owners whom the bot knows."""
    if not settings.redis_url:
        _check_folder("disk", settings.folder, "IGROTEKA_DATA", report)
    if settings.backups_kept:
        _check_folder("backups", settings.backups, "IGROTEKA_BACKUP_FOLDER", report)
    else:
        report.warn("backups", "the automatic ones are off, as IGROTEKA_BACKUPS_KEPT is 0")
    try:
        with stored_data(settings) as store:
            check_version(store.redis)
            status = service_status(store.begin())
            if unusable := [each for each in status.problems if each.is_of_redis]:
                raise CommandError(str(unusable[0]))
            _check_redis(store, settings, report)
            _check_data(store, settings, report)
            _check_service(store, status, report)
            return {user.id: user.language for user in store.begin().get_all(User, settings.owners)}
    except CommandError as error:
        report.fail("Redis", str(error))
        return {}


def _check_folder(subject: str, folder: Path, setting: str, report: Report) -> None:
    existing = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    if not (existing.is_dir() and os.access(existing, os.W_OK | os.X_OK)):
        report.fail(subject, f"cannot write to {existing}. Mend its rights, or change {setting}")
    elif found := disk_problems([existing]):
        (report.fail if found[0].is_serious else report.warn)(subject, str(found[0]))
    else:
        report.ok(subject, f"{shutil.disk_usage(existing).free / 10**6:,.0f} MB are free for {folder}")


def _check_redis(store: Store, settings: Settings, report: Report) -> None:
    report.ok("Redis", "it takes writes, and its user has the rights for play")
    if lacking := forbidden(store.redis, FOR_BACKUPS):
        report.fail("backups", str(Problem("redis-rights", ", ".join(lacking))))
    risks = data_risks(store.redis)
    for risk in risks:
        report.warn("Redis", risk)
    if not risks:
        report.ok("Redis", "it writes each move to disk, and evicts nothing")
    if settings.redis_url:
        with suppress(ResponseError):  # the user need not have the right
            asked = store.clock.now()
            report.clock("Redis", store.redis.time()[0], asked, store.clock.now())


def _check_data(store: Store, settings: Settings, report: Report) -> None:
    assert settings.bot_token is not None
    check_stamp(store)
    ours, theirs = bot_id(settings.bot_token), claimant(store.redis)
    if theirs not in (None, ours):
        report.fail("data", str(OtherBotsData(str(theirs), ours)))
    else:
        report.ok("data", "it is this bot's" if theirs else "no bot has claimed it, so this one will")


def _check_service(store: Store, status: Status, report: Report) -> None:
    if not has_active_bot(store.redis) and any(each.kind == "workers" for each in status.problems):
        report.ok("service", "it is not running")
    elif not status.problems:
        report.ok("service", "it is running, and healthy")
    else:
        for problem in status.problems:
            (report.fail if problem.is_serious else report.warn)("service", str(problem))
    if status.backup and status.backup.made_at:
        made = datetime.fromtimestamp(status.backup.made_at, UTC)
        report.ok("backups", f"the last was made at {made:%Y-%m-%d %H:%M} UTC")

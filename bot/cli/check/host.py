"""The checks of Redis, the data and the disks."""

import os
import shutil
import stat
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from redis import ResponseError

from bot.cli.check.report import Report
from bot.cli.connection import check_version, data_risks, stored_data
from bot.cli.errors import CommandError
from bot.cli.settings import Settings
from bot.cli.witness import Witness
from bot.config import OtherBotsData, bot_id
from bot.health.disks import disk_problems
from bot.health.problems import Problem
from bot.health.status import Status, service_status
from engine.clock import SYSTEM_CLOCK
from engine.people.model import User
from engine.store import Store
from engine.store.format import check_format, claimant
from engine.store.health import has_active_bot
from engine.store.needs import NEEDED_FOR_BACKUPS, NEEDED_FOR_PLAY, RIGHTS_FOR_BACKUPS, forbidden, unsupported


class Host(NamedTuple):
    languages: dict[int, str]  # of the owners whom the bot knows
    has_active_bot: bool


def check_host(settings: Settings, report: Report) -> Host:
    """Reports on `.env`, the folders, Redis and the data."""
    _check_settings_file(report)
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
            languages = {user.id: user.language for user in store.begin().get_all(User, settings.owners)}
            return Host(languages, has_active_bot(store.redis))
    except CommandError as error:
        report.fail("Redis", str(error))
        return Host({}, False)


def _check_settings_file(report: Report) -> None:
    path = Path(".env").absolute()
    if path.is_file() and path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
        report.warn("token", f"other users can read {path}, and so any token or password in it. Run: chmod 600 .env")


def _check_folder(subject: str, folder: Path, setting: str, report: Report) -> None:
    existing = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    if not (existing.is_dir() and os.access(existing, os.W_OK | os.X_OK)):
        report.fail(subject, f"cannot write to {existing}. Mend its rights, or change {setting}")
    elif found := disk_problems([existing]):
        (report.fail if found[0].is_serious else report.warn)(subject, str(found[0]))
    else:
        report.ok(subject, f"{shutil.disk_usage(existing).free / 10**6:,.0f} MB are free for {folder}")


def _check_redis(store: Store, settings: Settings, report: Report) -> None:
    if refused := unsupported(store.redis, NEEDED_FOR_PLAY):
        report.fail("Redis", f"it lacks what play needs: {'; '.join(refused)}. Use a Redis that offers it")
    else:
        report.ok("Redis", "it takes writes, and it offers and allows what play needs")
    if lacking := forbidden(store.redis, RIGHTS_FOR_BACKUPS):
        report.fail("backups", str(Problem("redis-rights", ", ".join(lacking))))
    elif refused := unsupported(store.redis, NEEDED_FOR_BACKUPS):
        report.fail("backups", f"Redis lacks what they need: {'; '.join(refused)}. Use a Redis that offers it")
    risks = data_risks(store.redis)
    for risk in risks:
        report.warn("Redis", risk)
    if not risks:
        report.ok("Redis", "it writes each move to disk, and evicts nothing")
    if settings.redis_url:
        with suppress(ResponseError):  # the user need not have the right
            asked = SYSTEM_CLOCK.now()
            report.clock("Redis", store.redis.time()[0], asked, SYSTEM_CLOCK.now())


def _check_data(store: Store, settings: Settings, report: Report) -> None:
    assert settings.bot_token is not None
    check_format(store.redis)
    ours, theirs = bot_id(settings.bot_token), claimant(store.redis)
    if theirs not in (None, ours):
        report.fail("data", str(OtherBotsData(str(theirs), ours)))
    elif (witness := Witness.of(settings)) and (losses := witness.problems(store.redis)):
        report.fail("data", str(losses[0]))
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

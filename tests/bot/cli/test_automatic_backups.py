import fcntl
from contextlib import suppress
from unittest.mock import Mock

import pytest
from redis import OutOfMemoryError

from bot.cli.automatic_backups import CHECK_SECONDS, BackupKeeper
from bot.cli.backup import restore_backup, save_backup
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from bot.cli.witness import Witness
from engine.store.health import BackupStatus, backup_status
from tests.bot.cli.running import eventually, started
from tests.support.clocks import NEW_YEAR, Dial

HOUR, DAY = 3600, 86400


class Host:
    """A bot's keeper at the default settings. The command runs as a function, unless `in_process` is off."""

    def __init__(self, folder, store, monkeypatch):
        variables = {"BOT_TOKEN": "42:made-up", "REDIS_URL": PrivateRedis(folder / "redis").url}
        self.settings = Settings.from_variables(variables | {"IGROTEKA_DATA": str(folder)})
        self.store, self.folder = store, folder / "backups"
        store.clock = Dial()
        store.transact(lambda tx: tx.command("SET", "ig:table:1", "in play"))
        monkeypatch.setattr(Settings, "load", lambda role: self.settings)
        self.restart()

    def restart(self, in_process=True):
        self.keeper = BackupKeeper(self.settings, self.store)
        self.witness = Witness.of(self.settings)
        if in_process:
            self.keeper._save = save_backup

    def run(self, seconds, step=HOUR):
        for _ in range(seconds // step):
            with suppress(OutOfMemoryError):
                self.witness.look(self.store)
            self.keeper.check()
            self.store.clock.elapsed += step

    def days(self):
        return sorted(path.name.split("-")[2] for path in self.folder.glob("igroteka-42-*Z.json.gz"))

    @property
    def status(self):
        return backup_status(self.store.redis)


@pytest.fixture
def host(tmp_path, store, monkeypatch):
    return Host(tmp_path, store, monkeypatch)


def test_one_a_day_is_made_across_restarts_and_the_last_seven_are_kept_with_the_first_of_the_week(host):
    assert host.status == BackupStatus()
    host.run(HOUR)
    others = [
        host.folder / name for name in ("igroteka-42-before-upgrade.json.gz", "igroteka-7-20200101-000000Z.json.gz")
    ]
    for path in others:
        path.touch()
    (draft := host.folder / ".igroteka-42-20270101-000000Z.json.gz.k1ll3d_x.draft").touch()
    for _ in range(17):
        host.restart()
        host.run(12 * HOUR)
    assert host.days() == [f"2027010{day}" for day in (1, *range(3, 10))]
    assert all(path.exists() for path in others) and not draft.exists()
    newest = host.folder / "igroteka-42-20270109-000000Z.json.gz"
    assert host.status == BackupStatus(made_at=NEW_YEAR + 8 * DAY, size=newest.stat().st_size, path=str(newest))
    assert (host.folder.stat().st_mode & 0o777, newest.stat().st_mode & 0o777) == (0o700, 0o600)


def test_between_backups_nothing_is_asked_of_redis(host):
    host.run(HOUR)
    host.store.redis.config_resetstat()
    host.witness = Mock()
    host.run(23 * HOUR, CHECK_SECONDS)
    assert host.store.redis.info("stats")["total_commands_processed"] == 1  # the reset


@pytest.mark.long
def test_the_first_of_each_of_four_weeks_and_four_months_is_kept_too(host):
    host.run(125 * DAY, DAY)
    months, weeks = ["0201", "0301", "0401"], ["0412", "0419", "0426"]
    assert host.days() == [f"2027{day}" for day in (*months, *weeks, "0429", "0430", *(f"050{n}" for n in range(1, 6)))]


@pytest.mark.parametrize("years", [-1, 1])
def test_a_wrong_clock_or_a_long_stop_costs_no_file_and_stops_nothing(host, years):
    host.run(7 * DAY, DAY)
    before = host.days()
    host.store.clock.error = years * 365 * DAY
    host.run(DAY)
    assert set(host.days()) > set(before)
    host.store.clock.error = 0
    host.run(7 * DAY, DAY)
    assert set(host.days()) >= {f"202701{day:02}" for day in range(9, 16)} and "20270103" not in host.days()


def test_a_failure_is_recorded_with_its_cause_deletes_nothing_and_is_tried_again_in_an_hour(host, caplog):
    host.run(7 * DAY, DAY)
    before = host.days()
    host.store.redis.xadd("ig:news", {"a": 1})
    host.restart(in_process=False)
    host.run(HOUR, CHECK_SECONDS)
    status = host.status
    assert (status.failing, status.failed_at, status.made_at) == (True, NEW_YEAR + 7 * DAY, NEW_YEAR + 6 * DAY)
    assert status.cause.startswith("cannot back up") and "the stream ig:news" in status.cause
    assert host.days() == before and [record.cause for record in caplog.records] == [status.cause]

    host.store.redis.delete("ig:news")
    host.keeper._save = save_backup
    host.run(HOUR)
    assert (host.status.failing, host.status.cause, host.days()[-1]) == (False, status.cause, "20270108")


def test_an_unusable_folder_is_recorded_once_redis_has_room(host):
    host.folder.touch()
    host.store.redis.config_set("maxmemory", 1)
    host.run(CHECK_SECONDS, CHECK_SECONDS)
    host.store.redis.config_set("maxmemory", 0)
    host.run(CHECK_SECONDS, CHECK_SECONDS)
    assert (host.status.failed_at, host.status.cause) == (NEW_YEAR, f"cannot use {host.folder}: File exists.")


@pytest.mark.parametrize("loss", ["all", "the later part"])
@pytest.mark.parametrize("witnessed", [True, False], ids=["", "with the note lost too"])
def test_no_backup_of_a_lost_store_is_pushed_out_by_those_of_the_new_one(host, loss, witnessed):
    def play():
        for _ in range(3):
            host.store.transact(lambda tx: tx.command("INCR", "ig:table:2"))

    for _ in range(7):
        play()
        host.run(DAY, DAY)
    good = {path: path.read_bytes() for path in host.folder.glob("igroteka-*")}
    host.store.redis.flushall() if loss == "all" else host.store.redis.hset("ig:about", "commits", 2)
    if not witnessed:
        (host.folder / ".igroteka-42-store").unlink()
    for _ in range(20):
        play()
        host.restart()
        host.run(DAY, DAY)
    assert len(good) == 7 and {path: path.read_bytes() for path in good} == good
    [problem] = host.witness.problems(host.store.redis)
    assert problem.is_serious and f"igroteka restore {max(good)} --force" in str(problem)


def test_after_a_restore_the_backups_that_hold_later_data_stay_and_the_earlier_ones_rotate(host):
    for _ in range(7):
        host.store.transact(lambda tx: tx.command("INCR", "ig:table:2"))
        host.run(DAY, DAY)
    host.store.redis.flushall()
    restore_backup(host.folder / "igroteka-42-20270103-000000Z.json.gz", force=False)
    for _ in range(9):
        host.store.transact(lambda tx: tx.command("INCR", "ig:table:2"))
        host.run(DAY, DAY)
    assert [day[-1] for day in host.days() if day < "20270108"] == ["1", "4", "5", "6", "7"]


def test_of_two_bots_on_one_folder_one_makes_it(host):
    host.folder.mkdir()
    with (host.folder / ".igroteka-42-lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        host.run(HOUR)
    assert host.days() == [] and not host.status.failing


@pytest.mark.long
def test_the_bot_makes_them_even_while_telegram_is_away(tmp_path, store):
    store.redis.set("ig:table:1", "in play")
    settings = {"BOT_TOKEN": "42:made-up", "REDIS_URL": PrivateRedis(tmp_path / "redis").url}
    with started(tmp_path, "bot", IGROTEKA_BACKUP_HOURS="0.0001", **settings):
        eventually(lambda: backup_status(store.redis).made_at)
    assert backup_status(store.redis).path in map(str, (tmp_path / "data/backups").iterdir())


def test_none_is_tried_until_a_migration_has_finished(host):
    host.store.redis.set("ig:format", "2-to-3")
    host.run(HOUR)
    assert (host.days(), host.status) == ([], BackupStatus())
    host.store.redis.set("ig:format", "3")
    host.run(HOUR)
    assert len(host.days()) == 1

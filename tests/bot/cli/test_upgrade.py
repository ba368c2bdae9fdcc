"""The first start of this release on the data of an earlier one."""

import asyncio
import time

import pytest

from bot.cli.backup_file import load
from bot.cli.backup_folder import BackupFolder
from bot.cli.errors import CommandError
from bot.cli.private_redis import PrivateRedis
from bot.cli.upgrade import upgrade
from bot.sandbox.server import Sandbox
from engine.store import keys
from engine.store.effects import LIVE, SLOW
from tests.bot.cli.running import eventually, igroteka, started
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents, expires_in, lay_out, read_backup

RELEASED = [FOLDER / f"format-{number}.json" for number in (1, 2)]


def durable(store):
    return {key: value for key, value in contents(store).items() if keys.is_durable(key)}


@pytest.mark.long
async def test_a_mistyped_token_changes_nothing_and_a_good_start_saves_the_data_first(tmp_path, store):
    lay_out(read_backup(RELEASED[1]), store.redis)
    store.redis.delete(keys.BOT)
    before = durable(store)
    async with Sandbox() as tg:
        settings = {"TELEGRAM_API_URL": tg.url, "REDIS_URL": PrivateRedis(tmp_path / "redis").url}
        settings["IGROTEKA_WORKERS"] = "1"
        refused = await asyncio.to_thread(igroteka, tmp_path, BOT_TOKEN=tg.token + "x", **settings)
        assert refused.returncode == 2 and "BOT_TOKEN" in refused.stderr
        assert durable(store) == before and not list(tmp_path.glob("data/backups/*.gz"))

        with started(tmp_path, BOT_TOKEN=tg.token, **settings):
            await asyncio.to_thread(eventually, lambda: "is running" in (tmp_path / "out").read_text(), 120)
    [saved] = map(load, tmp_path.glob("data/backups/*-before-upgrade-*"))
    assert (saved.spool.items_of(b"ig:format"), store.redis.get(keys.FORMAT)) == ([b"2"], b"3")
    assert {entry.key for entry in saved.entries} >= before.keys()


def test_data_that_cannot_be_saved_first_is_not_migrated(tmp_path, store):
    lay_out(read_backup(RELEASED[0]), store.redis)
    (tmp_path / "file").touch()
    before = contents(store)
    with pytest.raises(CommandError, match="nothing was changed"):
        upgrade(store, BackupFolder(tmp_path / "file", "42"))
    assert contents(store) == before


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_keys_expire_when_they_would_have_and_slow_work_leaves_the_live_queue(tmp_path, store, path):
    lay_out(read_backup(path), store.redis)
    store.redis.set("ig:game:past", "{}", exat=int(time.time()) + 1000)
    store.redis.zadd(keys.due(LIVE), {"league:l": 1})
    upgrade(store, BackupFolder(tmp_path, "42"))
    assert expires_in(store, "ig:game:past") == pytest.approx(1000, abs=60)
    assert {expiry for _, expiry in durable(store).values()} == {-1}
    assert [store.redis.zscore(keys.due(queue), "league:l") for queue in (LIVE, SLOW)] == [None, 1]

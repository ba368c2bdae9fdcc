"""The first start of this release on the data of an earlier one."""

import asyncio
import json
import signal
import time
from types import SimpleNamespace

import pytest
from redis import ResponseError

from bot.cli.backup import replace_data
from bot.cli.backup_file import load
from bot.cli.backup_folder import BackupFolder
from bot.cli.connection import awaits_upgrade, check_redis
from bot.cli.errors import CommandError
from bot.cli.private_redis import PrivateRedis
from bot.cli.upgrade import upgrade
from bot.health.alerts import Alerts
from bot.health.status import service_status
from bot.sandbox.server import Sandbox
from engine.migrations import migrate
from engine.people.departures import mark_of
from engine.store import keys
from engine.store.effects import LIVE, SLOW
from engine.tables.model import PastTable, Table
from tests.bot.cli.running import eventually, igroteka, started
from tests.chaos.check_keys import check_index
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import contents, cut_migration_short, expires_in, lay_out, read_backup
from tests.support.old_stores import fill_format_2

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
    assert {entry.key for entry in saved.spool.entries()} >= before.keys()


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


def test_a_migration_that_was_cut_off_is_reported_and_finished_with_no_second_backup(tmp_path, store, monkeypatch):
    lay_out(read_backup(RELEASED[1]), store.redis)
    folder, before = BackupFolder(tmp_path / "backups", "42"), durable(store)
    with monkeypatch.context() as patch:
        patch.setattr("bot.cli.upgrade.migrate", lambda store, _: cut_migration_short(store))
        upgrade(store, folder)
    assert awaits_upgrade(store.redis)
    assert "upgrade of the data has not finished" in str(service_status(store.begin()).problems[0])
    upgrade(store, folder)
    assert not awaits_upgrade(store.redis)
    [saved] = map(load, folder.path.iterdir())
    assert {each.key: each.items[0] for each in saved.spool.entries() if each.type == "string"} == {
        key: value for key, (value, _) in before.items() if isinstance(value, bytes)
    }


def test_a_bot_that_gives_up_the_lease_stops_migrating(tmp_path, store, monkeypatch):
    lay_out(read_backup(RELEASED[1]), store.redis)
    store.hold_lease("bot", 600)
    monkeypatch.setattr("bot.cli.upgrade.migrate", lambda *given: (store.release_lease("bot"), migrate(*given)))
    with pytest.raises(ResponseError, match="lease"):
        upgrade(store, BackupFolder(tmp_path, "42"))
    assert store.redis.get(keys.FORMAT) == keys.MIGRATING.encode()


def test_workers_need_no_bot_for_an_old_store_that_holds_nothing(store):
    store.redis.mset({keys.FORMAT: 2, "ig:indexed": 1})
    assert not awaits_upgrade(store.redis)


@pytest.mark.parametrize("half_migrated", [False, True])
def test_a_restore_of_an_old_backup_over_an_old_store_keeps_what_has_happened_since(tmp_path, store, half_migrated):
    redis, backup = store.redis, read_backup(RELEASED[1])
    lay_out(backup, redis)
    tables = map(json.loads, redis.mget(sorted(redis.keys("ig:table:*"))))
    table = next(each for each in tables if each["position"] and not each["event_id"])
    redis.delete(f"ig:table:{table['id']}")
    redis.set(f"ig:game:{table['id']}", json.dumps(table | {"ending": "stopped", "ended_at": table["changed_at"]}))
    gone = table["seats"][0]["user_id"] or table["seats"][1]["user_id"]
    for other in set(json.loads(redis.getdel(f"ig:user:{gone}"))["tables"]) - {table["id"]}:
        redis.delete(f"ig:table:{other}")  # whoever has asked to be forgotten is at no table
    redis.set(f"ig:forgetting:{gone}", json.dumps({"version": 2, "id": gone, "asked_at": 1, "farewell": None}))
    if half_migrated:
        cut_migration_short(store)
    kept = replace_data(store, backup, BackupFolder(tmp_path / "backups", "42"), force=True)
    tx = store.begin()
    assert (kept["results"], tx.get(Table, table["id"]), tx.get(PastTable, table["id"]).ending) == (1, None, "stopped")
    assert kept["forgotten"] == 1 and redis.zscore(keys.FORGOTTEN, mark_of(gone))


@pytest.mark.long
async def test_a_bot_that_is_killed_in_mid_migration_finishes_it_at_its_next_start(tmp_path, store):
    redis = store.redis
    fill_format_2(redis, players=3000)
    counts = {kind: len(redis.keys(f"ig:{kind}:*")) for kind in ("user", "stats", "history", "game", "past-event")}
    watched = redis.keys("ig:user:*")[::50]

    def is_half_done():
        return {json.loads(each)["version"] for each in redis.mget(watched)} == {2, 3}

    def is_done():
        holders.add(redis.get(keys.LEASE))
        return redis.get(keys.FORMAT) == b"3"

    async with Sandbox() as tg:
        settings = {"TELEGRAM_API_URL": tg.url, "REDIS_URL": PrivateRedis(tmp_path / "redis").url}
        with started(tmp_path, "bot", BOT_TOKEN=tg.token, **settings) as bot:
            await asyncio.to_thread(eventually, is_half_done, 120)
            bot.kill()
        assert (bot.returncode, redis.get(keys.FORMAT)) == (-signal.SIGKILL, keys.MIGRATING.encode())
        dead, holders = redis.get(keys.LEASE), set()
        with started(tmp_path, "bot", BOT_TOKEN=tg.token, **settings):
            await asyncio.to_thread(eventually, lambda: redis.get(keys.LEASE) not in (None, dead))
            await asyncio.to_thread(eventually, is_done, 120)
    assert len(holders) == 1 and None not in holders
    assert "step 2 of 6" in (tmp_path / "out").read_text() + (tmp_path / "err").read_text()
    for kind, count in counts.items():
        assert [json.loads(each)["version"] for each in redis.mget(redis.keys(f"ig:{kind}:*"))] == [3] * count
    assert list(check_index(store)) == []
    [saved] = map(load, tmp_path.glob("data/backups/*-before-upgrade-*"))
    assert saved.spool.items_of(b"ig:format") == [b"2"]


async def test_the_owners_alerts_read_nothing_until_the_data_is_migrated(store, caplog):
    store.redis.mset({keys.FORMAT: 2, "ig:user:7": '{"version":2,"id":7,"name":"Ann"}'})
    alerts = Alerts(None, store, (7,), SimpleNamespace(problems=[], lasting=list))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(alerts.run(), 0.5)
    assert caplog.messages == []


@pytest.mark.parametrize(("number", "is_old"), [(1, True), (2, True), (3, False)])
def test_old_data_is_known_without_its_stamp(tmp_path, store, number, is_old):
    lay_out(read_backup(FOLDER / f"format-{number}.json"), store.redis)
    store.redis.delete(keys.FORMAT)
    check_redis(PrivateRedis(tmp_path / "redis").url)
    assert awaits_upgrade(store.redis) == is_old

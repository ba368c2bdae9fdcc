"""The private Redis's files have been lost or cut."""

import asyncio
import re
import shlex
import shutil
from contextlib import contextmanager
from functools import partial

import pytest

from bot.cli.backup import accept_loss, restore_backup, save_backup
from bot.cli.backup_folder import BackupFolder
from bot.cli.connection import connected
from bot.cli.errors import CommandError
from bot.cli.private_redis import PrivateRedis
from bot.cli.settings import Settings
from bot.cli.witness import Witness, witnessing
from bot.config import bot_id
from bot.sandbox.server import DEFAULT_TOKEN, Sandbox
from engine.people.last_seen import note_seen
from engine.people.model import User
from engine.tables.model import Table
from tests.bot.cli.running import eventually, igroteka, one_line, started
from tests.chaos.check_keys import documents
from tests.support.tables import dealt

PEOPLE = range(1, 21)


@contextmanager
def running(settings):
    with PrivateRedis(settings.folder) as server, connected(server.url) as store, witnessing(settings, store):
        yield store


def meet(tx, number):
    tx.put(user := User(id=number, name="Ann"))
    note_seen(tx, user, tx.now)


def meet_people(store):
    for number in PEOPLE:
        store.transact(partial(meet, number=number))


def count_people(store):
    return len(store.begin().get_all(User, PEOPLE))


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """Of a stopped service that has twenty people, and a backup."""
    made = Settings.from_variables({"BOT_TOKEN": DEFAULT_TOKEN, "IGROTEKA_DATA": str(tmp_path / "data")})
    monkeypatch.setattr(Settings, "load", lambda role: made)
    with running(made) as store:
        meet_people(store)
        BackupFolder(made.backups, bot_id(made.bot_token)).save_before("upgrade", store)
    return made


def cut(settings, size):
    [log] = settings.folder.glob("appendonlydir/*.incr.aof")
    log.write_bytes(log.read_bytes()[: size(log.stat().st_size)])


@pytest.mark.long
async def test_a_wiped_store_is_named_by_health_and_check_with_the_command_that_brings_it_back(tmp_path, settings):
    shutil.rmtree(settings.folder / "appendonlydir")
    async with Sandbox() as tg:
        variables = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "IGROTEKA_WORKERS": "1"}

        def command(*words):
            return asyncio.to_thread(igroteka, tmp_path, *words, **variables)

        with started(tmp_path, **variables):
            await asyncio.to_thread(eventually, lambda: "is running" in (tmp_path / "out").read_text(), 120)
            health, check = await asyncio.gather(command("health"), command("check"))
    way_back = re.search(r"data has been lost.*igroteka (restore .* --force)", one_line(health, 1))[1]
    assert check.returncode == 1 and re.search(f"FAIL data: .*{re.escape(way_back)}", check.stdout)
    assert igroteka(tmp_path, *shlex.split(way_back), **variables).returncode == 0
    with running(settings) as store:
        assert count_people(store) == 20 and Witness.of(settings).problems(store.redis) == []


def test_a_torn_last_write_is_mended_and_logged_and_is_no_loss(settings, caplog):
    cut(settings, lambda size: size - 3)
    with running(settings) as store:
        assert count_people(store) == 19 and Witness.of(settings).problems(store.redis) == []
    assert caplog.messages == ["Redis's file ended in an incomplete write, which was cut off"]


def test_a_file_cut_to_a_tenth_is_a_loss_that_no_later_play_hides_until_it_is_accepted(settings):
    cut(settings, lambda size: size // 10)
    for _ in range(2):
        with running(settings) as store:
            meet_people(store)
            [problem] = Witness.of(settings).problems(store.redis)
            assert problem.is_serious and "igroteka restore" in str(problem)
    accept_loss()
    with running(settings) as store:
        assert Witness.of(settings).problems(store.redis) == []
    shutil.rmtree(settings.folder)
    with running(settings) as store:
        assert "no backup of it" in str(Witness.of(settings).problems(store.redis)[0])


def test_deleted_documents_are_a_loss_though_no_commit_is_missing(settings):
    with running(settings) as store:
        store.redis.delete(*store.redis.keys("ig:user:*"))
        assert "igroteka restore" in str(Witness.of(settings).problems(store.redis)[0])
    accept_loss()
    with running(settings) as store:
        pass
    with running(settings) as store:
        assert Witness.of(settings).problems(store.redis) == []


@pytest.mark.parametrize("way_on", ["accept-loss", "restore"])
def test_an_old_folder_put_back_rates_no_game_and_replaces_no_backup_though_no_bot_has_seen_it(
    tmp_path, settings, way_on
):
    with running(settings) as store:
        store.transact(lambda tx: tx.put(dealt("geier")))
        save_backup(tmp_path / "early.json")
    shutil.copytree(settings.folder / "appendonlydir", tmp_path / "old")
    with running(settings) as store:
        meet_people(store)
        save_backup(tmp_path / "nightly.json")
    shutil.rmtree(settings.folder / "appendonlydir")
    (tmp_path / "old").rename(settings.folder / "appendonlydir")

    accept_loss() if way_on == "accept-loss" else restore_backup(tmp_path / "early.json", force=True)
    with running(settings) as store:
        assert [table.rewound for table in documents(store, Table)] == [True]
        meet_people(store)
        meet_people(store)
        with pytest.raises(CommandError, match="not replaced"):
            save_backup(tmp_path / "nightly.json")


def test_a_damaged_note_is_no_note(settings):
    [note] = settings.backups.glob(".*-store")
    note.write_text('{"store_id": "x", "commits": []}')
    with running(settings) as store:
        assert Witness.of(settings).problems(store.redis) == []

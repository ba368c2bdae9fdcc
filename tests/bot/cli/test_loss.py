"""The private Redis's files have been lost or cut."""

import asyncio
import re
import shlex
import shutil
from contextlib import contextmanager

import pytest

from bot.cli.backup_folder import BackupFolder
from bot.cli.connection import connected
from bot.cli.private_redis import PrivateRedis
from bot.cli.restore import accept_loss
from bot.cli.settings import Settings
from bot.cli.witness import Witness, witnessing
from bot.config import bot_id
from bot.sandbox.server import DEFAULT_TOKEN, Sandbox
from engine.people import User
from tests.bot.cli.running import eventually, igroteka, one_line, started

PEOPLE = range(1, 21)


@contextmanager
def running(settings):
    with PrivateRedis(settings.folder) as server, connected(server.url) as store, witnessing(settings, store):
        yield store


def meet_people(store):
    for number in PEOPLE:
        store.transact(lambda tx, number=number: tx.put(User(id=number, name="Ann")))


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

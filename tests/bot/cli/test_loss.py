"""The one command, when its Redis's files have been lost or cut."""

import asyncio
import re
import shlex
import shutil
from contextlib import asynccontextmanager

import pytest

from bot.cli.connection import connected
from bot.cli.private_redis import PrivateRedis
from bot.sandbox.server import Sandbox
from engine.people import User
from tests.bot.cli.running import eventually, igroteka, one_line, started


class Host:
    def __init__(self, folder, tg):
        self.folder, self.tg, self.redis = folder, tg, PrivateRedis(folder / "data/redis")
        self.people = [tg.user(f"P{number}") for number in range(20)]
        self.settings = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "IGROTEKA_WORKERS": "1"}

    async def command(self, *words):
        return await asyncio.to_thread(igroteka, self.folder, *words, **self.settings)

    @asynccontextmanager
    async def running(self):
        with started(self.folder, **self.settings) as process:
            await asyncio.to_thread(eventually, lambda: "is running" in (self.folder / "out").read_text(), 120)
            yield
            process.terminate()
            await asyncio.to_thread(process.wait, 30)

    def known(self):
        with connected(self.redis.url) as store:
            return len(store.begin().get_all(User, [person.id for person in self.people]))

    async def meet_people(self):
        async with self.running():
            for person in self.people:
                self.tg.say(person, self.tg.dm(person), "/start")
            await asyncio.to_thread(eventually, lambda: self.known() == len(self.people))
            backup = self.folder / f"data/backups/igroteka-{self.tg.token.partition(':')[0]}-20200101-000000Z.json.gz"
            backup.parent.mkdir(exist_ok=True)
            assert (await self.command("backup", backup)).returncode == 0


@pytest.fixture
async def host(tmp_path):
    async with Sandbox(flood=None) as tg:
        await (made := Host(tmp_path, tg)).meet_people()
        yield made


def cut(host, size):
    [log] = host.redis.folder.glob("appendonlydir/*.incr.aof")
    log.write_bytes(log.read_bytes()[: size(log.stat().st_size)])


async def test_a_wiped_store_is_named_by_health_and_check_with_the_command_that_brings_it_back(host):
    shutil.rmtree(host.redis.folder / "appendonlydir")
    async with host.running():
        line = one_line(await host.command("health"), 1)
        command = re.search(r"data has been lost.*igroteka (restore .* --force)", line)[1]
        checked = await host.command("check")
        assert checked.returncode == 1 and re.search(f"FAIL data: .*{re.escape(command)}", checked.stdout)
        assert (await host.command(*shlex.split(command))).returncode == 0
        assert host.known() == len(host.people)
        while (await host.command("health")).returncode:
            assert "data has been lost" not in (await host.command("health")).stderr


async def test_a_torn_last_write_is_only_logged_but_a_file_cut_to_a_tenth_is_a_loss(host):
    cut(host, lambda size: size - 3)
    async with host.running():
        assert (await host.command("health")).stdout == "healthy\n" and host.known() == len(host.people)
    assert "incomplete write" in (host.folder / "err").read_text()

    cut(host, lambda size: size // 10)
    async with host.running():
        assert "igroteka restore" in one_line(await host.command("health"), 1)
        assert (await host.command("accept-loss")).returncode == 0
        assert (await host.command("health")).stdout == "healthy\n"

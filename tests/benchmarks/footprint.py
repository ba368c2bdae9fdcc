"""What plain `igroteka` asks of a small server: `python -m tests.benchmarks.footprint [PART...]`. Linux only."""

import argparse
import asyncio
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiohttp

from bot.cli.private_redis import PrivateRedis
from bot.sandbox.server import Sandbox
from engine.store.redis_store import Store
from engine.tables.coach import Review, current_hint, review_id
from engine.tables.coaching import ask_for_review
from tests.bot.cli.running import descendants, environment, started
from tests.support.app import free_port, launch_data
from tests.support.finished import keep, played_out
from tests.support.playing import current, open_lobby, play_to_end, press, screen_of, table_id_of
from tests.support.product import Product
from tests.support.socket_players import SocketPlayer
from tests.support.stack import BRISK
from tests.support.tables import dealt

GAMES = ("jungo", "geier")
UNHURRIED = {f"IGROTEKA_{name.upper()}": str(value) for name, value in BRISK.items() if name != "workers"}
PATIENCE = 300
IDLE_SECONDS = 60
REVIEWS = 30
DAY = 86400
ROLES = {"-m bot bot": "bot", "-m bot worker": "pool", "workers.compiling": "compiler", "-server": "redis"}
ROLES["workers.worker"] = "pool"  # with --checkout, for a release that did not fork its workers


class Server(Product):
    def __init__(self, folder, tg, pid, app_url):
        self.folder, self.tg, self.pid, self.app_url = folder, tg, pid, app_url
        self.store = Store.connect(PrivateRedis(folder / "data" / "redis").url)

    def logs(self):
        return (self.folder / "err").read_text()

    def roles(self):
        """By process id. The supervisor's figures include the shells that guard each child."""
        commands = {self.pid: ""} | descendants(self.pid)
        return {pid: next((ROLES[it] for it in ROLES if it in line), "supervisor") for pid, line in commands.items()}


@asynccontextmanager
async def running(checkout, **settings):
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        settings |= {"IGROTEKA_APP_URL": f"http://127.0.0.1:{port}/", "IGROTEKA_APP_PORT": str(port)}
        async with Sandbox(flood=None) as tg:
            settings |= {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": tg.url, "PYTHONPATH": str(checkout)}
            with started(folder, **settings) as process:
                server = Server(folder, tg, process.pid, settings["IGROTEKA_APP_URL"])
                await server.eventually(lambda: "is running" in (folder / "out").read_text(), PATIENCE)
                yield server
                assert "Traceback" not in server.logs(), server.logs()


def field(pid, file, name):
    with suppress(OSError, TypeError):
        return int(re.search(rf"^{name}: +(\d+)", Path(f"/proc/{pid}/{file}").read_text(), re.M)[1])
    return 0


def own_mb(roles):
    """The part of PSS that is not a file's."""
    sizes = Counter()
    for pid, role in roles.items():
        sizes[role] += field(pid, "smaps_rollup", "Pss_Anon") * 1024 / 1e6
    return sizes


def files_mb(roles):
    """Each resident page of a program or a library once. The kernel's PSS would share it with other programs too."""
    largest = Counter()
    mapping = r"^\w+-\w+ \S+ (\w+) \S+ ([1-9]\d*) .*?^Rss: +(\d+).*?^Anonymous: +(\d+)"
    for pid in roles:
        with suppress(OSError):
            for offset, inode, rss, own in re.findall(mapping, Path(f"/proc/{pid}/smaps").read_text(), re.M | re.S):
                largest[inode, offset] = max(largest[inode, offset], int(rss) - int(own))
    return largest.total() * 1024 / 1e6


def listed(values, digits=0):
    return ", ".join(f"{name} {value:.{digits}f}" for name, value in sorted(values.items()))


def print_memory(when, roles):
    sizes = own_mb(roles) + Counter(libraries=files_mb(roles))
    print(f"{when}: {sizes.total():.0f} MB ({listed(sizes)})", flush=True)


async def against_hard(server, game, computers):
    group, ann = server.party("Ann", dm=True)
    lobby = await open_lobby(server, group, ann, game)
    table_id = table_id_of(lobby)
    await server.tg.tap(ann, lobby, data=f"level:{table_id}:hard")
    for _ in range(computers):
        await press(server, ann, lobby, "add")
    await press(server, ann, lobby, "start")
    assert {seat.level for seat in server.table(table_id).seats} == {None, "hard"}
    return group, ann, table_id


async def play_in_app(server, group, person, table_id):
    async with aiohttp.ClientSession() as http, asyncio.TaskGroup() as tasks:
        player = SocketPlayer(http, [server.app_url], launch_data(server, person), think=lambda game: 0.1)
        playing = tasks.create_task(player.run())
        await server.eventually(lambda: server.table(table_id).ending, PATIENCE)
        playing.cancel()
    await server.settled(group)


async def play_and_review(server, game, computers):
    group, ann, table_id = await against_hard(server, game, computers)
    await (play_in_app(server, group, ann, table_id) if computers == 2 else play_to_end(server, group, [ann], table_id))
    await press(server, ann, screen_of(group, table_id), "review")
    await server.tg.sees(server.tg.dm(ann), "estimated chance", timeout=PATIENCE)


async def peak_mb(server, work):
    task, peak = asyncio.ensure_future(work), 0
    while not task.done():
        roles = server.roles()
        peak = max(peak, own_mb(roles).total() + files_mb(roles))
        await asyncio.sleep(0.3)
    await task
    return peak


async def memory(checkout):
    async with running(checkout, **UNHURRIED) as server:
        print_memory("just started", server.roles())
        games = asyncio.gather(*(play_and_review(server, game, size) for game in GAMES for size in (1, 2, 3)))
        peak = await peak_mb(server, games)
        print_memory("after six games against hard and their reviews", server.roles())
        print(f"peak: {peak:.0f} MB")


def used(roles):
    """CPU seconds, and bytes sent to the disk."""
    seconds, written = Counter(), 0
    for pid, role in roles.items():
        threads = Path(f"/proc/{pid}/task").iterdir()
        seconds[role] += sum(int((each / "schedstat").read_text().split()[0]) for each in threads) / 1e9
        written += field(pid, "io", "write_bytes")
    return seconds, written


async def idle(checkout):
    async with running(checkout) as server:
        await asyncio.sleep(20)
        roles = server.roles()
        seconds_before, written_before = used(roles)
        await asyncio.sleep(IDLE_SECONDS)
        seconds, written = used(roles)
    shares = Counter({role: 100 * (seconds[role] - seconds_before[role]) / IDLE_SECONDS for role in seconds})
    print(f"written in a day: {(written - written_before) * DAY / IDLE_SECONDS / 1e6:.0f} MB")
    print(f"CPU: {shares.total():.2f}% of a core ({listed(shares, 2)})")


async def timed_hint(server, game):
    group, ann, table_id = await against_hard(server, game, 1)
    await server.eventually(
        lambda: len((table := server.table(table_id)).awaited) == len(table.awaited_people), PATIENCE
    )
    board, began = await current(server, group, table_id), time.monotonic()
    answer = await server.tg.tap(ann, board, data=f"hint:{table_id}")
    assert current_hint(server.table(table_id)), answer
    await server.eventually(lambda: current_hint(server.table(table_id)).suggestion, PATIENCE)
    return time.monotonic() - began


@contextmanager
def uncompiled(checkout):
    """A copy of the source that holds nothing compiled, and the setting that hides the home's code from it."""
    with tempfile.TemporaryDirectory() as name:
        for package in ("bot", "engine", "workers"):
            shutil.copytree(checkout / package, Path(name, package), ignore=shutil.ignore_patterns("__pycache__"))
        yield Path(name), {"XDG_CACHE_HOME": name}


async def first_hints(server):
    for game in GAMES:
        print(f"the first hint in {game}: {await timed_hint(server, game):.1f} s")
    print(f"moves of medium for hard: {server.logs().count('Medium moves for hard')}")


async def first_hint(checkout):
    with uncompiled(checkout) as (copy, settings):
        began, command = time.monotonic(), [sys.executable, "-m", "workers.compiling"]
        subprocess.run(command, cwd=copy, env=environment(copy, PYTHONPATH=str(copy), **settings), check=True)
        print(f"the install compiles for {time.monotonic() - began:.0f} s")
        ahead = set(copy.rglob("*.nbc"))
        async with running(copy, **UNHURRIED, **settings) as server:
            await first_hints(server)
        print(f"functions compiled during play: {len(set(copy.rglob('*.nbc')) - ahead)}")


async def first_start(checkout):
    """After an install that did not compile."""
    with uncompiled(checkout) as (copy, settings):
        async with running(copy, **UNHURRIED, **settings, IGROTEKA_TURN_SECONDS=str(PATIENCE)) as server:
            print(f"peak: {await peak_mb(server, first_hints(server)):.0f} MB")
            print_memory("afterwards", server.roles())


async def hint_wait(checkout):
    async with running(checkout, **UNHURRIED) as server:
        alone = [await timed_hint(server, "jungo") for _ in range(5)]
        for number in range(REVIEWS):
            table = keep(server.store, played_out(dealt("jungo", id=f"past{number}"), "random", seed=number))
            server.store.transact(lambda tx, table=table: ask_for_review(tx, table, 0))
        behind = [await timed_hint(server, "jungo") for _ in range(5)]
        left = sum(not server.get(Review, review_id(f"past{number}", 0)).done for number in range(REVIEWS))
    for name, waits in (("alone", alone), (f"behind {REVIEWS} reviews, of which {left} outlasted it", behind)):
        print(f"a Jungo hint {name}: median {statistics.median(waits):.1f} s, worst {max(waits):.1f} s")


PARTS = {part.__name__: part for part in (memory, idle, first_hint, first_start, hint_wait)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--checkout", type=Path, default=Path(__file__).parents[2], help="the source to measure")
    arguments = parser.parse_args()
    for name in arguments.parts or PARTS:
        print(f"== {name}", flush=True)
        asyncio.run(PARTS[name](arguments.checkout.resolve()))

"""What a backup and a restore cost: `python -m tests.benchmarks.backup`. For Linux.

The store is the migration benchmark's. A writer moves coins between keys all the while: its longest wait is
the stall, and the coins in the file add up only if the backup is one instant.
"""

import argparse
import asyncio
import gzip
import json
import os
import random
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from redis import Redis

from bot.cli.backup_folder import BackupFolder
from bot.cli.private_redis import PrivateRedis
from bot.cli.upgrade import upgrade
from engine.store import Store
from tests.bot.cli.running import COMMAND, environment
from tests.support.old_stores import fill_format_2

PURSES = 2000
MOST_MB, LONGEST_STALL = 200, 0.5


def fill(url, players, members):
    redis = Store.connect(url).redis
    fill_format_2(redis, players)
    with tempfile.TemporaryDirectory() as folder:
        upgrade(Store(redis), BackupFolder(Path(folder), "42"))
    for start in range(0, members, 1000):
        redis.zadd("ig:long", {f"member:{number}": number for number in range(start, start + 1000)})
    redis.mset({f"ig:purse:{number}": 0 for number in range(PURSES)})


def write(redis, prefix, rate, done):
    """Gives the longest wait, and the number of writes."""
    longest, writes = 0, 0
    while not done.wait(1 / rate):
        giver, taker = random.sample(range(PURSES), 2)
        began = time.monotonic()
        move = redis.pipeline().decr(f"{prefix}purse:{giver}").incr(f"{prefix}purse:{taker}")
        move.set(f"{prefix}done:{os.urandom(8).hex()}", "", ex=600).execute()
        longest, writes = max(longest, time.monotonic() - began), writes + 1
    return longest, writes


def distant(path, round_trip):
    """The URL of a TCP port that leads to Redis's socket, with a delay each way."""
    loop = asyncio.new_event_loop()

    async def carry(reader, writer):
        while (data := await reader.read(2**20)) and not writer.is_closing():
            loop.call_later(round_trip / 2, lambda data=data: writer.is_closing() or writer.write(data))
        loop.call_later(round_trip, writer.close)

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_unix_connection(path)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer), return_exceptions=True)

    server = loop.run_until_complete(asyncio.start_server(serve, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"


def measure(title, folder, redis, url, rate, *arguments, status=0):
    # During a restore the writer only feels for stalls, and must leave the store as it is.
    prefix, done = "ig:" if arguments[0] == "backup" else "probe:", threading.Event()
    with ThreadPoolExecutor(1) as thread:
        writer, began = thread.submit(write, redis, prefix, rate, done), time.monotonic()
        env = environment(folder, REDIS_URL=url)
        process = subprocess.Popen([*COMMAND, *arguments], cwd=folder, env=env, stdout=subprocess.DEVNULL)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.monotonic() - began, os.waitstatus_to_exitcode(ending)
        done.set()
        stall, writes = writer.result()
    peak = usage.ru_maxrss * 1024 / 10**6
    print(f"{title:36} {seconds:6.1f} s  peak {peak:4.0f} MB  stall {stall:.2f} s  {writes / seconds:4.0f} writes/s")
    assert process.returncode == status
    return peak < MOST_MB and stall < LONGEST_STALL


def check_one_instant(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        purses = [line.rstrip(b",\n") for line in file if line.startswith(b'{"key": "ig:purse:')]
    coins = [int(json.loads(line)["items"][0]) for line in purses]
    assert len(coins) == PURSES and any(coins) and sum(coins) == 0
    print(f"  {path.stat().st_size / 10**6:.0f} MB, and one instant")


def odd_files(path):
    """Writes each in turn: a gigabyte, packed a megabyte at a time."""
    entry = '{"format": "igroteka-backup", "version": 1, "taken_at": "", "sha256": "", "entries": [\n{"items": ['
    for name, start, repeated in (
        ("deep nesting", "", '{"a":'),
        ("one giant value", f'{entry}"', "😀"),
        ("a bomb of long values", entry, f'"{"x" * 10**6}",'),
        ("a bomb of short values", entry, '"x",'),
        ("another program's JSON", '{"rows": [', "{},"),
    ):
        megabyte = repeated.encode() * max(1, 10**6 // len(repeated.encode()))
        path.write_bytes(gzip.compress(start.encode()) + gzip.compress(megabyte) * 1000)
        yield name


def run(options, players, round_trip):
    """Yields whether each command kept to the limits."""
    with (
        tempfile.TemporaryDirectory() as name,
        PrivateRedis(Path(name, "redis")) as server,
        Redis.from_url(server.url, socket_timeout=60) as redis,
    ):
        folder = Path(name)
        fill(server.url, players, options.members)
        size = f"{redis.dbsize():,} keys and {redis.info()['used_memory'] / 10**6:.0f} MB"
        print(f"{players:,} players, {size}, in a Redis {round_trip * 1000:.0f} ms away")
        url = distant(folder / "redis/redis.sock", round_trip) if round_trip else server.url
        file = "saved.json.gz" if round_trip else "saved.json"
        yield measure(f"backup {file}", folder, redis, url, options.rate, "backup", file)
        check_one_instant(folder / file)
        yield measure(f"restore {file}", folder, redis, url, options.rate, "restore", file, "--force")
        for odd in () if round_trip else odd_files(folder / "odd"):
            yield measure(odd, folder, redis, url, 10, "restore", "odd", "--force", status=2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=25_000)
    parser.add_argument("--distant-players", type=int, default=1000, help="in the distant Redis")
    parser.add_argument("--members", type=int, default=0, help="of one more key, a sorted set")
    parser.add_argument("--round-trip", type=float, default=0.05, help="to the distant Redis, in seconds")
    parser.add_argument("--rate", type=float, default=500, help="the most writes a second")
    options = parser.parse_args()
    met = [*run(options, options.players, 0), *run(options, options.distant_players, options.round_trip)]
    raise SystemExit(0 if all(met) else f"Over {MOST_MB} MB, or a stall of over {LONGEST_STALL} s.")


if __name__ == "__main__":
    main()

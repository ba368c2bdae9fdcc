"""What a backup and a restore cost: `python -m tests.benchmarks.backup`. For Linux.

The store is copies of the fixture's documents. A writer moves coins between keys all the while: its longest wait is
the stall, and the coins in the file add up only if the backup is one instant.
"""

import argparse
import asyncio
import gzip
import json
import os
import random
import re
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from redis import Redis

from bot.cli.private_redis import PrivateRedis
from tests.bot.cli.running import COMMAND, environment

FIXTURE = Path(__file__).parents[1] / "fixtures/format-2.json"
PURSES = 2000
MOST_MB, LONGEST_STALL = 200, 0.5


def fill(redis, megabytes, members):
    entries = json.loads(FIXTURE.read_text())["entries"]
    documents = cycle(entry for entry in entries if entry["type"] == "string" and entry["key"].count(":") > 1)
    size = 0
    while size < megabytes * 10**6:
        batch = {}
        for entry in islice(documents, 500):
            name = os.urandom(6).hex()
            batch[f"{entry['key']}{name}"] = re.sub("[0-9a-f]{12}", name, entry["items"][0])
        redis.mset(batch)
        size += sum(map(len, batch.values()))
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=293)
    parser.add_argument("--members", type=int, default=0, help="of one more key, a sorted set")
    parser.add_argument("--round-trip", type=float, default=0.05, help="to the distant Redis, in seconds")
    parser.add_argument("--rate", type=float, default=500, help="the most writes a second")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as name,
        PrivateRedis(Path(name, "redis")) as server,
        Redis.from_url(server.url, socket_timeout=60) as redis,
    ):
        folder, met = Path(name), []
        fill(redis, options.megabytes, options.members)
        print(f"{redis.dbsize()} keys, {redis.info()['used_memory'] / 10**6:.0f} MB in Redis")
        far = distant(folder / "redis/redis.sock", options.round_trip)
        for place, url, file in (("local", server.url, "saved.json"), ("distant", far, "saved.json.gz")):
            met.append(measure(f"backup {file}, {place}", folder, redis, url, options.rate, "backup", file))
            check_one_instant(folder / file)
            restore = "restore", file, "--force"
            met.append(measure(f"restore {file}, {place}", folder, redis, url, options.rate, *restore))
        for odd in odd_files(folder / "odd"):
            met.append(measure(odd, folder, redis, server.url, 10, "restore", "odd", "--force", status=2))
    raise SystemExit(0 if all(met) else f"Over {MOST_MB} MB, or a stall of over {LONGEST_STALL} s.")


if __name__ == "__main__":
    main()

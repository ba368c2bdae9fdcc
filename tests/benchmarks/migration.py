"""What the upgrade of a format 2 store costs, with its backup: `python -m tests.benchmarks.migration`. For Linux."""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bot.cli.backup_folder import BackupFolder
from bot.cli.private_redis import PrivateRedis
from bot.cli.upgrade import upgrade
from engine.store import keys
from engine.store.redis_store import Store
from tests.support.old_stores import fill_format_2


class TimedFolder(BackupFolder):
    def save_before(self, change, store):
        began = time.monotonic()
        path = super().save_before(change, store)
        self.seconds = time.monotonic() - began
        return path


def measure(url, folder):
    """In a process of its own, so that its peak is the upgrade's."""
    store, folder, began = Store.connect(url), TimedFolder(folder, "42"), time.monotonic()
    upgrade(store, folder)
    seconds = time.monotonic() - began - folder.seconds
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 10**6
    print(f"  backup {folder.seconds:.1f} s, migration {seconds:.1f} s, peak of the process {peak:.0f} MB", flush=True)


def size(redis):
    return f"{redis.dbsize():,} keys and {redis.info()['used_memory'] / 10**6:.0f} MB in Redis"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        measure(options.measure[0], Path(options.measure[1]))
        return
    for players in options.players:
        with tempfile.TemporaryDirectory() as folder, PrivateRedis(Path(folder, "redis")) as server:
            redis = Store.connect(server.url).redis
            fill_format_2(redis, players)
            print(f"{players:,} players: {size(redis)}", flush=True)
            subprocess.run([sys.executable, "-m", __spec__.name, "--measure", server.url, folder], check=True)
            assert redis.get(keys.FORMAT) == b"3" and redis.zcard(keys.PEOPLE) >= players
            print(f"  afterwards: {size(redis)}")
            redis.close()


if __name__ == "__main__":
    main()

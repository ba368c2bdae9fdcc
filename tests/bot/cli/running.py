"""Running the real `igroteka` command, cut off from the developer's own settings."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

from bot.cli.settings import VARIABLES

COMMAND = [sys.executable, "-m", "bot"]


def environment(folder, **settings):
    inherited = {name: value for name, value in os.environ.items() if name not in VARIABLES}
    # Port 1 of loopback stands in for Telegram, so that no test can reach the real one.
    return inherited | {"IGROTEKA_DATA": str(folder / "data"), "TELEGRAM_API_URL": "http://127.0.0.1:1"} | settings


def igroteka(folder, *arguments, **settings):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=environment(folder, **settings), capture_output=True, text=True, timeout=120
    )


@contextmanager
def started(folder, *arguments, **settings):
    """Standard output and error go to the files `out` and `err` in the folder."""
    with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
        env = environment(folder, **settings)
        process = subprocess.Popen([*COMMAND, *arguments], cwd=folder, env=env, stdout=out, stderr=err)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)


def one_line(result, status):
    assert (result.returncode, result.stdout) == (status, ""), result.stderr
    [line] = result.stderr.splitlines()
    assert line.startswith("igroteka: ")
    return line


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return value


def announced_port(folder):
    return int(eventually(lambda: re.search(r"http://127.0.0.1:(\d+)/", (folder / "out").read_text()), 120)[1])


def processes():
    """Process id -> (parent's id, command line), without zombies."""
    listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,stat=,args="], text=True, errors="replace")
    rows = [row for line in listing.splitlines() if len(row := line.split(None, 3)) == 4]
    return {int(pid): (int(parent), command) for pid, parent, state, command in rows if state[0] != "Z"}


def descendants(pid):
    """Process id -> command line."""
    table, found, parents = processes(), {}, {pid}
    while children := {child: command for child, (parent, command) in table.items() if parent in parents}:
        found |= children
        parents = set(children)
    return found

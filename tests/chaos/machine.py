"""Plain `igroteka` and the processes under it. Nothing else on the machine is ever signalled."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.cli.private_redis import PrivateRedis

_HERE = Path(__file__).resolve().parent
_LOOK_SECONDS = 0.1
_ERROR = re.compile(r'"level": "(error|critical)"|^Traceback')


class Process(NamedTuple):
    pid: int
    born: str  # tells it from a later process with the same id

    @classmethod
    def find(cls, pid):
        with suppress(OSError):
            state, *fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            return None if state == "Z" else cls(pid, fields[18])

    @property
    def alive(self):
        return self.find(self.pid) == self

    def send(self, number):
        if self.alive:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def descendants(self):
        with suppress(OSError):
            for pid in Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split():
                if child := self.find(int(pid)):
                    yield child
                    yield from child.descendants()

    def role(self):
        """None for a guard, and for a child that has yet to become itself."""
        with suppress(OSError):
            words = Path(f"/proc/{self.pid}/cmdline").read_text().rstrip("\0").split("\0")
            parent = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[1]
            if words[-2:] == ["bot", "worker"] == Path(f"/proc/{parent}/cmdline").read_text().split("\0")[-3:-1]:
                return "worker"  # a fork of the pool
            if "redis-server" in words[0] or "valkey-server" in words[0]:
                return "redis"
            return {("bot", "bot"): "bot", ("bot", "worker"): "pool"}.get(tuple(words[-2:]))


class Machine:
    def __init__(self, folder, tg, settings, sabotage):
        self.poison = folder / "poison"
        self.poison.mkdir()
        self.log = folder / "igroteka.log"
        self.redis_url = PrivateRedis(folder / "data" / "redis").url
        self.bot_deaths = []
        self._folder, self._popen, self._supervisor = folder, None, None
        self._roles = {}  # of every living process that a supervisor of ours has started
        foreign = ("IGROTEKA_", "WEBHOOK_", "REDIS_")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        self._environment |= {f"IGROTEKA_{name.upper()}": str(value) for name, value in settings.items()} | {
            "BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": tg.url,
            "IGROTEKA_DATA": str(folder / "data"),
            "PYTHONPATH": os.pathsep.join([str(_HERE / "site"), str(_HERE.parent.parent)]),
            "CHAOS_POISON": str(self.poison),
            "CHAOS_SABOTAGE": sabotage or "",
        }

    def start(self):
        with self.log.open("ab") as log:
            self._popen = subprocess.Popen(
                [sys.executable, "-m", "bot"],
                env=self._environment,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._supervisor = Process.find(self._popen.pid)

    @property
    def exit_status(self):
        return self._popen.poll()

    def processes(self, role):
        """The running supervisor's own, which leaves out what an earlier one has left to die."""
        if not self._supervisor.alive:
            return []
        if role == "supervisor":
            return [self._supervisor]
        return [process for process in self._look() if self._roles.get(process) == role]

    async def watch(self):
        while True:
            self._look()
            await asyncio.sleep(_LOOK_SECONDS)

    async def stop(self):
        """Stops it as an operator would. Returns the roles of the processes that outlived that."""
        self._look()
        for process in self._roles:
            process.send(signal.SIGCONT)
        self._supervisor.send(signal.SIGTERM)
        deadline = time.monotonic() + 30
        while (self.exit_status is None or self._roles) and time.monotonic() < deadline:
            await asyncio.sleep(_LOOK_SECONDS)
            self._look()
        for process in (self._supervisor, *self._roles):
            process.send(signal.SIGKILL)
        self._popen.wait()
        return [role or "guard" for role in self._roles.values()]

    def errors(self):
        """What the product has logged as its own failures, but for the jobs that were made to raise."""
        lines = [line for line in self.log.read_text().splitlines() if _ERROR.search(line) and "poisoned" not in line]
        return [f"{line[:300]} … {line[-200:]}" if len(line) > 500 else line for line in lines]

    def _look(self):
        family = list(self._supervisor.descendants()) if self._supervisor.alive else []
        for process in family:
            # A child looks like its parent until it has started its own program.
            if self._roles.get(process) in (None, "worker"):
                self._roles[process] = process.role()
        for process in self._roles.keys() - family:
            if not process.alive and self._roles.pop(process) == "bot":
                self.bot_deaths.append(time.monotonic())
        return family

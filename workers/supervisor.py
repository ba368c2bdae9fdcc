"""Child processes that are restarted when they die, and that never outlive their parent."""

import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

log = logging.getLogger(__name__)

TICK = 0.25
FATAL_STATUS = 2  # a child that exits with it has printed why, and would do the same again
_RESTART_GAP = 1.0
_PROVEN_AFTER = 30.0
_FALSE_STARTS = 3

# The guard shares the child's process group and reads a pipe that only we hold open, so it wakes
# when we die, even by kill -9. Unlike PR_SET_PDEATHSIG this works on macOS, and for any program.
_GUARD = 'trap "" TERM HUP; read -r _; sleep "$1"; kill -s TERM 0; sleep 3; kill -s KILL 0'
_guards: set[subprocess.Popen[bytes]] = set()

# On macOS the system's libraries may crash in a fork, so there each child loads everything anew.
_Process = multiprocessing.get_context("fork").Process if sys.platform == "linux" else multiprocessing.Process


class CannotStart(Exception):
    """A child fails at every start, so restarting it is of no use."""

    def __init__(self, name: str, status: int) -> None:
        super().__init__(f"{name} cannot start: it exits with status {status}")
        self.status = status


class _Fork:
    """A function in a copy of this process, handled as `Popen` handles a program."""

    def __init__(self, function: Callable[[], None], group: int) -> None:
        self._process = _Process(target=_run_forked, args=(function, group))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill, self.wait = self._process.terminate, self._process.kill, self._process.join

    def poll(self) -> int | None:
        return self._process.exitcode


def _run_forked(function: Callable[[], None], group: int) -> None:
    os.setpgid(0, group)
    for guard in _guards:
        assert guard.stdin is not None
        guard.stdin.close()  # a guard wakes only once nobody holds its pipe
    try:
        function()
    except Exception:
        log.critical("Uncaught exception", exc_info=True)  # multiprocessing would print it with its secrets
        sys.exit(1)


@dataclass
class Child:
    name: str
    command: Sequence[str] | Callable[[], None] = field(repr=False)  # a function runs in a fork, with our own streams
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)  # added to ours; secrets go here
    output: IO[bytes] | None = None  # without it, standard error is ours and standard output is dropped
    pass_fds: Sequence[int] = ()
    linger: int = 0  # seconds that it may go on after our death, for the sake of its clients
    umask: int = -1  # by default, ours

    def __post_init__(self) -> None:
        self._running: tuple[subprocess.Popen[bytes] | _Fork, subprocess.Popen[bytes]] | None = None
        self._started_at = -_RESTART_GAP
        self._proven = False
        self._false_starts = 0

    @property
    def pid(self) -> int | None:
        """The process id, or None while it is not running."""
        return self._running[0].pid if self._running and self._running[0].poll() is None else None

    def start(self) -> None:
        guard = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "igroteka-guard", str(self.linger)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,  # also keeps Ctrl-C from the child, so that we choose the order of stopping
        )
        _guards.add(guard)
        try:
            self._running = self._launch(guard.pid), guard
        except BaseException:
            _end_group(guard)
            raise
        self._started_at = time.monotonic()

    def _launch(self, group: int) -> subprocess.Popen[bytes] | _Fork:
        if callable(self.command):
            return _Fork(self.command, group)
        return subprocess.Popen(
            self.command,
            env={**os.environ, **self.environment},
            stdin=subprocess.DEVNULL,
            stdout=self.output or subprocess.DEVNULL,
            stderr=self.output,
            pass_fds=self.pass_fds,
            process_group=group,
            umask=self.umask,
        )

    def keep_alive(self) -> None:
        """Starts the child unless it is running. Call it often. Raises `CannotStart`."""
        age = time.monotonic() - self._started_at
        if self._running:
            status = self._running[0].poll()
            if status is None:
                self._proven |= age > _PROVEN_AFTER
                return
            self.kill()
            # What has once worked is tried for ever: a full disk or a lost network may mend.
            self._false_starts = self._false_starts + 1 if status > 0 and not self._proven else 0
            if status == FATAL_STATUS or self._false_starts >= _FALSE_STARTS:
                raise CannotStart(self.name, status)
            log.warning("A process ended and will be restarted", extra={"child": self.name, "status": status})
        if age >= _RESTART_GAP:
            self.start()

    def terminate(self) -> None:
        if self._running:
            self._running[0].terminate()

    def kill(self) -> None:
        """Ends the child at once, with anything that it has forked."""
        if self._running:
            process, guard = self._running
            self._running = None
            process.kill()
            _end_group(guard)
            process.wait()


def _end_group(guard: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(guard.pid, signal.SIGKILL)
    guard.communicate()
    _guards.discard(guard)


def stop_all(children: Sequence[Child], grace: float) -> None:
    """Asks the children to stop, and kills those still running after `grace` seconds."""
    try:
        for child in children:
            child.terminate()
        deadline = time.monotonic() + grace
        while any(child.pid for child in children) and time.monotonic() < deadline:
            time.sleep(0.02)
    finally:
        for child in children:
            child.kill()


def stop_on_signals() -> threading.Event:
    """An event set by Ctrl-C, SIGTERM or a hang-up.

    The main thread must poll it: `wait` takes the lock that the handler needs.
    """
    stop = threading.Event()

    def request_stop(_number: int, _frame: object) -> None:
        if not stop.is_set():
            stop.set()

    signal.signal(signal.SIGINT, request_stop)
    signal.signal(signal.SIGTERM, request_stop)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, request_stop)
    return stop


def python_module(name: str, *arguments: str) -> list[str]:
    """The command that runs one of our modules, never a namesake in the current folder."""
    in_checkout = Path.cwd() == Path(__file__).resolve().parent.parent
    return [sys.executable, *([] if in_checkout else ["-P"]), "-m", name, *arguments]

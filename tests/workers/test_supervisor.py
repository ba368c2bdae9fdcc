import os
import signal
import subprocess
import sys

import pytest

from tests.bot.cli.running import descendants, eventually, processes
from workers import supervisor
from workers.supervisor import CannotStart, Child, stop_all


@pytest.fixture(autouse=True)
def no_pause_between_starts(monkeypatch):
    monkeypatch.setattr(supervisor, "_RESTART_GAP", 0)


def test_a_killed_child_is_restarted_every_time():
    child = Child("sleeper", ["sleep", "60"])
    child.start()
    for _ in range(5):
        os.kill(killed := child.pid, signal.SIGKILL)
        eventually(lambda killed=killed: child.keep_alive() or child.pid not in (None, killed))
    last = child.pid
    stop_all([child], grace=30)
    assert last not in processes()


@pytest.mark.parametrize(("status", "starts"), [(1, 3), (2, 1)])
def test_a_child_that_never_works_is_given_up(tmp_path, status, starts):
    child = Child("broken", ["sh", "-c", f'echo >> "$STARTS"; exit {status}'], {"STARTS": str(tmp_path / "starts")})
    with pytest.raises(CannotStart, match=f"broken cannot start: it exits with status {status}"):
        eventually(child.keep_alive)
    assert (tmp_path / "starts").read_text() == "\n" * starts


def test_a_child_that_has_worked_is_never_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "_PROVEN_AFTER", 0)
    starts = tmp_path / "starts"
    child = Child("flaky", ["sh", "-c", f"echo >> {starts}; sleep 0.05; exit 1"])
    eventually(lambda: child.keep_alive() or (starts.exists() and len(starts.read_text()) > 5))
    child.kill()


def test_a_child_that_ignores_the_request_is_killed_with_its_own_children(tmp_path):
    child = Child("deaf", ["sh", "-c", "trap '' TERM; sleep 60 & wait"])
    child.start()
    family = {child.pid, *eventually(lambda: descendants(child.pid))}
    stop_all([child], grace=0.05)
    eventually(lambda: not family & processes().keys(), 20)


def test_children_do_not_outlive_a_killed_supervisor():
    code = "from workers.supervisor import Child\nc = Child('c', ['sleep', '60']); c.start(); print(c.pid); input()"
    with subprocess.Popen([sys.executable, "-uc", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        orphan = int(parent.stdout.readline())
        assert orphan in processes()
        parent.kill()
    eventually(lambda: orphan not in processes(), 20)

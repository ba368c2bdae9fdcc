import os
import subprocess
import sys

import pytest
from rq import Queue
from rq.serializers import JSONSerializer

from engine.opponents import machine_code
from tests.bot.cli.running import descendants, eventually, processes

pytestmark = pytest.mark.long

NOTHING_MORE_IS_COMPILED = """
from random import Random
from numba.core import event
from engine.games import GAMES, decision_for
from engine.opponents import advise, choose
from workers.compiling import exercise

exercise()
rng = Random(1)
with event.install_recorder("numba:compiler_lock") as recorder:
    for game in GAMES.values():
        for players in (2, game.player_counts[-1]):
            position = game.deal(players, "other", game.rule_sets[-1])
            while position.to_move:
                decision = decision_for(position, position.to_move[0])
                if decision.seat == 0 and position.turn in (1, 10, 14):
                    advise(decision, rng), choose("hard", decision, rng)
                position = position.play(decision.seat, choose("easy", decision, rng))
print(len(recorder.buffer))
"""

IMPORT_NJIT = "from engine.opponents.machine_code import njit"
CALLS_ACROSS_FILES = """
import pathlib, sys
from engine.opponents import machine_code

machine_code._PACKAGE = pathlib.Path(sys.argv[1])
sys.path.append(sys.argv[1])
from caller import caller
print(caller(), "loaded" if caller.stats.cache_hits else "compiled")
"""

POOL_THAT_COMPILES = """
import os, sys, threading
from workers import pool

url, gate = sys.argv[1:]
pool.machine_code.is_complete = lambda: os.path.exists(gate)
pool.python_module = lambda name: ["sh", "-c", f"until [ -e {gate} ]; do sleep 0.05; done"]
pool.exercise = lambda: None
pool.run_pool(url, 1, threading.Event())
"""


def test_the_exercise_leaves_nothing_to_compile_or_load():
    assert subprocess.check_output([sys.executable, "-c", NOTHING_MORE_IS_COMPILED], text=True) == "0\n"


def test_workers_run_while_the_pool_compiles_and_are_then_replaced_and_die_with_it(store, tmp_path):
    def is_compiled():
        queue = Queue("live", connection=store.redis, serializer=JSONSerializer)
        job = queue.enqueue("engine.opponents.thinking.require_compiled", result_ttl=60, failure_ttl=60)
        eventually(lambda: job.is_finished or job.is_failed)
        return job.is_finished

    url = f"unix://{store.redis.get_connection_kwargs()['path']}"
    pool = subprocess.Popen([sys.executable, "-c", POOL_THAT_COMPILES, url, tmp_path / "done"])
    try:
        assert not is_compiled()
        (tmp_path / "done").touch()
        eventually(is_compiled)
        family = descendants(pool.pid)
    finally:
        pool.kill()
        pool.wait()
    eventually(lambda: not family.keys() & processes().keys())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Chooses afresh, with the package in `package`, the home in `home` and temporary files in `tmp`."""
    for name in ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setattr(machine_code, "_PACKAGE", tmp_path / "package")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "tmp"))
    for name in ("package", "tmp"):
        (tmp_path / name).mkdir()
    return machine_code.folder.__wrapped__


def test_code_is_kept_between_runs_until_a_callee_in_another_file_changes(tmp_path):
    def run(answer):
        (tmp_path / "callee.py").write_text(f"{IMPORT_NJIT}\n@njit()\ndef callee(): return {answer}\n")
        return subprocess.check_output([sys.executable, "-B", "-c", CALLS_ACROSS_FILES, tmp_path], text=True)

    (tmp_path / "caller.py").write_text(
        f"{IMPORT_NJIT}\nfrom callee import callee\n@njit()\ndef caller(): return callee()\n"
    )
    assert [run(1), run(1), run(2)] == ["1 compiled\n", "1 loaded\n", "2 compiled\n"]


def test_the_code_goes_to_the_package_or_the_home_or_a_private_temporary_folder(folder, tmp_path):
    assert folder().is_relative_to(tmp_path / "package")
    for blocked, expected in (("package/__pycache__", "home"), ("home", "tmp")):
        os.rename(tmp_path / blocked, tmp_path / f"old-{expected}")
        (tmp_path / blocked).touch()  # a file in the way stops even root
        assert folder().is_relative_to(tmp_path / expected)
    folder().chmod(0o777)
    assert folder() is None


def test_only_a_change_to_compiled_source_needs_new_code(folder, tmp_path):
    first = folder()
    (tmp_path / "package" / "reasons.py").write_text("WORDS = 1\n")
    assert folder() == first
    (tmp_path / "package" / "callee.py").write_text("@inner\ndef callee(): ...\n")
    assert folder() != first

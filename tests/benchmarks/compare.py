"""Taps a second of this checkout against another commit: `python -m tests.benchmarks.compare COMMIT`.

The two take turns in one run, as a machine's speed drifts. The load and the sandbox are this checkout's for both.
"""

import argparse
import gc
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import uvloop

from tests.benchmarks.load import Load
from tests.benchmarks.speed import play, product

ROOT = Path(__file__).resolve().parents[2]
LOCK = "requirements.lock"
GAMES = ("geier", "jungo")
SECONDS = 15  # opening the tables takes the first few
WARM_UP_SECONDS = 4


def export(commit, folder):
    """With the libraries that the commit locked, as it may need some that this checkout has dropped."""
    archive = subprocess.check_output(["git", "archive", commit, "bot", "engine", "workers", LOCK], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", sys.executable]
    subprocess.run([*install, "--target", ".", "--requirements", LOCK], cwd=folder, check=True)
    # Otherwise its pool would compile during the first rounds.
    subprocess.run([sys.executable, "-m", "workers.compiling"], cwd=folder, check=True)


def running(source):
    """The product as it is in this folder, whichever one is installed."""
    environment = {"PYTHONPATH": str(source)}
    where = [sys.executable, "-P", "-c", "import bot; print(bot.__file__)"]
    assert Path(subprocess.check_output(where, env=environment, text=True).strip()).is_relative_to(source)
    return product(environment)


async def compare(commit, source, rounds, seconds):
    ratios = {game: [] for game in GAMES}
    async with running(source) as theirs, running(ROOT) as ours:
        for game in GAMES:
            for stack in (theirs, ours):
                await play(stack, game, Load(stack.tg, WARM_UP_SECONDS))
        for number in range(1, rounds + 1):
            for game in GAMES:
                order = (theirs, ours) if number % 2 else (ours, theirs)
                rates = {stack: await play(stack, game, Load(stack.tg, seconds)) for stack in order}
                ratios[game].append(rates[ours] / rates[theirs])
                both = f"{commit} {rates[theirs]:.0f}, this checkout {rates[ours]:.0f} taps/s"
                print(f"round {number}, {game}: {both}: {ratios[game][-1]:.2f} times", flush=True)
    for game, found in ratios.items():
        spread = f"from {min(found):.2f} to {max(found):.2f}"
        print(f"{game}: {statistics.median(found):.2f} times {commit}, the median of {rounds} rounds {spread}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=6, help="default: %(default)s")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="of each measurement; default: %(default)s")
    options = parser.parse_args()
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        export(options.commit, folder)
        uvloop.run(compare(options.commit, Path(folder), options.rounds, options.seconds))


if __name__ == "__main__":
    main()

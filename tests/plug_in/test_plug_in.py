"""A game and a language are added to a copy of the product as the docs say, and no shared code changes."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from engine.games import GAMES

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGES = ("bot", "engine", "workers")


def test_a_third_game_and_a_third_language_need_only_their_folders_and_one_line(tmp_path):
    for folder in (*PACKAGES, "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("weights*", "*.nb?", "golden"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(HERE / "added", tmp_path, dirs_exist_ok=True)
    shutil.copy(HERE / "added_scenarios.py", tmp_path / "tests" / "simulation")
    registry = tmp_path / "engine" / "games" / "__init__.py"
    registry.write_text(
        registry.read_text().replace('_NAMES = ("jungo", "geier"', '_NAMES = ("jungo", "geier", "rows"')
    )

    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/simulation/added_scenarios.py"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0 and "6 passed" in run.stdout, run.stdout[-5000:]


def test_at_most_six_files_outside_the_games_folders_name_a_game():
    a_name = re.compile("jungo|geier|джунго|коршун", re.IGNORECASE)
    files = (
        path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".ftl", ".js")
    )
    shared = (path for path in files if GAMES.keys().isdisjoint(path.relative_to(ROOT).parts))
    naming = [path.name for path in shared if a_name.search(path.read_text(encoding="utf-8"))]
    assert 0 < len(naming) <= 6, naming

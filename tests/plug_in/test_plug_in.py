"""A game, a language and a feature are added to a copy of the product as the docs say, and no shared code changes."""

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


def add_to_list(path, name, after):
    path.write_text(path.read_text().replace(f'"{after}"', f'"{after}", "{name}"', 1))


def test_a_game_a_language_and_a_feature_need_only_their_folders_and_a_line_in_each_list(tmp_path):
    for folder in (*PACKAGES, "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("weights*", "*.nb?", "golden"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(HERE / "added", tmp_path, dirs_exist_ok=True)
    shutil.copy(HERE / "added_scenarios.py", tmp_path / "tests" / "simulation")
    add_to_list(tmp_path / "engine/games/__init__.py", "rows", after="geier")
    for package in ("engine", "bot"):
        add_to_list(
            tmp_path / package / "features.py",
            f"{package}.memos.feature:Memos",
            after=f"{package}.owners.feature:Owners",
        )

    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/simulation/added_scenarios.py"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0 and "10 passed" in run.stdout, run.stdout[-5000:]


def test_at_most_six_files_outside_the_games_folders_name_a_game():
    a_name = re.compile("jungo|geier|джунго|коршун", re.IGNORECASE)
    files = (
        path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".ftl", ".js")
    )
    shared = (path for path in files if GAMES.keys().isdisjoint(path.relative_to(ROOT).parts))
    naming = [path.name for path in shared if a_name.search(path.read_text(encoding="utf-8"))]
    assert 0 < len(naming) <= 6, naming

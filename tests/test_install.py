"""The range of Python that is declared is one that the libraries run on, and the one that the installers ask for."""

import os
import re
import shutil
import subprocess
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def minors(specifiers):
    return [minor for minor in range(8, 30) if f"3.{minor}.0" in SpecifierSet(specifiers)]


DECLARED = minors(PROJECT["requires-python"])


def test_no_library_refuses_the_newest_python_that_is_declared():
    ranges = {
        each.name: metadata(each.name).get("Requires-Python", "") for each in map(Requirement, PROJECT["dependencies"])
    }
    assert [name for name, allowed in ranges.items() if DECLARED[-1] not in minors(allowed)] == []


def test_the_readme_gives_the_range_and_asks_uv_for_it():
    readme = (ROOT / "README.md").read_text()
    assert f"Python 3.{DECLARED[0]} to 3.{DECLARED[-1]}" in readme
    assert list(map(minors, re.findall(r"uv tool install --python '(.*?)'", readme))) == [DECLARED]


@pytest.mark.parametrize(("machine", "newest"), [("Linux x86_64", 14), ("Darwin arm64", 14), ("Darwin x86_64", 13)])
def test_make_asks_uv_for_a_python_that_has_wheels(tmp_path, machine, newest):
    shutil.copytree(ROOT / ".make", tmp_path / ".make")
    for name in ("pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    (programs := tmp_path / ".tools/bin").mkdir(parents=True)
    # This uv finds no Python at all, so the script's advice repeats what it asked for.
    for name, script in {"uname": f"echo {machine}", "uv": 'echo "$@" >>asked; [ "$1" = --version ]'}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        os.chmod(programs / name, 0o755)
    result = subprocess.run(["sh", tmp_path / ".make/install", "packages"], capture_output=True, text=True)
    (asked,) = re.findall(r"^venv .*--python cpython(\S+)", (tmp_path / "asked").read_text(), re.MULTILINE)
    assert minors(asked) == list(range(DECLARED[0], newest + 1))
    assert result.returncode == 1 and f"Could not get Python {asked}" in result.stderr


def test_the_lock_gives_an_intel_mac_the_last_numba_that_was_built_for_it():
    pins = map(Requirement, re.findall(r"^(numba==.*) \\", (ROOT / "requirements.lock").read_text(), re.MULTILINE))
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    (pin,) = [pin for pin in pins if not pin.marker or pin.marker.evaluate(intel_mac)]
    assert str(pin.specifier).startswith("==0.62.")

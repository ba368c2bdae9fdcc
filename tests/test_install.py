"""The declared range of Python suits the libraries and the installers, and the package holds all that it needs."""

import asyncio
import gzip
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pytest
from aiohttp import ClientSession
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from bot.app.files import load_files
from tests.support.app import AppStack, launch_data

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


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if "__pycache__" not in path.parts and not path.name.startswith(".")}


def install_wheel(folder):
    """Builds it from what Docker is given, less what git ignores, as either may leave a file out."""
    (source := folder / "source").mkdir()
    for name in (*re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE), ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    command = ["uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable, "--target", "site", source]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "site"


@pytest.mark.long
async def test_the_installed_package_serves_the_whole_page_without_node_and_stops_with_a_page_open(tmp_path):
    site = await asyncio.to_thread(install_wheel, tmp_path)
    installed = files_in(site / "bot")
    assert installed == files_in(ROOT / "bot")
    libraries = {path for path in installed if "vendor" in path.parts and path.suffix == ".js"}
    assert libraries and all(any(each / "LICENSE" in installed for each in path.parents) for path in libraries)

    (site / "bot/app/static/installed.txt").write_text("from the wheel")
    async with AppStack(tmp_path, environment={"PYTHONPATH": str(site), "PATH": ""}) as stack, ClientSession() as http:
        page = await http.ws_connect(f"{stack.app_url}socket")
        await page.send_json({"type": "hello", "init_data": launch_data(stack, stack.tg.user("Ann"))})
        build = (await page.receive_json())["build"]

        async def served(path):
            return await (await http.get(stack.app_url + path, raise_for_status=True)).read()

        assert f"{build}/app/static/main.js".encode() in await served("")
        assert await served(f"{build}/app/static/installed.txt") == b"from the wheel"
        for path, file in load_files().by_path.items():
            assert await served(f"{build}/{path}") == gzip.decompress(file.gzipped)
        assert await asyncio.to_thread(stack.kill, "bot", signal.SIGTERM) == 0


def test_the_linters_lock_has_every_hash_and_names_no_registry():
    locked = [entry for path, entry in json.loads((ROOT / "package-lock.json").read_text())["packages"].items() if path]
    assert {("integrity" in entry, "resolved" in entry) for entry in locked} == {(True, False)}

"""That `make floors` tries what is declared. Only that target runs this file, as `.venv` holds later versions."""

import sys
import tomllib
from importlib.metadata import version
from pathlib import Path
from zoneinfo import available_timezones

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
REQUIREMENTS = [each for each in map(Requirement, PROJECT["dependencies"]) if not each.marker]


def floors(specifiers):
    return [Version(each.version) for each in specifiers if each.operator in (">=", "==")]


def test_python_is_the_oldest_that_is_declared():
    assert [floor.release for floor in floors(SpecifierSet(PROJECT["requires-python"]))] == [sys.version_info[:2]]


@pytest.mark.parametrize("requirement", REQUIREMENTS, ids=lambda each: each.name)
def test_a_library_is_at_its_floor(requirement):
    """Fails where another library asks for more, so that the floor could never be tried."""
    assert floors(requirement.specifier) == [Version(version(requirement.name))]


def test_the_zones_that_a_group_may_have_chosen_exist():
    assert {"Europe/Kyiv", "America/Ciudad_Juarez", "America/Coyhaique"} <= available_timezones()

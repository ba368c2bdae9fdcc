import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PYTHON_PAGE = ROOT / "docs/python.md"


def test_the_examples_run():
    outcome = doctest.testfile(str(PYTHON_PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("package", ["engine.games", "engine.opponents", "engine.tournaments"])
def test_the_public_names_are_those_that_the_docs_promise(package):
    (row,) = re.findall(rf"^\| `{package}` \|(.*)", PYTHON_PAGE.read_text(), re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", row)) == set(import_module(package).__all__)


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

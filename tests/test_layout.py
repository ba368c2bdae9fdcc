import ast
from pathlib import Path

TESTS = Path(__file__).parent
RUNS_ON_AN_OLD_COMMIT = TESTS / "fixtures/make_format_2_in_play.py"


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_nothing_imports_a_test_module():
    """What several files need belongs in a helper module, so that any test file can be changed or removed alone."""
    test_modules = {path.stem for path in TESTS.rglob("test_*.py")}
    found = [
        f"{path.relative_to(TESTS)} imports {name}"
        for path in TESTS.rglob("*.py")
        for name in imported_by(path)
        if test_modules.intersection(name.split(".")) and path != RUNS_ON_AN_OLD_COMMIT
    ]
    assert found == []

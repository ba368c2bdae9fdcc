import pytest

from engine.opponents.jungo import hard


@pytest.fixture(autouse=True)
def less_search(monkeypatch):
    """These tests do not depend on `hard`'s full effort, and it would take most of their time."""
    monkeypatch.setattr(hard, "_STEPS", hard._STEPS // 4)

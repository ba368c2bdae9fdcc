import pytest

from tests.support.app import AppStack
from tests.support.browser import chromium


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture(scope="module")
async def app_stack(tmp_path_factory):
    async with AppStack(tmp_path_factory.mktemp("stack")) as running:
        running.store.redis.config_set("appendfsync", "no")  # only a power cut would show the difference
        yield running
        assert "Traceback" not in running.logs(), running.logs()[-4000:]

import pytest

from tests.support.stack import Stack


@pytest.fixture(scope="session")
async def shared_stack(tmp_path_factory):
    async with Stack(tmp_path_factory.mktemp("stack")) as running:
        running.store.redis.config_set("appendfsync", "no")  # only a power cut would show the difference
        yield running


@pytest.fixture
def stack(shared_stack):
    """One running product for many tests, each in chats of its own. A test that harms processes makes its own."""
    logs, calls = shared_stack.logs().count("Traceback"), len(shared_stack.tg.calls)
    yield shared_stack
    assert shared_stack.logs().count("Traceback") == logs, shared_stack.logs()[-4000:]
    errors = [call.error for call in list(shared_stack.tg.calls)[calls:] if call.status == 400]
    assert not [error for error in errors if "parse" in error or "too long" in error or "BUTTON" in error]


@pytest.fixture
def tg(stack):
    return stack.tg

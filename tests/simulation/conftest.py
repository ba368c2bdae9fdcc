"""A test here that takes `sim` is a coroutine, and runs in simulated time. Those in `app/` have the app."""

import inspect

import pytest

from tests.simulation.app.leaks import check_ids
from tests.simulation.app.port import ADDRESS
from tests.simulation.product import simulate
from tests.simulation.redis_server import scratch_redis
from tests.simulation.webhooks import Webhooks


@pytest.fixture(scope="session")
def redis_url():
    with scratch_redis() as url:
        yield url


@pytest.fixture
def sim(redis_url):
    """Stands in the test's arguments until the simulation has started."""
    return redis_url


@pytest.fixture
def webhooks(monkeypatch):
    return Webhooks(monkeypatch)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    if name.startswith("test_") and inspect.iscoroutinefunction(obj) and "sim" in inspect.signature(obj).parameters:
        setattr(collector.obj, name, _in_simulated_time(obj, ADDRESS if collector.path.parent.name == "app" else None))
        return collector.ihook.pytest_pycollect_makeitem(
            collector=collector, name=name, obj=getattr(collector.obj, name)
        )
    return None


def _in_simulated_time(test, app_url):
    def run(sim, **others):
        async def scenario(simulation):
            await test(simulation, **others)
            simulation.check_for_expiries()
            simulation.errors += check_ids(simulation) if app_url else ()
            assert not simulation.errors, simulation.logs()

        simulate(sim, scenario, app_url=app_url)

    run.__dict__.update(test.__dict__, __signature__=inspect.signature(test))
    run.__name__ = test.__name__
    return run

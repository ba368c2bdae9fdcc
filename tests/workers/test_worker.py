import pytest
import redis
from rq import Queue
from rq.serializers import JSONSerializer

from workers.worker import PoolWorker


@pytest.mark.parametrize(("error", "logged"), [(redis.TimeoutError, False), (ValueError, True)])
def test_redis_going_away_as_a_job_ends_is_not_logged_as_an_error(store, monkeypatch, caplog, error, logged):
    def fail(**_):
        raise error

    worker, queue = PoolWorker(store, ["batch"]), Queue("batch", connection=store.redis, serializer=JSONSerializer)
    monkeypatch.setattr(worker, "handle_job_success", fail)
    worker.execute_job(queue.enqueue("os.getpid"), queue)
    assert any(record.levelname == "ERROR" for record in caplog.records) == logged

"""The one RQ job: it runs due work, and sees that failing work does not fail for ever."""

import logging
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from functools import cache

from redis import Redis, RedisError
from rq import get_current_job

from engine.features import Job, features
from engine.opponents.thinking import StillCompiling, take_fallbacks
from engine.store import Store, in_background
from engine.store.effects import BATCH, CLAIM_SECONDS, SLOW, Work
from engine.store.format import is_ready
from engine.store.repeating import repeating
from engine.store.service import ServiceStore

log = logging.getLogger(__name__)

FAILURES_PER_STEP = 3
_RETRY_SECONDS = 1
_LONG_RETRY_SECONDS = 300


def run(queue: str, *names: str) -> None:
    job = get_current_job()
    assert job is not None
    # The work stays due, so there is nothing to do about Redis being away.
    with suppress(RedisError):
        perform_all(store_on(job.connection), queue, *names)


def perform_all(store: Store, queue: str, *names: str) -> None:
    """Performs the named work in turn. It stops halfway through the claim, and the rest falls due again."""
    ends = store.clock.monotonic() + CLAIM_SECONDS / 2
    for name in names:
        perform(store, Work.named(queue, name))
        if store.clock.monotonic() > ends:
            break


def perform(store: Store, work: Work) -> None:
    """Runs the work's job. After every `FAILURES_PER_STEP` failures in a row it falls back to the job's next step."""
    failures = store.failures(work)
    try:
        steps = job_steps()[work.kind]
        with _keeping_claim(store, work) if work.queue == BATCH else in_background(work.queue == SLOW):
            steps[min(failures // FAILURES_PER_STEP, len(steps) - 1)](store, work.ref)
    except RedisError:
        raise
    except StillCompiling:
        store.extend_claim(work, store.clock.now() + _RETRY_SECONDS)
    except Exception:
        if not is_ready(store.redis):
            return  # a restore may have put in documents that it has yet to migrate, which is no fault of the work
        log.exception("A job failed", extra={"work": work.name, "failures": failures + 1})
        store.count_failure(work)
        hopeless = failures >= 4 * FAILURES_PER_STEP
        store.extend_claim(work, store.clock.now() + (_LONG_RETRY_SECONDS if hopeless else _RETRY_SECONDS))
    else:
        if failures:
            store.clear_failures(work)
    if fallbacks := take_fallbacks():
        store.count_fallbacks(fallbacks)


@cache
def job_steps() -> dict[str, Sequence[Job]]:
    return {kind: steps for feature in features() for kind, steps in feature.jobs.items()}


@cache
def store_on(connection: Redis) -> Store:
    """Returns the one store that all the jobs of a worker share, as it keeps the service's time."""
    return ServiceStore(connection)


def _keeping_claim(store: Store, work: Work) -> AbstractContextManager[None]:
    """Renews the claim while the block runs, so that long work is not handed out again while its worker lives."""

    def renew() -> None:
        store.extend_claim(work, store.clock.now() + CLAIM_SECONDS)

    renew()
    return repeating(renew, CLAIM_SECONDS / 3)

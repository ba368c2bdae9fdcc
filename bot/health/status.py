"""The service's health, for `igroteka health`, `/health` and the owners alike. Light to import, as that runs often."""

from collections.abc import Sequence
from typing import NamedTuple

from redis import RedisError

from bot.health.problems import Problem, redis_problem
from engine.store import Transaction
from engine.store.format import is_migrating
from engine.store.health import BackupStatus, backup_status, is_restoring, reported, try_writing
from engine.store.needs import RIGHTS_FOR_PLAY, forbidden
from workers.health import problems as missing_workers

_LONGEST_SILENCE = 60


class Status(NamedTuple):
    problems: list[Problem]  # one of each kind at most, the serious ones first
    backup: BackupStatus | None  # None if Redis cannot tell


def service_status(tx: Transaction, seen_here: Sequence[Problem] = ()) -> Status:
    """Returns what is wrong now, and the last backup. It writes nothing, and a failure of Redis is one more problem.

    `seen_here` is what the caller has found on its own host. What other processes have found comes from Redis.
    """
    found, backup, in_touch = list(seen_here), None, True
    try:
        if unusable := _unusable(tx):
            found.append(unusable)  # heartbeats and the uptime cannot be written now, so they are not judged
        else:
            backup = backup_status(tx.redis)
            found[:0] = (Problem(*each) for each in reported(tx.redis, tx.now))
            if missing := missing_workers(tx):
                found.append(Problem("workers", "; ".join(missing)))
            if not (in_touch := tx.now - tx.uptime().last <= _LONGEST_SILENCE):
                found.insert(0, Problem("telegram"))
    except RedisError as error:
        found.append(redis_problem(error))
    by_kind = {problem.kind: problem for problem in found}  # the last has the newest cause
    if in_touch or "conflict" in by_kind:
        by_kind.pop("telegram", None)
    return Status(sorted(by_kind.values(), key=lambda problem: not problem.is_serious), backup)


def _unusable(tx: Transaction) -> Problem | None:
    try_writing(tx.redis)
    if lacking := forbidden(tx.redis, RIGHTS_FOR_PLAY):
        return Problem("redis-rights", ", ".join(lacking))
    if is_restoring(tx.redis):
        return Problem("redis-refuses", "a restore has not finished")
    if is_migrating(tx.redis):
        return Problem("workers", "the upgrade of the data has not finished")
    return None

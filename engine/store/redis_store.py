"""The one way to Redis. Synchronous, as RQ needs; the bot calls it through `bot.async_store`."""

import random
import time
import uuid
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self, TypeVar, cast

from pydantic_core import to_json
from redis import Redis, RedisError

from engine.clock import SYSTEM_CLOCK, Clock
from engine.store import keys, scripts
from engine.store.connecting import connect
from engine.store.effects import QUEUES, ScreenId, Work
from engine.store.format import require_ready
from engine.store.transaction import Transaction
from engine.uptime import Uptime

T = TypeVar("T")

BEAT_SECONDS = 15
LEASE_SECONDS = 5
CONFLICT = object()


class Attempt(NamedTuple):
    decide: Callable[[Transaction], object]
    likely: Sequence[str | ScreenId]


class Store:
    def __init__(self, redis: Redis, clock: Clock = SYSTEM_CLOCK, stamp: str = str(keys.FORMAT_VERSION)) -> None:
        """Its commits are refused unless the store's format key holds `stamp`, or is missing."""
        self.redis, self.clock, self.stamp = redis, clock, stamp

    @classmethod
    def connect(cls, url: str) -> Self:
        return cls(connect(url))

    def now(self) -> float:
        return self.clock.now()

    def run_script(self, script: str, key_names: Sequence[str], *arguments: str | bytes | float) -> Any:
        """Runs a Lua script, which Redis is sent only if it does not know it yet."""
        return self.redis.register_script(script)(key_names, arguments)

    def begin(self) -> Transaction:
        """A transaction for reading; nothing commits it."""
        return Transaction(self.redis, self.now())

    def transact(self, decide: Callable[[Transaction], T]) -> T:
        """Runs `decide` and commits what it wrote, again from the start if what it read has changed."""
        conflicts = 0
        while True:
            tx = self.begin()
            result = decide(tx)
            if not (commands := tx.commands()) or self.commit([(tx.fingerprints(), commands)])[0]:
                return result
            conflicts += 1
            if conflicts > 2:
                time.sleep(random.uniform(0, min(0.05, 0.001 * conflicts)))

    def attempt(self, attempts: Sequence[Attempt]) -> list[object]:
        """Tries each transaction once, in shared round trips. Returns each one's result, exception or `CONFLICT`."""
        ahead = self.begin()
        ahead.fetch_marks(*(each for _, likely in attempts for each in likely if isinstance(each, ScreenId)))
        ahead.fetch(*(each for _, likely in attempts for each in likely if isinstance(each, str)))
        outcomes: list[object] = []
        commits = {}
        for number, (decide, likely) in enumerate(attempts):
            try:
                outcomes.append(decide(tx := ahead.part(likely)))
            except RedisError:
                raise
            except Exception as error:
                require_ready(self.redis, self.stamp)
                outcomes.append(error)
            else:
                if commands := tx.commands():
                    commits[number] = tx.fingerprints(), commands
        done = dict(zip(commits, self.commit(list(commits.values())), strict=True)) if commits else {}
        return [outcome if done.get(number, True) else CONFLICT for number, outcome in enumerate(outcomes)]

    def commit(self, commits: Sequence[tuple[dict[str, str], list[list[str]]]]) -> list[bool]:
        """Runs each list of commands in one step, unless a key no longer has its fingerprint."""
        done = self.run_script(scripts.COMMIT, [], self.stamp, uuid.uuid4().hex, *map(to_json, commits))
        return [bool(each) for each in done]

    def claim_due(self, queue: str, now: float, until: float, most: int) -> list[Work]:
        names = self.run_script(scripts.CLAIM, [keys.due(queue)], now, until, most)
        return [Work.named(queue, name.decode()) for name in names]

    def demote(self, queue: str, to: str, due_by: float) -> None:
        self.run_script(scripts.DEMOTE, [keys.due(queue), keys.due(to)], due_by)

    def extend_claim(self, work: Work, until: float) -> None:
        self.redis.zadd(keys.due(work.queue), {work.name: until}, xx=True)

    def make_all_due(self, now: float) -> None:
        """Makes all work due now. Each job then works out afresh when it is due."""
        for queue in QUEUES:
            self.run_script(scripts.BRING_FORWARD, [keys.due(queue)], now)

    def is_due(self, work: Work) -> bool:
        return self.redis.zscore(keys.due(work.queue), work.name) is not None

    def earliest_due(self, queue: str) -> float | None:
        first = cast(list[tuple[bytes, float]], self.redis.zrange(keys.due(queue), 0, 0, withscores=True))
        return first[0][1] if first else None

    def queues_due(self, now: float) -> list[str]:
        """Returns the queues that have work due. An idle pool asks little else, so it is one call."""
        counts = self.run_script(scripts.COUNT_DUE, [keys.due(queue) for queue in QUEUES], now)
        return [queue for queue, count in zip(QUEUES, counts, strict=True) if count]

    def failures(self, work: Work) -> int:
        return int(self.redis.hget(keys.FAILURES, work.name) or 0)

    def count_failure(self, work: Work) -> None:
        self.run_script(scripts.COUNT_FAILURE, [keys.due(work.queue), keys.FAILURES], work.name)

    def clear_failures(self, work: Work) -> None:
        self.redis.hdel(keys.FAILURES, work.name)

    def count_fallbacks(self, more: int) -> None:
        self.redis.incrby(keys.FALLBACKS, more)

    def fallbacks(self) -> int:
        """How often `medium` has moved for `hard`."""
        return int(self.redis.get(keys.FALLBACKS) or 0)

    def count_stale(self) -> int:
        return self.redis.hlen(keys.STALE)

    def park(self, operation: str, update: str) -> None:
        self.redis.hset(keys.INBOX, operation, update)

    def unpark(self, operation: str) -> None:
        self.redis.hdel(keys.INBOX, operation)

    def parked(self) -> list[bytes]:
        return cast(list[bytes], self.redis.hvals(keys.INBOX))

    def uptime(self) -> Uptime:
        return self.begin().uptime()

    def stored_uptime(self) -> Uptime:
        return Uptime.read(cast(bytes | None, self.redis.get(keys.UPTIME)))

    def set_uptime(self, uptime: Uptime) -> None:
        self.redis.set(keys.UPTIME, uptime.written())

    def carry_uptime_on(self, uptime: Uptime, to_disk: bool) -> bool:
        """Replaces the uptime. Returns False, and writes nothing, if the record is gone, as after a restore."""
        if to_disk:
            return bool(self.redis.set(keys.UPTIME, uptime.written(), xx=True))
        return bool(self.run_script(scripts.REPLACE_UNSAVED, [keys.UPTIME], uptime.written()))

    def hold_lease(self, holder: str, seconds: float = LEASE_SECONDS, taking_from: str = "") -> bool:
        return bool(self.run_script(scripts.HOLD_LEASE, [keys.LEASE], holder, round(seconds * 1000), taking_from))

    def release_lease(self, holder: str) -> None:
        self.run_script(scripts.RELEASE_LEASE, [keys.LEASE], holder)

    def beat(self, name: str, seconds: float = BEAT_SECONDS) -> None:
        """Says that a process is alive, for the next `seconds`."""
        now = self.now()
        self.run_script(scripts.BEAT, [keys.BEATS], name, now + seconds, now)

    def beats(self) -> list[str]:
        return self.begin().beats()

"""The one way to Redis. Synchronous, as RQ needs; the bot calls it in threads."""

import random
import time
from collections.abc import Callable
from typing import Self, TypeVar, cast

from pydantic_core import to_json
from redis import BlockingConnectionPool, Redis

from engine.store import keys, scripts
from engine.store.effects import ScreenId, Work
from engine.store.transaction import Transaction
from engine.tables.contact import Contact

T = TypeVar("T")

BEAT_SECONDS = 15


class NewerFormat(Exception):
    """The data was written by a later release."""


class Store:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self._commit = redis.register_script(scripts.COMMIT)
        self._claim = redis.register_script(scripts.CLAIM)
        self._count_failure = redis.register_script(scripts.COUNT_FAILURE)
        self._hold_lease = redis.register_script(scripts.HOLD_LEASE)
        self._release_lease = redis.register_script(scripts.RELEASE_LEASE)

    @classmethod
    def connect(cls, url: str) -> Self:
        # A pool made from a URL never retries by itself, which could apply a write twice.
        return cls(Redis.from_pool(BlockingConnectionPool.from_url(url, max_connections=32)))

    def check_format(self) -> None:
        """Stamps an empty store with today's format, and refuses one that this release cannot read."""
        found = cast(bytes | None, self.redis.get(keys.FORMAT))
        if found is None:
            self.redis.set(keys.FORMAT, keys.FORMAT_VERSION, nx=True)
        elif not found.isdigit() or int(found) > keys.FORMAT_VERSION:
            raise NewerFormat(
                f"The data is in format {found.decode(errors='replace')}, and this release reads up to "
                f"{keys.FORMAT_VERSION}: upgrade Igroteka. Nothing was changed."
            )

    def begin(self) -> Transaction:
        """A transaction for reading; nothing commits it."""
        return Transaction(self.redis, time.time())

    def transact(self, decide: Callable[[Transaction], T]) -> T:
        """Runs `decide` and commits what it wrote, again from the start if what it read has changed."""
        conflicts = 0
        while True:
            tx = self.begin()
            result = decide(tx)
            commands = tx.commands()
            if not commands or self._commit(args=[to_json(tx.fingerprints()), to_json(commands)]):
                return result
            conflicts += 1
            if conflicts > 2:
                time.sleep(random.uniform(0, min(0.05, 0.001 * conflicts)))

    def claim_due(self, queue: str, now: float, until: float, most: int) -> list[Work]:
        names = self._claim(keys=[keys.due(queue)], args=[now, until, most])
        return [Work.named(queue, name.decode()) for name in names]

    def extend_claim(self, work: Work, until: float) -> None:
        self.redis.zadd(keys.due(work.queue), {work.name: until}, xx=True)

    def is_due(self, work: Work) -> bool:
        return self.redis.zscore(keys.due(work.queue), work.name) is not None

    def earliest_due(self, queue: str) -> float | None:
        first = cast(list[tuple[bytes, float]], self.redis.zrange(keys.due(queue), 0, 0, withscores=True))
        return first[0][1] if first else None

    def failures(self, work: Work) -> int:
        return int(self.redis.hget(keys.FAILURES, work.name) or 0)

    def count_failure(self, work: Work) -> None:
        self._count_failure(keys=[keys.due(work.queue), keys.FAILURES], args=[work.name])

    def clear_failures(self, work: Work) -> None:
        self.redis.hdel(keys.FAILURES, work.name)

    def stale_screens(self) -> dict[ScreenId, int]:
        marks = cast(dict[bytes, bytes], self.redis.hgetall(keys.STALE))
        return {ScreenId.named(name.decode()): int(weight) for name, weight in marks.items()}

    def stale_weight(self, screen: ScreenId) -> int:
        return int(self.redis.hget(keys.STALE, screen.name) or 0)

    def count_stale(self) -> int:
        return self.redis.hlen(keys.STALE)

    def count_tables(self) -> int:
        return self.redis.scard(keys.TABLES)

    def park(self, operation: str, update: str) -> None:
        self.redis.hset(keys.INBOX, operation, update)

    def unpark(self, operation: str) -> None:
        self.redis.hdel(keys.INBOX, operation)

    def parked(self) -> list[bytes]:
        return cast(list[bytes], self.redis.hvals(keys.INBOX))

    def contact(self) -> Contact:
        raw = cast(bytes | None, self.redis.get(keys.CONTACT))
        return Contact(*map(float, raw.split())) if raw else Contact(0, 0)

    def set_contact(self, contact: Contact, unbroken: bool = False) -> bool:
        """An `unbroken` time is not carried on if its record is gone, as after a restore. Says if it was written."""
        return bool(self.redis.set(keys.CONTACT, " ".join(map(str, contact)), xx=unbroken))

    def hold_lease(self, holder: str, seconds: float) -> bool:
        return bool(self._hold_lease(keys=[keys.LEASE], args=[holder, round(seconds * 1000)]))

    def release_lease(self, holder: str) -> None:
        self._release_lease(keys=[keys.LEASE], args=[holder])

    def beat(self, name: str, seconds: float = BEAT_SECONDS) -> None:
        """Says that a process is alive, for the next `seconds`."""
        now = time.time()
        with self.redis.pipeline() as pipeline:
            pipeline.zadd(keys.BEATS, {name: now + seconds})
            pipeline.zremrangebyscore(keys.BEATS, 0, now)
            pipeline.execute()

    def beats(self) -> list[str]:
        alive = cast(list[bytes], self.redis.zrangebyscore(keys.BEATS, time.time(), "+inf"))
        return [name.decode() for name in alive]

"""The real Redis behind a line that can fail, with expiry on the simulated clock.

Redis would expire a key by real time, which barely moves here. So every expiry that a commit sets is noted, and the
key is deleted once the simulated clock has passed it, before any later command can see it.
"""

import heapq
from itertools import compress

from redis import ConnectionError, ConnectionPool, OutOfMemoryError, Redis

from engine.store.redis_store import Store

_UNITS = {"EX": 1, "PX": 0.001}


class Expiry:
    def __init__(self, url, clock):
        self._redis, self._clock = Redis.from_url(url), clock
        self._at, self._soonest = {}, []

    def note(self, commands):
        for verb, key, *rest in commands:
            if verb == "SET" and rest[1:2] and rest[1] in _UNITS:
                self._at[key] = self._clock.now() + int(rest[2]) * _UNITS[rest[1]]
                heapq.heappush(self._soonest, (self._at[key], key))
            elif verb == "DEL" or (verb == "SET" and "KEEPTTL" not in rest[1:]):
                self._at.pop(key, None)

    def enforce(self):
        now, expired = self._clock.now(), []
        while self._soonest and self._soonest[0][0] <= now:
            at, key = heapq.heappop(self._soonest)
            if self._at.get(key) == at:
                expired.append(key)
                del self._at[key]
        if expired:
            self._redis.delete(*expired)

    def close(self):
        self._redis.close()


class Line:
    """What can go wrong between the product and Redis."""

    def __init__(self):
        self.away = self.full = False
        self.before_commit = lambda: None  # may change what the commit has read
        self.loses_reply = lambda: False


class _Client(Redis):
    def execute_command(self, *words, **options):
        if self.line.away:
            raise ConnectionError("Redis is away")
        if self.line.full and words[0] in ("SET", "HSET", "EVALSHA"):
            raise OutOfMemoryError("Redis is full")
        self.expiry.enforce()
        return super().execute_command(*words, **options)


class SimulatedStore(Store):
    def __init__(self, url, clock, expiry, line, listeners):
        """Each of `listeners` gets the commands of every commit."""
        client = _Client.from_pool(ConnectionPool.from_url(url))
        client.line, client.expiry = line, expiry
        super().__init__(client, clock)
        self._expiry, self._line, self._listeners = expiry, line, listeners

    def commit(self, commits):
        self._line.before_commit()
        done = super().commit(commits)
        for _, commands in compress(commits, done):
            self._expiry.note(commands)
            for listener in self._listeners:
                listener(commands)
        if self._line.loses_reply():
            raise ConnectionError("The reply was lost")
        return done

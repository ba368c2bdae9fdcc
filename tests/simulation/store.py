"""The real Redis behind a line that can fail."""

from itertools import compress

from redis import ConnectionError, OutOfMemoryError

from engine.store.redis_store import Store
from engine.store.service import ServiceStore
from tests.simulation.redis_client import RepeatableRedis


class Line:
    """What can go wrong between the product and Redis."""

    def __init__(self):
        self.away = self.full = False
        self.before_commit = lambda: None  # may change what the commit has read
        self.loses_reply = lambda: False


class _Client(RepeatableRedis):
    def execute_command(self, *words, **options):
        if self.line.away:
            raise ConnectionError("Redis is away")
        if self.line.full and words[0] in ("SET", "HSET", "EVALSHA"):
            raise OutOfMemoryError("Redis is full")
        return super().execute_command(*words, **options)


def connect(url, line):
    client = _Client.at(url)
    client.line = line
    return client


class _Overheard:
    def __init__(self, client, clock, listeners, **options):
        """Each of `listeners` gets the commands of every commit."""
        super().__init__(client, clock, **options)
        self._line, self._listeners = client.line, listeners

    def commit(self, commits):
        self._line.before_commit()
        done = super().commit(commits)
        for _, commands in compress(commits, done):
            for listener in self._listeners:
                listener(commands)
        if self._line.loses_reply():
            raise ConnectionError("The reply was lost")
        return done


class OnlookersStore(_Overheard, Store):
    pass


class ProcessStore(_Overheard, ServiceStore):
    pass

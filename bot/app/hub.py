"""Keeps pages current: each is read again when any process has committed a document that it was read from."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Hashable, Iterable
from functools import partial
from itertools import islice
from typing import Any, Generic, TypeVar, cast

from redis import RedisError

from bot.async_store import AsyncStore
from engine.store import Transaction, keys
from engine.store.transaction import D

log = logging.getLogger(__name__)

T = TypeVar("T")
ChangeFeed = Callable[[], AsyncIterator[list[str]]]  # subscribes to the keys that commits write

_AT_ONCE = 150  # pages, which take some 15 ms. No move is made meanwhile
_GATHERING_SECONDS = 0.005  # a commit's news and its own page's wish to see it then make one read
_RECONNECT_SECONDS = 0.5


class Reading(Transaction):
    """One moment of the store, for many watches. It is never committed, and notes which documents are asked for."""

    def __init__(self, fetched: Transaction) -> None:
        super().__init__(fetched.redis, fetched.now)
        self._raw = fetched._raw
        self.asked: set[str] = set()
        self._made: dict[Hashable, Any] = {}

    def get(self, model: type[D], document_id: str | int) -> D | None:
        self.asked.add(key := keys.document(model.kind, document_id))
        return cast("D | None", self._documents[key]) if key in self._documents else super().get(model, document_id)

    def once(self, name: Hashable, make: Callable[[], T]) -> T:
        """Shares work between the watches. `make` must get no document, as only the first watch would follow it."""
        if name not in self._made:
            self._made[name] = make()
        return cast(T, self._made[name])


class Watch(Generic[T]):
    """Something that is read whenever it may have changed. `deliver` gets it, or None if it cannot be read."""

    def __init__(self, read: Callable[[Reading], T], deliver: Callable[[T | None], None], likely: list[str]) -> None:
        """`likely` are keys that its first read will ask for."""
        self.read, self.deliver, self.likely = read, deliver, likely
        self.keys: frozenset[str] = frozenset()


class Hub(Generic[T]):
    def __init__(self, store: AsyncStore, feed: ChangeFeed) -> None:
        self._store, self._feed = store, feed
        self._watches: set[Watch[T]] = set()
        self._by_key: defaultdict[str, dict[Watch[T], None]] = defaultdict(dict)
        self._stale: dict[Watch[T], list[asyncio.Future[None]]] = {}  # with whoever waits for each
        self._changed_meanwhile: set[str] | None = None
        self._woken = asyncio.Event()

    async def run(self) -> None:
        await asyncio.gather(self._listen(), self._keep_reading())

    async def refresh(self, watch: Watch[T]) -> None:
        """Keeps a watch current from now on, and returns once it has been read afresh and delivered."""
        self._watches.add(watch)
        self._mark([watch])
        self._stale[watch].append(done := asyncio.get_running_loop().create_future())
        await done

    def drop(self, watch: Watch[T]) -> None:
        self._watches.discard(watch)
        self._index(watch, frozenset())

    def _mark(self, watches: Iterable[Watch[T]]) -> None:
        for watch in watches:
            self._stale.setdefault(watch, [])
            self._woken.set()

    async def _listen(self) -> None:
        while True:
            try:
                is_first = True
                async for changed in self._feed():
                    # What was published before we listened is lost.
                    self._mark(self._watches if is_first else ())
                    is_first = False
                    for key in changed:
                        self._mark(self._by_key.get(key, ()))
                    if self._changed_meanwhile is not None:
                        self._changed_meanwhile.update(changed)
            except (RedisError, OSError):
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _keep_reading(self) -> None:
        while await self._woken.wait():
            await asyncio.sleep(_GATHERING_SECONDS)
            self._woken.clear()
            while batch := {watch: self._stale.pop(watch) for watch in list(islice(self._stale, _AT_ONCE))}:
                await self._read([watch for watch in batch if watch in self._watches])
                for done in (each for waiting in batch.values() for each in waiting if not each.done()):
                    done.set_result(None)

    async def _read(self, watches: list[Watch[T]]) -> None:
        changed: set[str] = set()
        self._changed_meanwhile = changed
        likely = {key for watch in watches for key in watch.keys or watch.likely}
        found = await self._store.transact(partial(_read_all, watches=watches), [keys.FORMAT, keys.UPTIME, *likely])
        self._changed_meanwhile = None
        for watch, (value, read) in zip(watches, found, strict=True):
            if watch in self._watches:
                if read != watch.keys:
                    # A document that it had not read before may have changed unnoticed.
                    self._mark([watch] if changed & (read - watch.keys) else [])
                    self._index(watch, read)
                watch.deliver(value)

    def _index(self, watch: Watch[T], read: frozenset[str]) -> None:
        for key in watch.keys - read:
            del self._by_key[key][watch]
            if not self._by_key[key]:
                del self._by_key[key]
        for key in read - watch.keys:
            self._by_key[key][watch] = None
        watch.keys = read


def _read_all(tx: Transaction, watches: list[Watch[T]]) -> list[tuple[T | None, frozenset[str]]]:
    if tx.raw(keys.FORMAT) not in keys.READY:
        return [(None, frozenset())] * len(watches)
    reading = Reading(tx)
    found: list[tuple[T | None, frozenset[str]]] = []
    for watch in watches:
        reading.asked, value = set(), None
        try:
            value = watch.read(reading)
        except RedisError:
            raise
        except Exception:
            log.exception("A page could not be drawn")
        found.append((value, frozenset(reading.asked)))
    return found

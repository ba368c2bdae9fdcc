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

_AT_ONCE = 100  # pages. No move is made while they are read
_NEWS_SECONDS = 0.005  # a commit's news and its own page's wish to see it then make one read
_RECONNECT_SECONDS = 0.5


class SharedRead(Transaction):
    """One read of the store for many subscriptions. It notes which documents are asked for, and is never committed."""

    def __init__(self, fetched: Transaction) -> None:
        super().__init__(fetched.redis, fetched.now)
        self._raw = fetched._raw
        self.asked: set[str] = set()
        self._made: dict[Hashable, Any] = {}

    def get(self, model: type[D], document_id: str | int) -> D | None:
        self.asked.add(key := keys.document(model.kind, document_id))
        return cast("D | None", self._documents[key]) if key in self._documents else super().get(model, document_id)

    def once(self, name: Hashable, make: Callable[[], T]) -> T:
        """Returns `make()`, called once for each name. It must get no document, which only one caller would follow."""
        if name not in self._made:
            self._made[name] = make()
        return cast(T, self._made[name])


class Subscription(Generic[T]):
    """Calls `read` whenever its documents change, and hands `deliver` the outcome, or None if the read has failed."""

    def __init__(self, read: Callable[[SharedRead], T], deliver: Callable[[T | None], None], likely: list[str]) -> None:
        """`likely` are keys that its first read will ask for."""
        self.read, self.deliver, self.likely = read, deliver, likely
        self.keys: frozenset[str] = frozenset()


class Hub(Generic[T]):
    """Listens to the commits of all processes, and reads the subscriptions that they concern, in batches."""

    def __init__(self, store: AsyncStore, feed: ChangeFeed) -> None:
        self._store, self._feed = store, feed
        self._subscriptions: set[Subscription[T]] = set()
        self._by_key: defaultdict[str, dict[Subscription[T], None]] = defaultdict(dict)
        self._stale: dict[Subscription[T], list[asyncio.Future[None]]] = {}  # with whoever waits for each
        self._changed_meanwhile: set[str] | None = None
        self._woken = asyncio.Event()

    async def run(self) -> None:
        await asyncio.gather(self._listen(), self._keep_reading())

    async def refresh(self, subscription: Subscription[T]) -> None:
        """Keeps a subscription current from now on, and returns once it has been read afresh and delivered."""
        self._subscriptions.add(subscription)
        loop = asyncio.get_running_loop()
        self._stale.setdefault(subscription, []).append(done := loop.create_future())
        loop.call_later(_NEWS_SECONDS, self._wake_if_stale)
        await done

    def drop(self, subscription: Subscription[T]) -> None:
        self._subscriptions.discard(subscription)
        self._index(subscription, frozenset())
        _wake(self._stale.pop(subscription, []))

    def _mark(self, subscriptions: Iterable[Subscription[T]]) -> None:
        for subscription in subscriptions:
            self._stale.setdefault(subscription, [])
            self._woken.set()

    def _wake_if_stale(self) -> None:
        if self._stale:
            self._woken.set()

    async def _listen(self) -> None:
        while True:
            try:
                is_first = True
                async for changed in self._feed():
                    # What was published before we listened is lost.
                    self._mark(self._subscriptions if is_first else ())
                    is_first = False
                    for key in changed:
                        self._mark(self._by_key.get(key, ()))
                    if self._changed_meanwhile is not None:
                        self._changed_meanwhile.update(changed)
            except Exception as error:
                if not isinstance(error, RedisError | OSError):
                    log.exception("The news of commits has failed")
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _keep_reading(self) -> None:
        while await self._woken.wait():
            async with self._store.turn:
                await asyncio.sleep(0)  # so that whoever has just committed can join this read
                batch = {each: self._stale.pop(each) for each in list(islice(self._stale, _AT_ONCE))}
                if not self._stale:
                    self._woken.clear()
                try:
                    await self._read(list(batch))
                except Exception:
                    log.exception("Pages could not be read")
                    for subscription in batch.keys() & self._subscriptions:
                        subscription.deliver(None)
                _wake(each for waiting in batch.values() for each in waiting)

    async def _read(self, subscriptions: list[Subscription[T]]) -> None:
        changed: set[str] = set()
        self._changed_meanwhile = changed
        likely = {key for subscription in subscriptions for key in subscription.keys or subscription.likely}
        read_all = partial(_read_all, subscriptions=subscriptions)
        try:
            found = await self._store.read(read_all, [keys.FORMAT, keys.UPTIME, *likely])
        finally:
            self._changed_meanwhile = None
        for subscription, (value, read) in zip(subscriptions, found, strict=True):
            if subscription in self._subscriptions:
                if read != subscription.keys:
                    # A document that it had not read before may have changed unnoticed.
                    self._mark([subscription] if changed & (read - subscription.keys) else [])
                    self._index(subscription, read)
                subscription.deliver(value)

    def _index(self, subscription: Subscription[T], read: frozenset[str]) -> None:
        for key in subscription.keys - read:
            del self._by_key[key][subscription]
            if not self._by_key[key]:
                del self._by_key[key]
        for key in read - subscription.keys:
            self._by_key[key][subscription] = None
        subscription.keys = read


def _wake(waiting: Iterable[asyncio.Future[None]]) -> None:
    for each in waiting:
        if not each.done():
            each.set_result(None)


def _read_all(tx: Transaction, subscriptions: list[Subscription[T]]) -> list[tuple[T | None, frozenset[str]]]:
    if tx.raw(keys.FORMAT) not in keys.READY:
        return [(None, frozenset())] * len(subscriptions)
    shared = SharedRead(tx)
    found: list[tuple[T | None, frozenset[str]]] = []
    for subscription in subscriptions:
        shared.asked, value = set(), None
        try:
            value = subscription.read(shared)
        except RedisError:
            raise
        except Exception:
            log.exception("A page could not be drawn")
        found.append((value, frozenset(shared.asked)))
    return found

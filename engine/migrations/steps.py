"""Runs the migration from format 1 or 2: a few steps, each made of small commits that are safe to repeat.

The first commit stamps the store `keys.MIGRATING`, which shuts out every release and all other commits, and the last
stamps it with today's format. The store notes which steps are done, so after a kill the next start goes on from there.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from typing import NamedTuple, cast

from pydantic_core import from_json, to_json
from redis import Redis, RedisError, ResponseError

from engine.document import Document
from engine.features import features
from engine.migrations import follow_ups, format_1
from engine.migrations.format_1 import Json
from engine.migrations.format_2 import TO_FORMAT_3, screen_name
from engine.people.last_seen import note_seen
from engine.people.model import Chat, User
from engine.store import BATCH, LIVE, SLOW, ScreenId, Store, Transaction, Work, in_background, keys
from engine.store.contents import is_data, scan
from engine.store.lineage import FIRST_ID
from engine.tables import Table

log = logging.getLogger(__name__)

KEYS_AT_ONCE = 200
_REPORT_SECONDS = 5
_STEPS_DONE = f"{keys.PREFIX}migration:steps-done"
_OPEN_ALERTS = keys.document("now", "alerts")  # the one document among the transient keys
_OLD_UPTIME = f"{keys.TRANSIENT_PREFIX}contact"
_OLD_INDEX = tuple(f"{keys.PREFIX}{name}" for name in ("mentions:", "indexed", "unindexed"))


class Step(NamedTuple):
    name: str
    items: Callable[[Redis], Iterable[str]]
    change: Callable[[Transaction, list[str]], None]
    skip: Callable[[Transaction, list[str]], None] = lambda tx, damaged: None  # for an item on which `change` fails


def has_old_data(redis: Redis) -> bool:
    """Whether a store of an earlier format holds anything that somebody would miss."""
    return any(is_data(key.encode()) and not key.startswith(_OLD_INDEX) for key in _all_keys(redis))


def stamp_if_old(redis: Redis) -> None:
    """Stamps old data that has no stamp. Earlier releases wrote on without one if Redis was emptied under them."""
    person = None if redis.exists(keys.FORMAT) else next(redis.scan_iter(keys.document(User.kind, "*"), 1000), None)
    if person and b'"version":%d' % keys.FORMAT_VERSION not in cast(bytes, redis.get(person) or b""):
        redis.set(keys.FORMAT, 2, nx=True)


def migrate(store: Store, check: Callable[[], None] = lambda: None) -> None:
    """Converts a store of format 1 or 2, or resumes doing so. A store that is being restored keeps that stamp.

    `check` is called before each commit, and may stop the migration by raising `RedisError`.
    """
    redis, is_restore = store.redis, store.stamp == keys.RESTORING
    if not is_restore:
        if (found := cast(bytes, redis.get(keys.FORMAT) or b"").decode()) in ("1", "2"):
            Store(redis, store.clock, found).transact(_begin)
        store = Store(redis, store.clock, keys.MIGRATING)
    for number in range(int(redis.get(_STEPS_DONE) or 0), len(_STEPS)):
        _run(store, number, check)

    def finish(tx: Transaction) -> None:
        tx.clear_due(Work(BATCH, "index", ""))
        tx.command("DEL", _STEPS_DONE, follow_ups.BATCHES_DONE)
        tx.command("SET", keys.FORMAT, keys.RESTORING if is_restore else keys.FORMAT_VERSION)

    store.transact(finish)


def _begin(tx: Transaction) -> None:
    tx.command("HSETNX", keys.ABOUT, "store_id", FIRST_ID)
    tx.command("SET", keys.FORMAT, keys.MIGRATING)


def _run(store: Store, number: int, check: Callable[[], None]) -> None:
    step = _STEPS[number]

    def commit(change: Callable[[Transaction], None]) -> None:
        def decide(tx: Transaction) -> None:
            # A process that has fallen behind must not undo a later step.
            if int(tx.raw(_STEPS_DONE) or 0) != number:
                raise ResponseError("another process is upgrading the data")
            change(tx)

        check()
        store.transact(decide)

    def apply(batch: list[str]) -> None:
        try:
            commit(lambda tx: step.change(tx, batch))
        except RedisError:
            raise
        except Exception as error:
            if len(batch) > 1:
                for item in batch:
                    apply([item])
            else:
                damage = {"key": batch[0], "error": type(error).__name__}
                log.warning("A document cannot be read, and is left as it is", extra=damage)
                commit(lambda tx: step.skip(tx, batch))

    report = partial(log.info, "The data is being upgraded: step %d of %d, %s", number + 1, len(_STEPS), step.name)
    items, done, report_at = iter(step.items(store.redis)), 0, 0.0
    while batch := list(islice(items, KEYS_AT_ONCE)):
        if (now := store.clock.monotonic()) >= report_at:
            report(extra={"done": done})
            report_at = now + _REPORT_SECONDS
        apply(batch)
        done += len(batch)
    commit(lambda tx: tx.command("SET", _STEPS_DONE, number + 1))


def _all_keys(redis: Redis) -> Iterator[str]:
    return (key.decode(errors="replace") for page in scan(redis) for key in page)


def _change_keys(tx: Transaction, batch: list[str]) -> None:
    """Drops the index of mentions, which may be partial, renames the uptime, and takes expiry over from Redis."""
    reads = tx.redis.pipeline(transaction=False)
    for key in batch:
        reads.pexpiretime(key)
    for key, expires_at in zip(batch, reads.execute(), strict=True):
        if key.startswith(_OLD_INDEX):
            tx.command("UNLINK", key)
        elif key == _OLD_UPTIME and tx.raw(key):
            tx.command("RENAME", key, keys.UPTIME)
        elif expires_at > 0 and keys.is_durable(key.encode()):
            tx.command("ZADD", keys.EXPIRING, expires_at, key)
            tx.command("PERSIST", key)


def _document_keys(redis: Redis) -> Iterator[str]:
    kept = (key for key in _all_keys(redis) if keys.is_durable(key.encode()) or key == _OPEN_ALERTS)
    return (key for key in kept if key.split(":")[1] in TO_FORMAT_3)


def _change_documents(tx: Transaction, batch: list[str]) -> None:
    tx.fetch(*batch)
    for key, expires_at in zip(batch, tx.redis.zmscore(keys.EXPIRING, batch), strict=True):
        kind, raw = key.split(":")[1], tx.raw(key)
        if raw is None or (old := from_json(raw)).get("version") == keys.FORMAT_VERSION:
            continue
        if "version" not in old:
            old = format_1.to_format_2(kind, old)
        follow_ups.note(tx, kind, old)
        new_keys = {_write(tx, *each) for each in TO_FORMAT_3[kind](old).items()}
        if expires_at:
            for new_key in new_keys - {key}:
                tx.command("ZADD", keys.EXPIRING, expires_at, new_key)
        if key not in new_keys:
            tx.command("DEL", key)
            tx.command("ZREM", keys.EXPIRING, key)


def _write(tx: Transaction, kind: str, document: Json) -> str:
    """Stores a document of today's format, enters it in the indexes, and returns its key."""
    key, raw = keys.document(kind, document["id"]), to_json(document | {"version": keys.FORMAT_VERSION})
    if model := stored_models().get(kind):
        tx.put(loaded := model.model_validate_json(raw))
        if isinstance(loaded, User | Chat):
            note_seen(tx, loaded, at=0)
    else:  # the owners' alerts, whose model is the bot's
        tx.command("SET", key, raw.decode())
    return key


@cache
def stored_models() -> dict[str, type[Document]]:
    """Returns today's models by kind."""
    features()
    found = Document.__subclasses__()
    for model in found:
        found += model.__subclasses__()
    return {model.kind: model for model in found if hasattr(model, "kind")}


def _follow_ups(redis: Redis) -> Iterator[str]:
    return follow_ups.waiting(redis, KEYS_AT_ONCE)


def _live_work(redis: Redis) -> Iterator[str]:
    return (name.decode() for name, _ in redis.zscan_iter(keys.due(LIVE)))


def _requeue(tx: Transaction, batch: list[str]) -> None:
    """Moves slow work out of the live queue, where formats 1 and 2 kept it."""
    tx.fetch(*(keys.PREFIX + name for name in batch if name.startswith("table:")))
    for name, at in zip(batch, tx.redis.zmscore(keys.due(LIVE), batch), strict=True):
        work = Work.named(LIVE, name)
        table = tx.get(Table, work.ref) if work.kind == "table" else None
        is_slow = work.kind in ("league", "agenda") or (table is not None and table.timing.slow)
        if work.kind == "settle":
            tx.clear_due(work)
        elif at is not None:
            with in_background():
                tx.set_due(work._replace(queue=SLOW) if is_slow else work, at)


def _stale_spectators(redis: Redis) -> Iterator[str]:
    return (name.decode() for name, _ in redis.hscan_iter(keys.STALE) if b"|watch|" in name)


def _rename_stale(tx: Transaction, batch: list[str]) -> None:
    for name in batch:
        tx.command("HDEL", keys.STALE, name)
        tx.mark_stale(ScreenId.named(screen_name(name)))


def _parked(redis: Redis) -> Iterator[str]:
    return (operation.decode() for operation, _ in redis.hscan_iter(keys.INBOX))


def _change_parked(tx: Transaction, batch: list[str]) -> None:
    for operation, raw in zip(batch, tx.redis.hmget(keys.INBOX, batch), strict=True):
        if raw and "operation" in (parked := from_json(raw)):
            tx.command("HSET", keys.INBOX, operation, to_json(format_1.parked_update(parked, tx.now)).decode())


_STEPS = (
    Step("keys", _all_keys, _change_keys),
    Step("documents", _document_keys, _change_documents),
    Step("histories, archives and screens", _follow_ups, follow_ups.carry_out, skip=follow_ups.strike_off),
    Step("due work", _live_work, _requeue),
    Step("stale screens", _stale_spectators, _rename_stale),
    Step("parked updates", _parked, _change_parked),
)

"""One load-decide-commit step, over any number of documents."""

import hashlib
import random
from collections.abc import Iterable
from typing import TypeVar, cast

from redis import Redis

from engine.document import Document
from engine.store import keys
from engine.store.effects import MOST_COSMETIC_WEIGHT, URGENT_WEIGHT, Notice, ScreenId, Work

D = TypeVar("D", bound=Document)


class Transaction:
    """Remembers what it reads and gathers what it would write. The commit fails if anything read has changed."""

    def __init__(self, redis: Redis, now: float) -> None:
        self.redis = redis  # for reads that need not hold until the commit
        self.now = now
        self._raw: dict[str, bytes | None] = {}
        self._documents: dict[str, Document | None] = {}
        self._writes: dict[str, list[str]] = {}
        self._commands: list[list[str]] = []
        self._stale: dict[str, int] = {}

    def fetch(self, *wanted: str) -> None:
        """Reads several keys in one round trip, ahead of `get`."""
        if missing := [key for key in wanted if key not in self._raw]:
            self._raw.update(zip(missing, cast(list[bytes | None], self.redis.mget(missing)), strict=True))

    def get(self, model: type[D], document_id: str | int) -> D | None:
        """The same object each time it is asked for. Changes to it are saved by `put`."""
        key = keys.document(model.kind, document_id)
        if key not in self._documents:
            self.fetch(key)
            raw = self._raw[key]
            self._documents[key] = None if raw is None else model.model_validate_json(raw)
        return cast(D | None, self._documents[key])

    def get_all(self, model: type[D], document_ids: Iterable[str | int]) -> list[D]:
        """Those of the documents that exist."""
        wanted = list(document_ids)
        self.fetch(*(keys.document(model.kind, each) for each in wanted))
        return [found for each in wanted if (found := self.get(model, each)) is not None]

    def put(self, document: Document, ttl: float | None = None) -> None:
        """Saves a document as it is now. Without `ttl` it keeps the expiry it had."""
        key = keys.document(document.kind, document.id)
        self._documents[key] = document
        earlier = self._writes.get(key, [])
        expiry = ["PX", str(max(1, round(ttl * 1000)))] if ttl is not None else earlier[3:] or ["KEEPTTL"]
        self._writes[key] = ["SET", key, document.model_dump_json(), *expiry]

    def delete(self, model: type[Document], document_id: str | int) -> None:
        key = keys.document(model.kind, document_id)
        self._documents[key] = None
        self._writes[key] = ["DEL", key]

    def command(self, *words: str | float) -> None:
        """Any other Redis write, such as to an index. For use inside `engine.store`, which owns the keys."""
        self._commands.append([str(word) for word in words])

    def set_due(self, work: Work, at: float) -> None:
        self.command("ZADD", keys.due(work.queue), at, work.name)

    def clear_due(self, work: Work) -> None:
        self.command("ZREM", keys.due(work.queue), work.name)
        self.command("HDEL", keys.FAILURES, work.name)

    def mark_stale(self, screen: ScreenId, urgent: bool = True) -> None:
        weight = URGENT_WEIGHT * urgent + random.randint(1, MOST_COSMETIC_WEIGHT)
        self._stale[screen.name] = max(weight, self._stale.get(screen.name, 0))

    def mark_current(self, screen: ScreenId, weight: int) -> None:
        """Clears a screen's marks, unless more have come since they weighed `weight`."""
        self.command("HDELIFEQ", keys.STALE, screen.name, weight)

    def notify(self, notice: Notice, ttl: float = 600) -> None:
        self.put(notice.model_copy(update={"made_at": self.now}), ttl)
        self.mark_stale(ScreenId(notice.chat_id, "notice", notice.id))

    def receipt(self, operation: str) -> bytes | None:
        """What `leave_receipt` stored, if this operation has been applied."""
        key = keys.receipt(operation)
        self.fetch(key)
        return self._raw[key]

    def leave_receipt(self, operation: str, answer: str, ttl: int) -> None:
        self.command("SET", keys.receipt(operation), answer, "EX", ttl)

    def forget_writes(self) -> None:
        """Back to what was read, as after a refusal."""
        self._documents.clear()
        self._writes.clear()
        self._commands.clear()
        self._stale.clear()

    def fingerprints(self) -> dict[str, str]:
        return {
            key: "" if raw is None else hashlib.sha1(raw, usedforsecurity=False).hexdigest()
            for key, raw in self._raw.items()
        }

    def commands(self) -> list[list[str]]:
        commands = [*self._writes.values(), *self._commands]
        commands += (["HINCRBY", keys.STALE, name, str(weight)] for name, weight in self._stale.items())
        if self._stale:
            marks = "\n".join(f"{weight} {name}" for name, weight in self._stale.items())
            commands.append(["PUBLISH", keys.STALE_CHANNEL, marks])
        return commands

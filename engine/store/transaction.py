"""One load-decide-commit step, over any number of documents."""

import hashlib
import math
from collections.abc import Iterable
from typing import TypeVar, cast

from redis import Redis

from engine.document import Document
from engine.store import keys
from engine.store.effects import QUEUES, Notice, Posted, ScreenId, Work
from engine.store.priority import new_weight, place
from engine.uptime import GAP_SECONDS, Uptime

D = TypeVar("D", bound=Document)
FOR_GOOD = math.inf


def mentioned_in(document: Document | None) -> set[int]:
    return {each for each in document.mentions() if each is not None and each > 0} if document else set()


class Transaction:
    """Remembers what it reads and gathers what it would write. The commit fails if anything read has changed."""

    def __init__(self, redis: Redis, now: float) -> None:
        self.redis = redis  # for reads that need not hold until the commit
        self.now = now
        self._raw: dict[str, bytes | None] = {}
        self._documents: dict[str, Document | None] = {}
        self._writes: dict[str, list[str]] = {}
        self._unannounced: set[str] = set()
        self._mentioned: dict[str, set[int]] = {}  # by each document as it was read or last written
        self._index: dict[tuple[int, str], bool] = {}  # whether to enter a key in a person's mentions, or take it out
        self._commands: list[list[str]] = []
        self._stale: dict[str, int] = {}
        self._marks: dict[ScreenId, int] = {}

    def fetch(self, *wanted: str) -> None:
        """Reads several keys in one round trip, ahead of `get`."""
        if missing := [key for key in wanted if key not in self._raw]:
            self._raw.update(zip(missing, cast("list[bytes | None]", self.redis.mget(missing)), strict=True))

    def fetch_marks(self, *screens: ScreenId) -> None:
        weights = self.redis.hmget(keys.STALE, [screen.name for screen in screens]) if screens else []
        self._marks.update((screen, int(weight or 0)) for screen, weight in zip(screens, weights, strict=True))

    def marks(self, screen: ScreenId) -> int:
        """The weight of a screen's marks. Ask before reading what it shows, or a change in between could be missed."""
        if screen not in self._marks:
            self.fetch_marks(screen)
        return self._marks[screen]

    def apart(self) -> "Transaction":
        """Returns a new transaction, for reading what this one's commit must not depend on."""
        return Transaction(self.redis, self.now)

    def part(self, fetched: Iterable[str | ScreenId]) -> "Transaction":
        """A new transaction that starts with some of what this one has fetched."""
        part = self.apart()
        part._raw, part._marks = {key: self._raw[key] for key in fetched if isinstance(key, str)}, self._marks
        return part

    def get(self, model: type[D], document_id: str | int) -> D | None:
        """Returns the document, as the same object each time. Changes to it are saved only by `put`."""
        key = keys.document(model.kind, document_id)
        if key not in self._documents:
            self.fetch(key)
            raw = self._raw[key]
            self._documents[key] = None if raw is None else model.model_validate_json(raw)
            self._mentioned[key] = mentioned_in(self._documents[key])
        return cast("D | None", self._documents[key])

    def get_all(self, model: type[D], document_ids: Iterable[str | int]) -> list[D]:
        """Returns those of the documents that exist, read in one round trip."""
        wanted = list(document_ids)
        self.fetch(*(keys.document(model.kind, each) for each in wanted))
        return [found for each in wanted if (found := self.get(model, each)) is not None]

    def raw(self, key: str) -> bytes | None:
        self.fetch(key)
        return self._raw[key]

    def ids_mentioning(self, model: type[Document], user_id: int) -> list[str]:
        """The ids of the documents of one kind that mention a person. Some may have expired or been deleted."""
        if (index := keys.mentions(user_id)) not in self._raw:
            self._raw[index] = b"\n".join(cast(list[bytes], self.redis.zrange(index, 0, -1)))
        prefix, listed = keys.document(model.kind, ""), (self._raw[index] or b"").decode().split("\n")
        listed += (key for (person, key), mentioned in self._index.items() if mentioned and person == user_id)
        return [key.removeprefix(prefix) for key in dict.fromkeys(listed) if key.startswith(prefix)]

    def mentioning(self, model: type[D], user_id: int) -> list[D]:
        """The documents of one kind that mention a person, wherever they are."""
        return [each for each in self.get_all(model, self.ids_mentioning(model, user_id)) if user_id in each.mentions()]

    def put(self, document: Document, ttl: float | None = None) -> None:
        """Saves a document as it is now. Without `ttl` it keeps the expiry it had."""
        key = keys.document(document.kind, document.id)
        self._documents[key] = document
        self._writes[key] = ["SET", key, document.model_dump_json()]
        if ttl is not None:
            self.expire(key, ttl)
        self._note_mentions(key, mentioned_in(document), afresh=ttl is not None)

    def keep_quiet_about(self, document: Document) -> None:
        """Leaves a document out of the commit's news, so that no page is read again for it."""
        self._unannounced.add(keys.document(document.kind, document.id))

    def delete(self, model: type[Document], document_id: str | int) -> None:
        if model.mentions is not Document.mentions:
            self.get(model, document_id)
        key = keys.document(model.kind, document_id)
        self._documents[key] = None
        self._writes[key] = ["DEL", key]
        self.expire(key, FOR_GOOD)
        self._note_mentions(key, set())

    def expire(self, key: str, ttl: float) -> None:
        """Has the key deleted after `ttl` of the service's time. Redis's own expiry would follow a wrong clock."""
        if ttl == FOR_GOOD:
            self.command("ZREM", keys.EXPIRING, key)
        else:
            self.command("ZADD", keys.EXPIRING, round((self.now + ttl) * 1000), key)

    def index(self, user_id: int, key: str, mentioned: bool) -> None:
        """Enters a key in a person's index of mentions, or takes it out. `put` and `delete` do that by themselves."""
        self._index[user_id, key] = mentioned

    def _note_mentions(self, key: str, people: set[int], afresh: bool = False) -> None:
        """Updates the index for those whom the document has begun or ceased to mention, or with `afresh` for all."""
        before, self._mentioned[key] = self._mentioned.get(key, set()), people
        for user_id in people | before if afresh else people ^ before:
            self.index(user_id, key, user_id in people)

    def command(self, *words: str | float) -> None:
        """Adds any other Redis write to the commit, such as one to an index."""
        self._commands.append([str(word) for word in words])

    def set_due(self, work: Work, at: float) -> None:
        """Schedules the work, in place of any earlier time. `place` may put it in another queue than its own."""
        queue, at = place(work, at, self.now)
        self._unqueue(work, (each for each in QUEUES if each != queue))
        self.command("ZADD", keys.due(queue), at, work.name)

    def clear_due(self, work: Work) -> None:
        self._unqueue(work, QUEUES)
        self.command("HDEL", keys.FAILURES, work.name)

    def _unqueue(self, work: Work, queues: Iterable[str]) -> None:
        for queue in queues:
            self.command("ZREM", keys.due(queue), work.name)

    def mark_stale(self, screen: ScreenId, urgent: bool = True) -> None:
        self._stale[screen.name] = max(new_weight(urgent), self._stale.get(screen.name, 0))

    def mark_current(self, screen: ScreenId, weight: int) -> None:
        """Clears a screen's marks, unless more have come since they weighed `weight`."""
        self.command("HDELIFEQ", keys.STALE, screen.name, weight)

    def notify(self, notice: Notice, ttl: float = 600) -> None:
        self.put(notice.model_copy(update={"made_at": self.now}), ttl)
        self.mark_stale(ScreenId(notice.chat_id, "notice", notice.id))

    def take_down(self, screen: ScreenId) -> None:
        """Has a screen's message deleted, if it has one."""
        if posted := self.get(Posted, screen.name):
            self.mark_stale(posted.deletion)
            self.delete(Posted, posted.id)

    def uptime(self) -> Uptime:
        """Returns the bot's uptime, on which the commit does not depend. A record from the future counts as a gap."""
        stored = Uptime.read(self._raw.get(keys.UPTIME) or cast(bytes | None, self.redis.get(keys.UPTIME)))
        return stored.after_step(self.now) if stored.last > self.now + GAP_SECONDS else stored

    def beats(self) -> list[str]:
        """The processes that are alive. The commit does not depend on it."""
        return [name.decode() for name in cast(list[bytes], self.redis.zrangebyscore(keys.BEATS, self.now, "+inf"))]

    def receipt(self, operation: str) -> bytes | None:
        """What `leave_receipt` stored, if this operation has been applied."""
        return self.raw(keys.receipt(operation))

    def leave_receipt(self, operation: str, answer: str, ttl: int) -> None:
        self.command("SET", keys.receipt(operation), answer)
        self.expire(keys.receipt(operation), ttl)

    def forget_writes(self) -> None:
        """Discards all that has been written, as after a refusal. What has been read still counts."""
        self._documents.clear()
        self._writes.clear()
        self._unannounced.clear()
        self._mentioned.clear()
        self._index.clear()
        self._commands.clear()
        self._stale.clear()

    def fingerprints(self) -> dict[str, str]:
        return {
            key: "" if raw is None else hashlib.sha1(raw, usedforsecurity=False).hexdigest()
            for key, raw in self._raw.items()
        }

    def commands(self) -> list[list[str]]:
        commands = [*self._writes.values(), *self._commands]
        for (user_id, key), mentioned in self._index.items():
            commands.append(["INDEX" if mentioned else "UNINDEX", keys.mentions(user_id), key, str(self.now * 1000)])
        commands += (["HINCRBY", keys.STALE, name, str(weight)] for name, weight in self._stale.items())
        if news := [key for key in self._writes if key not in self._unannounced]:
            commands.append(["PUBLISH", keys.CHANGE_CHANNEL, "\n".join(news)])
        if self._stale:
            marks = "\n".join(f"{weight} {name}" for name, weight in self._stale.items())
            commands.append(["PUBLISH", keys.STALE_CHANNEL, marks])
        return commands

"""Which store this is, and how far it has come. Every commit counts itself, and a backup takes the count along.

Comparing two lineages tells a loss, which backup may be replaced, and whether a restored game can have gone further.
"""

import json
import uuid
from collections.abc import Mapping
from typing import NamedTuple, Self

from redis import Redis

from engine.store import keys

FIRST_ID = "first"  # of every store that began in format 1 or 2, which had no ids and counted no commits


class Lineage(NamedTuple):
    store_id: str  # a new one whenever the data goes back, by a loss or by a restore
    commits: int = 0
    generation: int = 0  # raised by each restore and each `accept-loss`
    forks: Mapping[str, int] = {}  # the stores that it was restored from, each with the commits that it took over

    @classmethod
    def of(cls, about: Mapping[bytes, bytes], default_id: str = FIRST_ID) -> Self:
        store_id = about.get(b"store_id", b"").decode(errors="replace") or default_id
        commits, generation = (int(about.get(name, 0)) for name in (b"commits", b"generation"))
        return cls(store_id, commits, generation, json.loads(about.get(b"forks", b"{}")))

    def follows(self, earlier: "Lineage") -> bool:
        """Whether this state descends from `earlier`, so that a backup of `earlier` holds nothing that was lost."""
        if earlier.store_id == self.store_id:
            return earlier.commits <= self.commits
        return 0 < earlier.commits <= self.forks.get(earlier.store_id, 0)

    def is_kin_of(self, other: "Lineage") -> bool:
        """Whether `other` is this store, or one that it was restored from, at any moment."""
        return other.store_id in (self.store_id, *self.forks)

    def has_lost(self, known: "Lineage") -> bool:
        """Whether data has been lost since `known`. One torn commit is no loss, and nor is a later generation."""
        return self.generation <= known.generation and not self._replace(commits=self.commits + 1).follows(known)


def lineage_of(redis: Redis) -> Lineage | None:
    """Returns the store's lineage, or None during a restore. The id is empty until the first commit."""
    at_once = redis.pipeline()
    at_once.get(keys.FORMAT)
    at_once.hgetall(keys.ABOUT)
    stamp, about = at_once.execute()
    return None if stamp == keys.RESTORING.encode() else Lineage.of(about, FIRST_ID if stamp else "")


def take_new_id(redis: Redis, restored: Lineage | None = None) -> None:
    """Gives a store that has gone back a new id, so that its commits and backups never pass for the lost ones."""
    forks = {**restored.forks, restored.store_id: restored.commits} if restored else {}
    redis.hset(keys.ABOUT, mapping={"store_id": uuid.uuid4().hex, "forks": json.dumps(forks)})


def begin_generation(redis: Redis, *past: Lineage | None) -> None:
    """Raises the generation above all of `past`, to record that the operator has chosen this data."""
    latest = max((each.generation for each in past if each), default=0)
    redis.hset(keys.ABOUT, "generation", str(latest + 1))

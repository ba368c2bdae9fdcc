"""Which store this is, and how far it has come. Every commit counts itself, and a backup takes the count along."""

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
    generation: int = 0  # raised whenever an operator has chosen that
    forks: Mapping[str, int] = {}  # the stores that it was restored from, each with the commits that it took over

    @classmethod
    def of(cls, about: Mapping[bytes, bytes], default_id: str = FIRST_ID) -> Self:
        store_id = about.get(b"store_id", b"").decode(errors="replace") or default_id
        commits, generation = (int(about.get(name, 0)) for name in (b"commits", b"generation"))
        return cls(store_id, commits, generation, json.loads(about.get(b"forks", b"{}")))

    def follows(self, earlier: "Lineage") -> bool:
        """Whether it has come out of that, so that a copy of that holds nothing which was lost on the way."""
        if earlier.store_id == self.store_id:
            return earlier.commits <= self.commits
        return 0 < earlier.commits <= self.forks.get(earlier.store_id, 0)

    def is_kin_of(self, other: "Lineage") -> bool:
        """Whether that is this store, or one that it was restored from, at whatever moment."""
        return other.store_id in (self.store_id, *self.forks)

    def has_lost(self, known: "Lineage") -> bool:
        """A last commit that a crash has torn is no loss, and nor is what an operator has chosen since."""
        return self.generation <= known.generation and not self._replace(commits=self.commits + 1).follows(known)


def lineage_of(redis: Redis) -> Lineage | None:
    """None during a restore. The id is empty until the first commit."""
    at_once = redis.pipeline()
    at_once.get(keys.FORMAT)
    at_once.hgetall(keys.ABOUT)
    stamp, about = at_once.execute()
    return None if stamp == keys.RESTORING.encode() else Lineage.of(about, FIRST_ID if stamp else "")


def take_new_id(redis: Redis, restored: Lineage | None = None) -> None:
    """So that its commits never catch up with those that it lacks, nor its backups replace those that hold them."""
    forks = {**restored.forks, restored.store_id: restored.commits} if restored else {}
    redis.hset(keys.ABOUT, mapping={"store_id": uuid.uuid4().hex, "forks": json.dumps(forks)})


def begin_generation(redis: Redis, *past: Lineage | None) -> None:
    """Says that the store is as the operator wants it, whatever it has been."""
    latest = max((each.generation for each in past if each), default=0)
    redis.hset(keys.ABOUT, "generation", str(latest + 1))

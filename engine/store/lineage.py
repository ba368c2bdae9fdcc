"""Which store this is, and how far it has come. Every commit counts itself, and a backup takes the count along."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from redis import Redis

from engine.store import keys

FIRST_ID = "first"  # of every store that began in format 1 or 2, which had no ids


class Lineage(NamedTuple):
    store_id: str
    commits: int = 0
    generation: int = 0  # raised whenever an operator chooses to go on from other data, as by a restore

    @classmethod
    def of(cls, about: Mapping[bytes, bytes], default_id: str = FIRST_ID) -> Self:
        store_id = about.get(b"store_id", b"").decode(errors="replace") or default_id
        return cls(store_id, int(about.get(b"commits", 0)), int(about.get(b"generation", 0)))

    def follows(self, earlier: "Lineage") -> bool:
        """Whether it is the same store at that moment or later, or since restored on purpose."""
        progress = (self.generation, self.commits) >= (earlier.generation, earlier.commits)
        return self.store_id == earlier.store_id and progress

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


def begin_generation(redis: Redis, *past: Lineage | None) -> None:
    """Says that the store is as the operator wants it, whatever it has been."""
    latest = max((each.generation for each in past if each), default=0)
    redis.hset(keys.ABOUT, "generation", str(latest + 1))

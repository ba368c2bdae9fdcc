"""A person's search for a game with a stranger, and the people whom they will not meet."""

from typing import ClassVar, Literal

from engine.clock import DAY_SECONDS
from engine.document import Document
from engine.tables import Origin, Policy, Timing

GATHER_SECONDS = 3  # so that people who come together give each other a choice
OFFER_SECONDS = 30  # then computers are offered
CONFIRM_SECONDS = 60
MOST_AVOIDED = 500

Pace = Literal["quick", "slow"]
PATIENCE_SECONDS: dict[Pace, int] = {"quick": 600, "slow": 3 * DAY_SECONDS}
Outcome = Literal["found", "cancelled", "expired", "computers"]


class Pairing(Origin):
    """A table of people whose searches have found each other."""

    policy: ClassVar[Policy] = Policy(hints=False, needs_result=True, anonymous=True, ready_check=True)

    kind: str = "strangers"


class Search(Document):
    """A person's search for a game. They have one at a time, stored under their id."""

    kind: ClassVar[str] = "search"

    id: int
    game: str
    pace: Pace
    timing: Timing  # of the table, so that workers need no settings
    rating: int
    since: float = 0
    offers_computers: bool = False
    outcome: Outcome | None = None
    table_id: str | None = None

    @property
    def stamp(self) -> int:
        """A number that tells this search from the same person's earlier ones."""
        return round(self.since * 1000)


class Avoidance(Document):
    """The people whom a person will not meet. Each of two has the other here, whichever of them refused."""

    kind: ClassVar[str] = "avoidance"

    id: int
    others: list[int] = []

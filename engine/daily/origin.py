"""What a table knows of the daily deal that it plays."""

from typing import ClassVar

from pydantic import BaseModel

from engine.clock import end_of
from engine.games import Refusal
from engine.tables.origin import Origin, Policy


class Outcome(BaseModel):
    """How a try that was played to the end went. `costs` and `facts` are as in `Score`."""

    place: int
    seats: int
    costs: tuple[int, ...]
    facts: dict[str, int]

    @property
    def order(self) -> tuple[int, ...]:
        """The key by which outcomes are ranked. The lowest is the best."""
        return self.place, *self.costs


class DailyDeal(Origin):
    """A table of the daily deal. All fields but `day` are set as the game ends."""

    policy: ClassVar[Policy] = Policy(rated=False, hints=False, stopping=False, replacing=False, rematch=False)

    kind: str = "daily"
    day: int
    outcome: Outcome | None = None
    rank: tuple[int, int] | None = None  # among how many, at that moment; None once the day is over
    streak: int = 0
    rewound: bool = False  # and so not ranked

    def is_secret(self, now: float) -> bool:
        """Whether others can still play these cards."""
        return now < end_of(self.day)

    def require_public(self, now: float) -> None:
        if self.is_secret(now):
            raise Refusal("daily-secret", hours=int((end_of(self.day) - now) // 3600) + 1)

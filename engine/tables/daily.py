"""What a table knows of the daily deal that it plays. A day is numbered from 1970, and ends at midnight UTC."""

from pydantic import BaseModel

from engine.games import Refusal

DAY_SECONDS = 24 * 3600


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


def end_of(day: int) -> float:
    return (day + 1) * DAY_SECONDS


class Outcome(BaseModel):
    """How a try that was played to the end went. `costs` and `facts` are as in `Score`."""

    place: int
    seats: int
    costs: tuple[int, ...]
    facts: dict[str, int]

    @property
    def order(self) -> tuple[int, ...]:
        """The lowest is the best."""
        return self.place, *self.costs


class Daily(BaseModel):
    """All but `day` are set as the game ends."""

    day: int
    outcome: Outcome | None = None
    rank: tuple[int, int] | None = None  # among how many, at that moment; None once the day is over
    streak: int = 0
    rewound: bool = False  # and so not ranked

    def is_secret(self, now: float) -> bool:
        """Others can still play these cards."""
        return now < end_of(self.day)

    def require_public(self, now: float) -> None:
        if self.is_secret(now):
            raise Refusal("daily-secret", hours=int((end_of(self.day) - now) // 3600) + 1)

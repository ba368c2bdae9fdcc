"""The totals of a recurring tournament."""

from typing import ClassVar

from pydantic import BaseModel

from engine.competitions.model import Competition
from engine.document import Document

_DIGITS = 6  # so that sums of thirds still tie


class SeasonRow(BaseModel):
    name: str
    events: int = 0
    titles: int = 0
    points: float = 0

    @property
    def merit(self) -> tuple[float, int]:
        return round(self.points, _DIGITS), self.titles


def season_ref(season_id: str, number: int) -> str:
    """Names one season of a schedule, whether it is running or closed."""
    return f"{season_id}-{number}"


class Season(Document):
    """One season's totals. The running one is stored under its plan's `season_id`, a closed one under its `ref`."""

    kind: ClassVar[str] = "season"

    id: str
    chat_id: int
    game: str
    name: str = ""  # of its last event
    number: int = 1
    closed_at: float | None = None
    events: int = 0
    ended_early: int = 0  # of those events
    without_medals: int = 0  # of those that ended early
    rows: dict[int, SeasonRow] = {}  # by user id, or a negative number for someone who has been forgotten

    @property
    def ref(self) -> str:
        return season_ref(self.id, self.number) if self.closed_at is None else self.id

    def close(self, now: float) -> "Season":
        """Returns a closed copy of this season, and empties this one to be the next."""
        closed = self.model_copy(update={"id": self.ref, "closed_at": now})
        self.number, self.events, self.rows = self.number + 1, 0, {}
        self.ended_early = self.without_medals = 0
        return closed

    def forget(self, user_id: int) -> None:
        """Removes a person's row. A closed season keeps it without the name, or its champion could change."""
        if (row := self.rows.pop(user_id, None)) and self.closed_at is not None:
            self.rows[min([0, *self.rows]) - 1] = row.model_copy(update={"name": ""})

    def add(self, past: Competition) -> None:
        """Counts an event that has a result, for the people in it."""
        self.events += 1
        self.ended_early += past.cut_short
        self.without_medals += past.cut_short and not past.is_played_enough
        self.name, past.season_number = past.plan.name, self.number
        for standing in past.standings():
            entrant = past.entrants[standing.player]
            if entrant.user_id is not None:
                row = self.rows.setdefault(entrant.user_id, SeasonRow(name=entrant.name))
                row.name = entrant.name
                row.events += 1
                row.titles += standing.medal == 1
                row.points += 0 if entrant.interfered else float(standing.points)

    @property
    def leaders(self) -> list[int]:
        """Who is champion once it is closed. That takes points, and an event that was played far enough for medals."""
        firsts = [user_id for place, user_id, row in self.ranked() if place == 1 and row.points]
        return firsts if self.events > self.without_medals else []

    def ranked(self) -> list[tuple[int, int, SeasonRow]]:
        """Returns each row as (place, user id, row), ranked by points and then by titles."""
        rows = sorted(self.rows.items(), key=lambda each: each[1].merit, reverse=True)
        merits = [row.merit for _, row in rows]
        return [(merits.index(row.merit) + 1, user_id, row) for user_id, row in rows]

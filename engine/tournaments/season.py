"""The totals of a recurring tournament."""

from typing import ClassVar

from pydantic import BaseModel

from engine.document import Document
from engine.tournaments.event import Event

_DIGITS = 6  # so that sums of thirds still tie


class SeasonRow(BaseModel):
    name: str
    events: int = 0
    titles: int = 0
    points: float = 0

    @property
    def merit(self) -> tuple[float, int]:
        return round(self.points, _DIGITS), self.titles


class Season(Document):
    kind: ClassVar[str] = "season"

    id: str
    chat_id: int
    game: str
    events: int = 0
    rows: dict[int, SeasonRow] = {}  # by user id

    def add(self, event: Event) -> None:
        """Counts an event that was played to its end, for the people who have a place in it."""
        self.events += 1
        for standing in event.standings():
            entrant = event.entrants[standing.player]
            if entrant.user_id is not None and not standing.struck:
                row = self.rows.setdefault(entrant.user_id, SeasonRow(name=entrant.name))
                row.name = entrant.name
                row.events += 1
                row.titles += standing.place == 1
                row.points += float(standing.points)

    def ranked(self) -> list[tuple[int, SeasonRow]]:
        """Each row with its place: by points, then by titles."""
        rows = sorted(self.rows.values(), key=lambda row: row.merit, reverse=True)
        merits = [row.merit for row in rows]
        return [(merits.index(row.merit) + 1, row) for row in rows]

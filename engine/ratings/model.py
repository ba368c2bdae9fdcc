"""A person's record and rating."""

from collections.abc import Sequence
from typing import ClassVar

from openskill.models import BradleyTerryFull
from pydantic import BaseModel

from engine.document import Document
from engine.tables import Table, conduct

FIRST_RATING = 1000
MOST_HISTORY = 100
MOST_RECENT = 5
_POINTS_PER_MU = 20
# Plackett-Luce, the library's usual model, can give a worse place more than a shared better one.
_MODEL = BradleyTerryFull()


class Skill(BaseModel):
    """How well someone plays one game, judging by `rated` games."""

    rated: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The rating that is shown. It is from the mean alone, or a loss could raise it by lowering the uncertainty."""
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


class Record(Skill):
    """One person at one game, in all chats. `played`, `won` and `drawn` include games that were not rated."""

    played: int = 0
    won: int = 0
    drawn: int = 0
    history: list[int] = [FIRST_RATING]  # the latest ratings, oldest first


class RecentGame(BaseModel):
    """One line of /stats. It names no rival and no chat, so it can be shown anywhere."""

    game: str
    ended_at: float
    place: int
    players: int
    forfeited: bool
    drawn: bool = False
    friendly: bool = False
    change: int | None  # None for a game that was not rated


class Stats(Document):
    kind: ClassVar[str] = "stats"

    id: int
    records: dict[str, Record] = {}  # by game
    recent: list[RecentGame] = []  # newest first


def record_game(table: Table, people: dict[int, Stats]) -> None:
    """Adds a result to the stats of the table's people, given by seat. A rated one moves their ratings."""
    final, forfeits = conduct.final_places(table), conduct.forfeits(table)
    assert final is not None and table.ended_at is not None
    records = {number: stats.records.setdefault(table.game, Record()) for number, stats in people.items()}
    rated = conduct.rated_seats(table)
    moved = rate([records[number] for number in rated], [final[number] for number in rated]) if rated else []
    changes = dict(zip(rated, moved, strict=True))
    for number, stats in people.items():
        record, change = records[number], changes.get(number)
        record.played += 1
        record.won += number in conduct.winners(table)
        record.drawn += conduct.is_draw(table)
        if change is not None:
            record.history = [*record.history, record.rating][-MOST_HISTORY:]
        table.seats[number].rating = None if change is None else (record.rating, change)
        latest = RecentGame(
            game=table.game,
            ended_at=table.ended_at,
            place=final[number],
            players=len(table.seats),
            forfeited=forfeits[number],
            drawn=conduct.is_draw(table),
            friendly=conduct.unrated_reason(table) == "friendly",
            change=change,
        )
        stats.recent = [latest, *stats.recent][:MOST_RECENT]


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[int]:
    """Applies one game, and returns how far each rating has moved."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    changes = []
    for skill, (rated,) in zip(skills, _MODEL.rate(teams, ranks=list(places)), strict=True):
        before = skill.rating
        skill.mu, skill.sigma = rated.mu, rated.sigma
        skill.rated += 1
        changes.append(skill.rating - before)
    return changes

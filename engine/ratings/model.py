"""A person's record and rating, and who is ranked in a group."""

from typing import ClassVar

from openskill.models import BradleyTerryFull
from pydantic import BaseModel

from engine.document import Document
from engine.tables import Table, conduct

FIRST_RATING = 1000
MOST_HISTORY = 100
MOST_RECENT = 5
MOST_RANKED = 200
_POINTS_PER_MU = 20
# Plackett-Luce, the library's usual model, can give a worse place more than a shared better one.
_MODEL = BradleyTerryFull()


class Record(BaseModel):
    """One person at one game. `played` and `won` include games against computers."""

    played: int = 0
    won: int = 0
    rated: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    history: list[int] = [FIRST_RATING]  # the latest ratings, oldest first

    @property
    def rating(self) -> int:
        """The rating that is shown. It is from the mean alone, or a loss could raise it by lowering the uncertainty."""
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


class RecentGame(BaseModel):
    """One line of /stats. It names no rival and no chat, so it can be shown anywhere."""

    game: str
    ended_at: float
    place: int
    players: int
    forfeited: bool
    change: int | None  # None for a game that was not rated


class Stats(Document):
    kind: ClassVar[str] = "stats"

    id: int
    records: dict[str, Record] = {}  # by game
    recent: list[RecentGame] = []  # newest first


class GroupRanking(Document):
    """Who has played a rated game in a group: by game, the latest last."""

    kind: ClassVar[str] = "ranking"

    id: int
    players: dict[str, list[int]] = {}

    def mentions(self) -> list[int]:
        return [user_id for ranked in self.players.values() for user_id in ranked]

    def add(self, game: str, user_ids: list[int]) -> None:
        others = [each for each in self.players.get(game, []) if each not in user_ids]
        self.players[game] = (others + user_ids)[-MOST_RANKED:]

    def remove(self, user_id: int) -> None:
        self.players = {game: [each for each in ids if each != user_id] for game, ids in self.players.items()}


def record_game(table: Table, people: dict[int, Stats]) -> None:
    """Adds a result to the stats of the table's people, given by seat. A rated one moves their ratings."""
    final, forfeits = conduct.final_places(table), conduct.forfeits(table)
    assert final is not None and table.ended_at is not None
    places = [final[number] for number in people]
    records = [stats.records.setdefault(table.game, Record()) for stats in people.values()]
    changes = _rate(records, places) if conduct.is_rated(table) else [None] * len(people)
    for (number, stats), record, place, change in zip(people.items(), records, places, changes, strict=True):
        record.played += 1
        record.won += number in conduct.winners(table)
        table.seats[number].rating = None if change is None else (record.rating, change)
        latest = RecentGame(
            game=table.game,
            ended_at=table.ended_at,
            place=place,
            players=len(table.seats),
            forfeited=forfeits[number],
            change=change,
        )
        stats.recent = [latest, *stats.recent][:MOST_RECENT]


def _rate(records: list[Record], places: list[int]) -> list[int]:
    """Returns how far each rating has moved."""
    teams = [[_MODEL.rating(record.mu, record.sigma)] for record in records]
    changes = []
    for record, (rated,) in zip(records, _MODEL.rate(teams, ranks=list(places)), strict=True):
        before = record.rating
        record.mu, record.sigma = rated.mu, rated.sigma
        record.rated += 1
        record.history = [*record.history, record.rating][-MOST_HISTORY:]
        changes.append(record.rating - before)
    return changes

"""A person's record against each level of computer, and the accuracy of their reviewed games. No I/O."""

from typing import ClassVar

from pydantic import BaseModel

from engine.document import Document
from engine.opponents import LEVELS
from engine.ratings.accuracy import Trend, accuracy, trend
from engine.tables import Origin, Table, conduct
from engine.tables.coach import Review
from engine.tables.model import LevelOffer

FIRST_OFFER_WINS = 3
MOST_REVIEWED = 20  # of one game's duels, and as many of its larger tables


class LevelRecord(BaseModel):
    """One person, alone at a table with computers of one level."""

    played: int = 0
    won: int = 0
    won_with_hints: int = 0  # among `won`
    unfinished: int = 0  # not among `played`. Without it, leaving every bad game would make a perfect record
    run: int = 0  # the latest wins in a row, without hints
    offer_at: int = FIRST_OFFER_WINS  # the run that brings the next offer. It doubles each time, so as not to nag


class ReviewedGame(BaseModel):
    table_id: str
    ended_at: float
    players: int
    rules: str
    rivals: str | None  # their level, if they were all computers of one
    accuracy: int


class GameProgress(BaseModel):
    """One person at one game. The coach judges duels by another method than larger tables, so they are kept apart."""

    levels: dict[str, LevelRecord] = {}
    duels: list[ReviewedGame] = []  # in the order played
    larger_tables: list[ReviewedGame] = []


class Progress(Document):
    """It names no rival and no chat, so it can be shown anywhere."""

    kind: ClassVar[str] = "progress"

    id: int
    games: dict[str, GameProgress] = {}

    def record_result(self, table: Table, number: int, level: str) -> LevelOffer | None:
        """Counts a game against a level. Returns the next level if this win has earned its offer."""
        record = self.games.setdefault(table.game, GameProgress()).levels.setdefault(level, LevelRecord())
        has_won = number in conduct.winners(table)
        record.played += table.places is not None
        record.unfinished += table.places is None
        record.won += has_won
        record.won_with_hints += has_won and table.hinted
        record.run = record.run + 1 if has_won and not table.hinted else 0
        if record.run < record.offer_at or level == LEVELS[-1]:
            return None
        record.offer_at *= 2
        return LevelOffer(level=LEVELS[LEVELS.index(level) + 1], wins=record.run)

    def record_review(self, table: Table, review: Review) -> bool:
        """Enters a game's accuracy once, however often and in whatever order games are reviewed. Says if it has."""
        if table.hinted or (score := accuracy(review.verdicts)) is None:
            return False
        assert table.ended_at is not None
        own = self.games.setdefault(table.game, GameProgress())
        games = own.duels if len(table.seats) == 2 else own.larger_tables
        if any(each.table_id == table.id for each in games):
            return False
        latest = ReviewedGame(
            table_id=table.id,
            ended_at=table.ended_at,
            players=len(table.seats),
            rules=table.rules,
            rivals=_rivals_level(table, review.seat),
            accuracy=score,
        )
        games[:] = sorted([*games, latest], key=lambda each: each.ended_at)[-MOST_REVIEWED:]
        return True


def level_faced(table: Table, number: int) -> str | None:
    """The level in whose record a seat's game counts, if any. A game that a feature has dealt counts in none."""
    if table.origin != Origin() or not (table.places or _was_given_up(table, number)):
        return None
    return _rivals_level(table, number)


def trend_of(games: list[ReviewedGame]) -> Trend | None:
    return trend([((each.players, each.rules, each.rivals), each.accuracy) for each in games])


def _rivals_level(table: Table, number: int) -> str | None:
    levels = {seat.level for other, seat in enumerate(table.seats) if other != number}
    return levels.pop() if len(levels) == 1 else None


def _was_given_up(table: Table, number: int) -> bool:
    """Whether a player has moved, and then left the game, stopped it or let it lapse."""
    is_own_stop = table.stopped_by is not None and table.stopped_by.user_id == table.seats[number].user_id
    is_own_doing = table.ending in ("deserted", "abandoned") or (table.ending == "stopped" and is_own_stop)
    return is_own_doing and any(mover == number for mover, _ in table.moves)

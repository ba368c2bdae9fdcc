"""A person's exercises, and when each is due. No I/O."""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import BaseModel

from engine.document import Document
from engine.tables.puzzles import Puzzle

SURE_COST = 8  # points of the chance of winning. `tests.benchmarks.sureness` shows how seldom the coach then errs
MOST_FROM_A_GAME = 2
MOST_EXERCISES = 20
_MOST_REMEMBERED = 100  # games


class Exercise(BaseModel):
    number: int
    due_day: int
    puzzle: Puzzle


class Practice(Document):
    """It names no rival, and needs no game to be kept."""

    kind: ClassVar[str] = "practice"

    id: int
    exercises: list[Exercise] = []  # the oldest first
    count: int = 0  # how many there have been
    games: list[str] = []  # the last ones gathered from, as a second review must not bring back what was solved

    def gather(self, table_id: str, puzzles: Iterable[Puzzle], today: int) -> bool:
        """Adds a game's clearest mistakes for tomorrow, and drops the oldest. Says whether it has added any."""
        sure = sorted((each for each in puzzles if each.cost >= SURE_COST), key=lambda each: -each.cost)
        if not sure or table_id in self.games:
            return False
        for puzzle in sure[:MOST_FROM_A_GAME]:
            self.count += 1
            self.exercises.append(Exercise(number=self.count, due_day=today + 1, puzzle=puzzle))
        self.exercises = self.exercises[-MOST_EXERCISES:]
        self.games = [*self.games, table_id][-_MOST_REMEMBERED:]
        return True

    def of_game(self, game: str) -> list[Exercise]:
        return [each for each in self.exercises if each.puzzle.game == game]

    def due(self, game: str, today: int) -> list[Exercise]:
        return [each for each in self.of_game(game) if each.due_day <= today]

    def note_try(self, exercise: Exercise, is_right: bool, today: int) -> None:
        """Only a day's first try counts. A right one solves the exercise, and any other puts it off until tomorrow."""
        if is_right and exercise.due_day <= today:
            self.exercises.remove(exercise)
        else:
            exercise.due_day = today + 1

"""A guided deal: fixed cards and rivals' moves, played out by the real rules on a table that is never stored."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.games import Game, View
from engine.tables import Fact, Seat, Table, gate
from engine.tables.lobby import COMPUTER_NAMES

SHORTCUT = "beside"  # in a step's `accepted`, this stands for `Lesson.shortcut`
OTHER_SHORTCUT = "quick"  # the prefix of any other shortcut that the learner taps
NO_MOVE = "touch"  # the prefix of a button that the panel would refuse


class LessonStep(NamedTuple):
    rivals: tuple[tuple[int, str], ...]  # the seats and moves that come before the learner's move
    accepted: tuple[str, ...]  # the learner's moves that advance the lesson


class Lesson(NamedTuple):
    start: Game
    learner: int
    players: int
    steps: tuple[LessonStep, ...]
    shortcut: str = ""
    facts: Callable[[View], dict[str, int]] = lambda cards: {}  # the values in the lesson's closing text

    def table_after(self, choices: Sequence[int], user_id: int, name: str) -> Table:
        """Plays the lesson so far. Each choice is an index into its step's `accepted`; the rules may refuse one."""
        seats = [Seat(name=rival, level="easy") for rival in COMPUTER_NAMES[: self.players - 1]]
        seats.insert(self.learner, Seat(name=name, user_id=user_id))
        table = Table(id="lesson", game=self.start.name, chat_id=user_id, seats=seats, changed_at=0)
        table.position = self.start
        for number, step in enumerate(self.steps[: len(choices) + 1]):
            for seat, move in step.rivals:
                gate.move(table, seat, move, now=0)
            if number < len(choices):
                self.make_move(table, step.accepted[choices[number]])
        return table

    def make_move(self, table: Table, move: str) -> list[Fact]:
        if move == SHORTCUT and self.shortcut:
            return gate.tap(table, table.chat_id, table.prompt.key, self.shortcut, now=0, shortcut=True)
        if (other := move.removeprefix(f"{OTHER_SHORTCUT} ")) != move:
            return gate.tap(table, table.chat_id, table.prompt.key, other, now=0, shortcut=True)
        return gate.move(table, self.learner, move, now=0)

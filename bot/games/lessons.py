"""A guided deal: fixed cards and rivals' moves, played out by the real rules on a table that is never stored."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.games import Game, View
from engine.tables import gate
from engine.tables.lobby import COMPUTER_NAMES
from engine.tables.model import Seat, Table

SHORTCUT = "beside"  # among a step's moves, this stands for the lesson's one shortcut
OTHER_SHORTCUT = "quick"  # stands before any other


class Step(NamedTuple):
    rivals: tuple[tuple[int, str], ...]  # their seats and moves, before the learner's
    accepted: tuple[str, ...]  # the learner's moves that the lesson goes on from


class Lesson(NamedTuple):
    start: Game
    learner: int
    players: int
    steps: tuple[Step, ...]
    shortcut: str = ""
    facts: Callable[[View], dict[str, int]] = lambda cards: {}  # for its last text

    def table_after(self, choices: Sequence[int], user_id: int, name: str) -> Table:
        """The table once the learner has made these of each step's accepted moves. The rules may refuse one."""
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

    def make_move(self, table: Table, move: str) -> None:
        if move == SHORTCUT and self.shortcut:
            gate.tap(table, table.chat_id, table.prompt.key, self.shortcut, now=0, shortcut=True)
        elif (other := move.removeprefix(f"{OTHER_SHORTCUT} ")) != move:
            gate.tap(table, table.chat_id, table.prompt.key, other, now=0, shortcut=True)
        else:
            gate.move(table, self.learner, move, now=0)

"""The coach at a table: who may have a hint, and the review of one seat's decisions in a finished game.

A hint is kept on the table, so it lapses by itself when the game moves on.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, NamedTuple

from pydantic import BaseModel

from engine.document import Document
from engine.games import GAMES, SPECS, Decision, Refusal, decision_for
from engine.opponents import Advice
from engine.tables.model import Hint, PastTable, Suggestion, Table
from engine.tables.puzzles import Puzzle, puzzle_of

MOST_JUDGED = 60  # a careless game can have hundreds of decisions
MOST_MISTAKES = 3
MOST_PUZZLES = 10


def allows_hints(table: Table) -> bool:
    return table.policy.hints and len(table.people) == 1


def current_hint(table: Table) -> Hint | None:
    hint = table.hint
    return hint if hint is not None and hint.step == len(table.moves) and table.ending is None else None


def ask_for_hint(table: Table, number: int, on_board: bool = False) -> bool:
    """Records a request for a hint. Returns False if the coach has answered, or is already thinking."""
    to_move = table.running.to_move
    if not allows_hints(table):
        raise Refusal("no-hints")
    if number not in to_move:
        raise Refusal("not-your-turn")
    on_board = on_board and bool(SPECS[table.game].board_buttons)
    if (hint := current_hint(table)) and not hint.failed and hint.on_board == on_board:
        return False
    table.hint = Hint(seat=number, step=len(table.moves), on_board=on_board)
    return True


def decision_to_advise(table: Table, hint: Hint) -> Decision:
    """The decision with only those moves that can be made on the screen where the hint was asked for."""
    decision, spec = decision_for(table.running, hint.seat), SPECS[table.game]
    if not hint.on_board:
        return decision
    possible = set()
    for action in spec.board_buttons:
        with suppress(Refusal):
            possible.add(spec.shortcut(table.running, hint.seat, action)[0])
    return replace(decision, legal=[move for move in decision.legal if move in possible])


class Choice(NamedTuple):
    """A move that the player made, with what they knew then."""

    step: int
    turn: int
    decision: Decision
    move: str


class Verdict(BaseModel):
    """The coach's opinion of one move. Chances are whole percentages, as an estimate deserves no more."""

    step: int
    suggestion: Suggestion
    best_chance: int
    played_chance: int
    sound: bool
    puzzle: Puzzle | None = None  # for the costliest mistakes

    @property
    def cost(self) -> int:
        return 0 if self.sound else self.best_chance - self.played_chance


class Review(Document):
    """The opinions of one seat's moves. It is stored, so that it survives a restart and is worked out once."""

    kind: ClassVar[str] = "review"

    id: str
    table_id: str
    seat: int
    verdicts: list[Verdict] = []  # in the order played
    done: bool = False
    to_chat: bool = True  # or else only the app has asked for it

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        costly = [verdict for verdict in self.verdicts if verdict.cost > 0]
        return sorted(costly, key=lambda verdict: -verdict.cost)[:MOST_MISTAKES]

    @property
    def puzzles(self) -> dict[int, Puzzle]:
        """By step, in the order played."""
        return {verdict.step: verdict.puzzle for verdict in self.verdicts if verdict.puzzle}

    @property
    def lacks_puzzles(self) -> bool:
        """Whether it was stored by a release that had none. It still serves the chat, but not a replay."""
        return any(each.cost > 0 for each in self.verdicts) and not self.puzzles

    def add(self, choice: Choice, advice: Advice, seats: int) -> None:
        """Judges the next move."""
        self.verdicts.append(verdict := judge(choice, advice))
        if verdict.cost > 0:
            verdict.puzzle = puzzle_of(choice.decision, seats, choice.turn, choice.move, advice)
        for lesser in sorted(self.verdicts, key=lambda each: -each.cost)[MOST_PUZZLES:]:
            lesser.puzzle = None


def review_id(table_id: str, seat: int) -> str:
    return f"{table_id}:{seat}"


def own_choices(table: PastTable, seat: int) -> Iterator[Choice]:
    """A seat's decisions in a game, without forced moves and those of a stand-in."""
    position = GAMES[table.game].deal(len(table.seats), table.seed, table.rules)
    by_stand_in = set(table.stand_in_moves)
    for step, (mover, move) in enumerate(table.moves):
        if mover == seat and step not in by_stand_in and len((decision := decision_for(position, seat)).legal) > 1:
            yield Choice(step, position.turn, decision, move)
        position = position.play(mover, move)


def suggestion_of(advice: Advice) -> Suggestion:
    return Suggestion(move=advice.best, reason=advice.reason, facts=advice.facts)


def judge(choice: Choice, advice: Advice) -> Verdict:
    return Verdict(
        step=choice.step,
        suggestion=suggestion_of(advice),
        best_chance=round(100 * advice.chances[advice.best]),
        played_chance=round(100 * advice.chances[choice.move]),
        sound=choice.move in advice.sound,
    )

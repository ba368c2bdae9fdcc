"""The coach's look back at one seat's decisions in a finished game."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from pydantic import BaseModel

from engine.document import Document
from engine.games import GAMES, Decision, decision_for
from engine.opponents import Advice
from engine.tables.model import PastTable, Suggestion

MOST_JUDGED = 60  # a careless game can have hundreds of decisions
MOST_MISTAKES = 3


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

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        costly = [verdict for verdict in self.verdicts if verdict.cost > 0]
        return sorted(costly, key=lambda verdict: -verdict.cost)[:MOST_MISTAKES]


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

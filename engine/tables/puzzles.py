"""A mistake, kept with the coach's judgement of every move, so that trying it again needs neither search nor game."""

from pydantic import BaseModel

from engine.games import Decision, Refusal, View
from engine.opponents import Advice
from engine.tables.model import Suggestion


class Puzzle(BaseModel):
    """It is made from one `Decision`, and so holds only what its seat saw then. Chances are whole percentages."""

    game: str
    rules: str
    seat: int
    seats: int
    turn: int
    view: View
    played: str
    chances: dict[str, int]  # after each legal move
    solutions: list[Suggestion]  # the moves that are no mistake, the coach's own first

    @property
    def best(self) -> Suggestion:
        return self.solutions[0]

    @property
    def cost(self) -> int:
        return self.chances[self.best.move] - self.chances[self.played]

    def solution(self, move: str) -> Suggestion | None:
        """Why a move is right, or None if it is wrong."""
        if move not in self.chances:
            raise Refusal("unknown-button")
        return next((each for each in self.solutions if each.move == move), None)


def puzzle_of(decision: Decision, seats: int, turn: int, played: str, advice: Advice) -> Puzzle:
    chances = {move: round(100 * advice.chances[move]) for move in decision.legal}
    solutions = [Suggestion(move=advice.best, reason=advice.reason, facts=advice.facts)]
    for move in decision.legal:
        # A review finds no fault with a move that costs under a point, so neither does a try.
        if move != advice.best and (move in advice.sound or chances[move] >= chances[advice.best]):
            reason, facts = advice.explain(move) if advice.explain else ("", {})
            solutions.append(Suggestion(move=move, reason=reason, facts=facts))
    return Puzzle(
        game=decision.game,
        rules=decision.rules,
        seat=decision.seat,
        seats=seats,
        turn=turn,
        view=decision.view,
        played=played,
        chances=chances,
        solutions=solutions,
    )

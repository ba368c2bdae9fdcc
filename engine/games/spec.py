"""What a table and a tournament need to know of a game, beyond its rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.games.protocol import Game, Refusal


class Prompt(NamedTuple):
    """What a position waits for. A new key restarts the clocks, voids older buttons and calls the players."""

    key: int  # grows as the game goes on
    seats: tuple[int, ...]
    sealed: bool  # the moves are made face down, and reach the rules together; otherwise one seat moves openly


class Score(NamedTuple):
    """How well a seat did, to rank people who took the same place in the daily deal."""

    costs: tuple[int, ...]  # the lowest are the best
    facts: dict[str, int]  # for the text `daily-score-<game>`


def _one_prompt_a_turn(position: Game) -> Prompt:
    return Prompt(position.turn, position.to_move, position.simultaneous)


def _no_shortcuts(position: Game, seat: int, action: str) -> list[str]:
    raise Refusal("unknown-button")


def _move_as_written(before: Any, move: str, after: Any, names: Sequence[str]) -> Iterator[str]:
    yield move


def _place_alone(view: Any, seat: int, turns: int) -> Score:
    return Score((), {})


@dataclass(frozen=True, slots=True)
class GameSpec:
    rules: type[Game]
    tournament_turn: float  # seconds for a turn
    tournament_cap: float  # seconds for a round
    league_turns: int = 30  # how long a league lasts, as a multiple of the time for one turn
    largest_duel_field: int = 0  # a tournament with no more players plays duels, unless its organiser says otherwise
    prompt: Callable[[Any], Prompt] = _one_prompt_a_turn
    # Turns a board's button, which is the same for everyone, into the moves that it means for this player.
    shortcut: Callable[[Any, int, str], list[str]] = _no_shortcuts
    board_buttons: tuple[str, ...] = ()  # the shortcuts that a board has, if it does not have every move
    # For `igroteka replay`, from the mover's views: the move in words, and then any lines on what followed from it.
    narrate: Callable[[Any, str, Any, Sequence[str]], Iterator[str]] = _move_as_written
    score: Callable[[Any, int, int], Score] = _place_alone  # from the last public view, a seat and its turns

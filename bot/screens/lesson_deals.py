"""The guided deals: fixed cards and rivals' moves, played out by the real rules on a table that is never stored."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games import Game, Geier, Jungo
from engine.tables import play
from engine.tables.jungo_quick import quick_play
from engine.tables.lobby import COMPUTER_NAMES
from engine.tables.model import Seat, Table

BESIDE = "beside"  # the panel's one tap that takes cards and puts them beside their matches


class Step(NamedTuple):
    rivals: tuple[tuple[int, str], ...]  # their seats and moves, before the learner's
    accepted: tuple[str, ...]  # the learner's moves that the lesson goes on from


class Deal(NamedTuple):
    start: Game
    learner: int
    players: int
    steps: tuple[Step, ...]


def _owl(*moves: str) -> tuple[tuple[int, str], ...]:
    return tuple((0, move) for move in moves)


def _round(owl: int, fox: int, accepted: Iterable[int]) -> Step:
    return Step(((1, f"bid {owl}"), (2, f"bid {fox}")), tuple(f"bid {card}" for card in accepted))


DEALS = {
    "jungo": Deal(
        Jungo(
            seed="",
            rules="basic",
            hands=(("2", "8", "8", "5", "5", "1", "6"), ("3", "7", "3", "5")),
            known=((), ()),
            deck=("3/4", "4", "1", "7", "2", "6"),
        ),
        learner=1,
        players=2,
        steps=(
            Step(_owl("play 0 1 2"), ("play 1 1 7",)),
            Step((), ("discard",)),
            Step(_owl("play 0 2 8", "discard"), ("draw",)),
            Step((), (BESIDE, "place 0", "place 1", "place 2")),
            Step(_owl("play 0 2 5"), ("play 0 3 3",)),
            Step((), (BESIDE,)),
            Step(_owl("draw", "place 2"), ("play 0 3 5",)),
        ),
    ),
    "geier": Deal(
        Geier(prizes=(8, -4, 10, 3, 6, 1, -1, 9, -2, 5, 2, -5, 7, -3, 4), face_down=(None,) * 3),
        learner=0,
        players=3,
        steps=(
            _round(10, 11, accepted=range(12, 16)),
            _round(2, 8, accepted=range(3, 7)),
            _round(15, 15, accepted=(1, 2)),
            _round(7, 7, accepted=(7,)),
            _round(5, 9, accepted=range(10, 16)),
        ),
    ),
}


def table_after(game: str, choices: Sequence[int], user_id: int, name: str) -> Table:
    """The table once the learner has made these of each step's accepted moves. The rules may refuse one."""
    deal = DEALS[game]
    seats = [Seat(name=rival, level="easy") for rival in COMPUTER_NAMES[: deal.players - 1]]
    seats.insert(deal.learner, Seat(name=name, user_id=user_id, panel=True))
    table = Table(id="lesson", game=game, chat_id=user_id, seats=seats, changed_at=0)
    table.position = deal.start
    for number, step in enumerate(deal.steps[: len(choices) + 1]):
        for seat, move in step.rivals:
            play.move(table, seat, move, now=0)
        if number < len(choices):
            make_move(table, step.accepted[choices[number]])
    return table


def make_move(table: Table, move: str) -> None:
    learner = DEALS[table.game].learner
    if move == BESIDE and table.game == "jungo":
        quick_play(table, learner, "take", now=0)
    else:
        play.move(table, learner, move, now=0)

"""Jungo's guided deal."""

from bot.games.lessons import SHORTCUT, Lesson, LessonStep
from engine.games import Jungo


def _owl(*moves: str) -> tuple[tuple[int, str], ...]:
    return tuple((0, move) for move in moves)


LESSON = Lesson(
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
        LessonStep(_owl("play 0 1 2"), ("play 1 1 7",)),
        LessonStep((), ("discard",)),
        LessonStep(_owl("play 0 2 8", "discard"), ("draw",)),
        LessonStep((), (SHORTCUT, "place 0", "place 1", "place 2")),
        LessonStep(_owl("play 0 2 5"), ("play 0 3 3",)),
        LessonStep((), (SHORTCUT,)),
        LessonStep(_owl("draw", "place 2"), ("play 0 3 5",)),
    ),
    shortcut="take",
)

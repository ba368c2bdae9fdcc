"""Geier's guided deal."""

from collections.abc import Iterable

from bot.games.lessons import Lesson, LessonStep
from engine.games import Geier


def _round(owl: int, fox: int, accepted: Iterable[int]) -> LessonStep:
    return LessonStep(((1, f"bid {owl}"), (2, f"bid {fox}")), tuple(f"bid {card}" for card in accepted))


LESSON = Lesson(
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
    facts=lambda cards: {"points": cards["scores"][0]},
)

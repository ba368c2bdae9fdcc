"""The data of practice's buttons, which only the app has."""

from typing import Literal

from bot.buttons import ButtonData, Number, Word


class ExerciseButton(ButtonData):
    """`words` are as in `TryButton`."""

    verb: Literal["practise"] = "practise"
    number: Number
    words: Word

"""The data of the buttons and deep links that only an arena has."""

from typing import Literal

from bot.buttons import ButtonData, Word


class ArenaButton(ButtonData):
    """Asks for a break, ends one, or leads a player to their table."""

    verb: Literal["abreak", "aback", "arena"]
    arena_id: Word

"""The data of the buttons of Find a game."""

from typing import Literal

from bot.buttons import ButtonData, GameName, Number, Word


class SearchButton(ButtonData):
    verb: Literal["search"] = "search"
    game: GameName
    pace: Literal["quick", "slow"]


class FindButton(ButtonData):
    verb: Literal["find"] = "find"


class EndSearchButton(ButtonData):
    verb: Literal["search-cancel", "search-computers"]
    stamp: Number


class AvoidButton(ButtonData):
    verb: Literal["ask-avoid", "avoid"]
    table_id: Word

"""The data of the buttons of /top."""

from typing import Annotated, Literal

from pydantic import Field

from bot.buttons import ButtonData, Word


class TopButton(ButtonData):
    verb: Literal["top"] = "top"
    game: Word  # anything but a game's name stands for all games
    page: Annotated[int, Field(ge=0, lt=1000)]

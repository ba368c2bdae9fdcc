"""The data of the buttons of /top."""

from typing import Annotated, Literal

from pydantic import Field

from bot.buttons import ButtonData, GameName


class TopButton(ButtonData):
    verb: Literal["top"] = "top"
    game: GameName | Literal["all"]
    page: Annotated[int, Field(ge=0, lt=1000)]

"""The data of the daily deal's buttons and deep links."""

from typing import Literal

from bot.buttons import ButtonData, GameName


class DailyButton(ButtonData):
    verb: Literal["daily"] = "daily"


class DealButton(ButtonData):
    verb: Literal["deal"] = "deal"
    game: GameName

"""The data of the buttons and deep links that only a league has."""

from typing import Literal

from bot.buttons import ButtonData, Word

LeagueVerb = Literal["ldrop", "lgames", "lown", "loff"]


class LeagueButton(ButtonData):
    verb: LeagueVerb
    league_id: Word
    value: Word = "-"


class NextGameButton(ButtonData):
    verb: Literal["next"] = "next"
    table_id: Word

"""The data of the buttons and deep links that only a league has."""

from typing import Literal

from bot.buttons import ButtonData, GameName, Number, Word

LeagueVerb = Literal["ldrop", "lstart", "lgo", "lmenu", "lend", "lend-yes", "lclose", "lgames", "lown", "loff"]


class LeagueButton(ButtonData):
    verb: LeagueVerb
    league_id: Word
    value: Word = "-"


class LeagueOptions(ButtonData):
    """Carries every option as the tap would leave it, so that a league that is being set up needs nothing stored."""

    verb: Literal["lset", "lopen"]
    league_id: Word  # a dash until it is opened
    game: GameName
    hours: Number
    starts_at: Number
    repeats: bool


class NextGameButton(ButtonData):
    verb: Literal["next"] = "next"
    table_id: Word

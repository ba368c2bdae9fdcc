"""The data of the buttons and deep links that only a live event has."""

from typing import Literal

from bot.buttons import ButtonData, Word


class EventButton(ButtonData):
    """Leads a player to their table."""

    verb: Literal["event"] = "event"
    event_id: Word

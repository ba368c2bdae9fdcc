"""The data of the buttons and deep links that only a live event has."""

from typing import Literal

from bot.buttons import ButtonData, Word

EventVerb = Literal["town", "event", "tmenu", "tstart", "tgo", "ttime"]
OptionVerb = Literal["tpace", "tlevel", "ttables", "tconfirm", "tend", "tsignup", "tdecide", "tdecided"]


class EventButton(ButtonData):
    verb: EventVerb
    event_id: Word


class EventOption(ButtonData):
    verb: OptionVerb
    event_id: Word
    value: Word


class NewEventButton(ButtonData):
    verb: Literal["tnew"] = "tnew"

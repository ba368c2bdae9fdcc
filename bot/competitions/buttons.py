"""The data of the buttons and deep links that no one life cycle owns, with the wizard and its time zones."""

from typing import Annotated, Literal

from pydantic import Field

from bot.buttons import ButtonData, Number, Word

CompetitionVerb = Literal[
    "tjoin", "tcheck", "enter", "tleave", "tquit", "withdraw", "tquit-yes", "tshow", "tadd", "tfield", "tcard", "tview",
    "twatch", "twatch-list", "twatch-stop", "spectate",
]  # fmt: skip
CompetitionOptionVerb = Literal["twho", "tdrop", "tout", "tfile", "twatch-table", "twatch-page"]


class CompetitionButton(ButtonData):
    verb: CompetitionVerb
    event_id: Word


class CompetitionOption(ButtonData):
    verb: CompetitionOptionVerb
    event_id: Word
    value: Word


class ArchiveButton(ButtonData):
    verb: Literal["tarchive", "tpast", "tseasons"]
    page: Number = 0


class SeasonButton(ButtonData):
    verb: Literal["tseason", "tseason-ask", "tseason-close", "tseason-keep"]
    ref: Word


class OrganiserButton(ButtonData):
    verb: Literal["org-list", "org-offer", "org-name", "org-unname", "org-anyone", "org-named", "org-done"]
    user_id: Number = 0


class ZoneButton(ButtonData):
    """Chooses a zone. `then` says what was waiting for it. The verb is one letter, as a zone takes up to 30 bytes."""

    verb: Literal["z"] = "z"
    zone: Word
    then: Word


class RegionButton(ButtonData):
    verb: Literal["zones"] = "zones"
    region: Word
    page: Number
    then: Annotated[Word, Field(max_length=30)]


class WizardButton(ButtonData):
    verb: Literal["tset"] = "tset"
    draft_id: Word
    step: Word
    value: Word


class WizardOption(ButtonData):
    """`tback` returns to a step, `tview` shows another month or other ticks, and `tname` picks the event to rename."""

    verb: Literal["tback", "tview", "tname"]
    draft_id: Word
    value: Word


class WizardCancel(ButtonData):
    verb: Literal["tcancel"] = "tcancel"
    draft_id: Word


class ZonesButton(ButtonData):
    verb: Literal["zone"] = "zone"
    then: Annotated[Word, Field(max_length=30)]


class ZonesBack(ButtonData):
    """Leads from the time zones back to the settings."""

    verb: Literal["settings"] = "settings"

"""The data of the buttons and deep links that no one life cycle owns, with the wizard and its time zones."""

from typing import Annotated, Literal

from pydantic import Field

from bot.buttons import ButtonData, Number, Word

CompetitionVerb = Literal[
    "tjoin", "tcheck", "enter", "tleave", "tquit", "withdraw", "tshow", "tadd", "tfield", "tcard", "tview",
    "twatch", "twatch-list", "twatch-stop", "spectate", "tmenu", "tstart", "ttime", "toptions", "town",
]  # fmt: skip
CompetitionOptionVerb = Literal["tconfirm", "tdecide", "toption", "tdrop", "tfile", "twatch-table", "twatch-page"]
YesVerb = Literal["tgo", "tout", "tquit-yes", "loff-yes", "tseason-close"]


class CompetitionButton(ButtonData):
    verb: CompetitionVerb
    event_id: Word


class CompetitionOption(ButtonData):
    verb: CompetitionOptionVerb
    event_id: Word
    value: Word


class YesButton(ButtonData):
    """Agrees to a `Question`."""

    verb: YesVerb
    about: Word
    action: Word
    terms: Word


class OptionButton(ButtonData):
    """Gives one of the card's `Option`s a value."""

    verb: Literal["tchoose"] = "tchoose"
    event_id: Word
    name: Word
    value: Word


class FieldButton(ButtonData):
    """Turns a page of the players whom an organiser may remove."""

    verb: Literal["tfield-page"] = "tfield-page"
    event_id: Word
    page: Number


class NamingButton(ButtonData):
    verb: Literal["tname-ask", "tname-back"] = "tname-ask"
    of: Literal["draft", "event"]
    id: Word


class NewButton(ButtonData):
    verb: Literal["tnew"] = "tnew"
    kind: Word


class CloseButton(ButtonData):
    """Deletes its message."""

    verb: Literal["tclose"] = "tclose"


class ArchiveButton(ButtonData):
    verb: Literal["tarchive", "tpast", "tseasons"]
    page: Number = 0


class SeasonButton(ButtonData):
    verb: Literal["tseason", "tseason-ask", "tseason-keep"]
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
    after: Word  # a checksum of the answers that its screen showed


class WizardOption(ButtonData):
    """`tback` returns to a step, `tview` shows a month, and `tname` picks the competition to rename."""

    verb: Literal["tback", "tview", "tblank", "ttick", "tuntick", "tname"]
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

"""The data of every button and deep link."""

from typing import Annotated, Any, Literal, Self

from aiogram import F
from aiogram.filters import CommandObject, CommandStart
from aiogram.filters.callback_data import CallbackData, CallbackQueryFilter
from aiogram.types import Message
from pydantic import Field

# Anyone can send any data, so each field is bounded.
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/-]{1,48}$")]
Number = Annotated[int, Field(gt=-(10**16), lt=10**16)]

# All that an inline message may carry. Other handlers would write to a chat that the bot is not in.
INLINE_VERBS = {
    "inline", "join", "add", "remove", "start", "unjoin", "ruleset", "level", "pace", "move", "quick", "peek", "hint",
    "more", "rematch", "review", "export",
}  # fmt: skip


class ButtonData(CallbackData, prefix=""):
    """The verb stands where aiogram has a prefix, so that one class serves all verbs with the same arguments."""

    verb: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__(prefix="")

    def pack(self) -> str:
        return super().pack().removeprefix(":")

    @classmethod
    def unpack(cls, value: str) -> Self:
        return super().unpack(f":{value}")

    @classmethod
    def read(cls, value: str) -> Self | None:
        try:
            return cls.unpack(value)
        except (TypeError, ValueError):
            return None

    @classmethod
    def does(cls, *verbs: str) -> CallbackQueryFilter:
        return cls.filter(F.verb.in_(verbs))

    @classmethod
    def link(cls, verb: str) -> tuple[Any, ...]:
        """The filters for the same data as a deep link, which opens the private chat."""

        async def matches(message: Message, command: CommandObject) -> dict[str, Any] | None:
            data = cls.read((command.args or "").replace("_", ":"))
            return {"callback_data": data} if data and data.verb == verb and message.chat.id > 0 else None

        return CommandStart(), matches


class PlainButton(ButtonData):
    verb: Literal["watch", "newrules", "newsettings", "settings", "settingsdone", "daily", "find", "tnew"]


class ChoiceButton(ButtonData):
    verb: Literal["open", "deal", "learn", "rules", "language", "zone", "tseason", "search-cancel", "search-computers"]
    value: Word


TableVerb = Literal[
    "join", "add", "remove", "start", "unjoin", "leave", "stop", "panel", "hand", "mute", "peek", "back", "hint",
    "rematch", "review", "export", "another", "more", "ask-leave", "resume", "ready", "ask-remove", "ask-avoid",
    "avoid", "dismiss", "next",
]  # fmt: skip
TurnVerb = Literal["page", "stop-agree", "stop-anyway"]


class TableButton(ButtonData):
    verb: TableVerb
    table_id: Word


class TableOption(ButtonData):
    verb: Literal["ruleset", "level", "pace", "export", "menu", "quit", "stay", "invite", "bar"]
    table_id: Word
    value: Word


class MoveButton(ButtonData):
    """`move` is an exact move, and `quick` a game's shortcut. `stamp` names the decision that it was for."""

    verb: Literal["move", "quick"]
    table_id: Word
    stamp: Number
    words: Word  # with dashes for spaces


class TurnButton(ButtonData):
    verb: TurnVerb
    table_id: Word
    stamp: Number
    number: Number  # of a page or a seat


class ReplaceButton(ButtonData):
    """In a private chat, where only `proof` can show that its owner is an admin of the table's group."""

    verb: Literal["swap"] = "swap"
    table_id: Word
    stamp: Number
    number: Number
    proof: Word


class InlineButton(ButtonData):
    """On an inline result. Telegram caches those and hands them to anyone, so it names no table."""

    verb: Literal["inline"] = "inline"
    game: Word
    language: Word


class SearchButton(ButtonData):
    verb: Literal["search"] = "search"
    game: Word
    pace: Literal["quick", "slow"]


class LessonButton(ButtonData):
    verb: Literal["lesson"] = "lesson"
    game: Word
    path: Word
    words: Word


class SettingButton(ButtonData):
    verb: Literal["set"] = "set"
    name: Word
    value: Word


class ZoneButton(ButtonData):
    """The verb is one letter, as the longest zone takes 30 bytes. `then` says what has been waiting for the zone."""

    verb: Literal["z"] = "z"
    zone: Word
    then: Word


class RegionButton(ButtonData):
    verb: Literal["zones"] = "zones"
    region: Word
    page: Number
    then: Annotated[Word, Field(max_length=30)]


class HistoryButton(ButtonData):
    verb: Literal["games", "rivals"]
    page: Number


class UnwatchButton(ButtonData):
    verb: Literal["unwatch"] = "unwatch"
    chat_id: Number


AdminVerb = Literal[
    "adm-home", "adm-refresh", "adm-people", "adm-groups", "adm-bans", "adm-show", "adm-ask", "adm-ban", "adm-unban",
    "adm-announce", "adm-stop",
]  # fmt: skip


class AdminButton(ButtonData):
    verb: AdminVerb
    number: Number  # a page, or the id of a person or a group


class AnnounceButton(ButtonData):
    verb: Literal["announce-people", "announce-all", "announce-cancel"]
    draft_id: Word


class ForgetButton(ButtonData):
    verb: Literal["forget"] = "forget"
    user_id: Number
    asked_at: Number


class KeepButton(ButtonData):
    verb: Literal["forget-cancel"] = "forget-cancel"
    user_id: Number


EventVerb = Literal[
    "tjoin", "tcheck", "tleave", "town", "tquit", "tquit-yes", "tshow", "tmenu", "tcard", "tadd", "tstart", "tgo",
    "tfield", "ttime", "enter", "event", "withdraw", "twatch", "twatch-list", "twatch-stop", "spectate", "tview",
]  # fmt: skip
OptionVerb = Literal[
    "tpace",
    "tlevel",
    "ttables",
    "tdrop",
    "tconfirm",
    "tend",
    "tfile",
    "tout",
    "tsignup",
    "tdecide",
    "tdecided",
    "twatch-table",
    "twatch-page",
]


class EventButton(ButtonData):
    verb: EventVerb
    event_id: Word


class ArchiveButton(ButtonData):
    verb: Literal["tarchive", "tpast", "tseasons"]
    page: Number = 0


class SeasonButton(ButtonData):
    verb: Literal["tseason-ask", "tseason-close", "tseason-keep"]
    ref: Word


class OrganiserButton(ButtonData):
    verb: Literal["org-list", "org-offer", "org-name", "org-unname", "org-anyone", "org-named", "org-done"]
    user_id: Number = 0


class EventOption(ButtonData):
    verb: OptionVerb
    event_id: Word
    value: Word


LeagueVerb = Literal[
    "ljoin", "lenter", "lleave", "ladd", "ldrop", "lstart", "lgo", "lmenu", "lend", "lend-yes", "lclose", "lgames",
    "lown", "lquit", "lquit-yes", "loff", "lshow", "lfield", "lwho", "lout", "lstrike", "lcard",
]  # fmt: skip


class LeagueButton(ButtonData):
    verb: LeagueVerb
    league_id: Word
    value: Word = "-"


class LeagueOptions(ButtonData):
    """Every option as the tap would leave it, so that a league that is being set up needs nothing stored."""

    verb: Literal["lset", "lopen"]
    league_id: Word  # a dash until it is opened
    game: Word
    hours: Number
    starts_at: Number
    repeats: bool


class WizardButton(ButtonData):
    verb: Literal["tset"] = "tset"
    draft_id: Word
    step: Word
    value: Word


class WizardBack(ButtonData):
    verb: Literal["tback"] = "tback"
    draft_id: Word
    step: Word


class WizardView(ButtonData):
    """Shows another month, or other ticks, and chooses nothing yet."""

    verb: Literal["tview"] = "tview"
    draft_id: Word
    view: Word


class WizardCancel(ButtonData):
    verb: Literal["tcancel"] = "tcancel"
    draft_id: Word


class RenameButton(ButtonData):
    verb: Literal["tname"] = "tname"
    draft_id: Word
    event_id: Word

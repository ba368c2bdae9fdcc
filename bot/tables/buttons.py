"""The data of the buttons and deep links of tables."""

from typing import Literal

from bot.buttons import ButtonData, GameName, Number, Word


class PlainButton(ButtonData):
    verb: Literal["watch", "newrules"]


class ChoiceButton(ButtonData):
    verb: Literal["open", "learn", "rules"]
    value: Word


TableVerb = Literal[
    "join", "add", "remove", "decline", "unjoin", "leave", "stop", "panel", "hand", "mute", "peek", "hint",
    "rematch", "review", "export", "another", "more", "ask-leave", "resume", "ready", "ask-remove", "dismiss",
    "stop-now", "stop-not", "table", "next-level", "replay", "analyse",
]  # fmt: skip


class TableButton(ButtonData):
    verb: TableVerb
    table_id: Word


class TableOption(ButtonData):
    verb: Literal["ruleset", "level", "pace", "friendly", "start", "export", "quit", "stay", "invite", "bar"]
    table_id: Word
    value: Word


class MoveButton(ButtonData):
    """`move` is an exact move, and `quick` a game's shortcut. `stamp` names the decision that it was for."""

    verb: Literal["move", "quick"]
    table_id: Word
    stamp: Number
    words: Word  # with dashes for spaces


class PanelButton(ButtonData):
    """Names what was tapped on a panel. The game's screens say what that means by now. `page` makes no move."""

    verb: Literal["touch", "page"]
    table_id: Word
    stamp: Number  # the step
    words: Word  # with dashes for spaces


class TryButton(ButtonData):
    """About the mistake that was made after `step` moves."""

    verb: Literal["try"] = "try"
    table_id: Word
    step: Number
    words: Word  # a move with dashes for spaces, or `OPEN` or `GIVE_UP`


class StopButton(ButtonData):
    """An answer to an offer to stop. `count` tells which of the table's offers it was."""

    verb: Literal["stop-yes", "stop-no"]
    table_id: Word
    count: Number


class InlineButton(ButtonData):
    """Takes a seat on an inline result. Telegram hands one result to anyone, so it names no table."""

    verb: Literal["inline"] = "inline"
    game: GameName
    language: Word


class LessonButton(ButtonData):
    verb: Literal["lesson"] = "lesson"
    game: GameName
    path: Word
    words: Word


class UnfollowButton(ButtonData):
    verb: Literal["unwatch"] = "unwatch"
    chat_id: Number

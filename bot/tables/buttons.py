"""The data of the buttons and deep links of tables."""

from typing import Literal

from bot.buttons import ButtonData, GameName, Number, Word


class PlainButton(ButtonData):
    verb: Literal["watch", "newrules"]


class ChoiceButton(ButtonData):
    verb: Literal["open", "learn", "rules"]
    value: Word


TableVerb = Literal[
    "join", "add", "remove", "start", "unjoin", "leave", "stop", "panel", "hand", "mute", "peek", "back", "hint",
    "rematch", "review", "export", "another", "more", "ask-leave", "resume", "ready", "ask-remove", "dismiss",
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
    """Replaces a late player. It is in a private chat, where only `proof` shows that its owner is an admin."""

    verb: Literal["swap"] = "swap"
    table_id: Word
    stamp: Number
    number: Number
    proof: Word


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

"""Something that a person can do, and how the path treats it."""

import enum
from collections.abc import Callable
from enum import auto
from typing import NamedTuple

from bot.actions.context import Context
from bot.screens.parts import Answer


class Flag(enum.Flag):
    NONE = 0
    MOVES = auto()  # it is a move in a game
    OPENS_PANEL = auto()  # it puts cards under the finger, so a quick second tap must not play one
    IN_MENU = auto()  # it puts another button under the finger
    ONLY_ASKS = auto()  # it leads to a question, so it is harmless as the second half of a double tap
    INLINE = auto()  # it may come from an inline message, in whose chat the bot cannot write
    ONLY_REMOVES = auto()  # it runs for the banned and for outsiders too
    TELLS_ID = auto()  # it answers anyone in private, so that a new owner can learn their id
    FORGETS = auto()  # it runs for the banned and for outsiders too, if anything is stored of them
    KEEPS_NOBODY = auto()  # it does not store the sender
    NOT_UNDERSTOOD = auto()  # editing the message may still make a command of it
    STARTS_TASKS = auto()  # the features' background tasks run after it


class Action(NamedTuple):
    run: Callable[[Context], Answer | str | None]  # it may return the answer to a tap
    flags: Flag = Flag.NONE
    table_id: str | None = None  # of the table that it acts on

"""What a feature tells delivery of a screen: what it shows now, and in which line it waits."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from bot.locales import ENGLISH, Texts, texts
from bot.screens.parts import BotAddress, Screen
from engine.document import Document
from engine.people.chats import find_chat
from engine.people.model import User
from engine.store import Notice, Transaction


class Line(IntEnum):
    """A queue for the budget that all chats share."""

    TABLES = auto()
    EVENTS = auto()  # what goes to many people at once, as when a round opens
    NOTICES = auto()
    HEAVY = auto()  # notices that are slow to draw: a picture, or a whole group's ranking


@dataclass(frozen=True, slots=True)
class Drawing:
    screen: Callable[[], Screen | None]  # None if there is nothing to show after all
    thread_id: int | None = None
    post_count: int = 0  # when this changes, the message is sent afresh and the old one deleted
    silent: bool = False  # if it is sent, that makes no sound
    plain: Callable[[], Screen] | None = None  # for when `screen` raises or is rejected, if an apology will not do
    final: bool = False  # nothing more will be shown, so the message is forgotten; marking it again would send anew
    replaces: int | None = None  # a message to edit, for a screen that has none of its own
    inline_id: str | None = None  # an inline message, which is only ever edited
    on_shown: Callable[[Transaction], None] | None = None  # committed once Telegram has accepted the screen
    on_failed: Callable[[Transaction], None] | None = None  # after any call that fails, before anything else
    on_refused: Callable[[Transaction], None] | None = None  # each time that Telegram will not take it
    on_given_up: Callable[[Transaction], None] | None = None


@dataclass(frozen=True, slots=True)
class Recipient:
    """The chat that something is drawn for, and the store to draw it from."""

    tx: Transaction
    chat_id: int
    bot: BotAddress

    @property
    def bot_name(self) -> str:
        return self.bot.name

    @property
    def t(self) -> Texts:
        """A group's language, or in a DM its person's."""
        owner = self.tx.get(User, self.chat_id) if self.chat_id > 0 else find_chat(self.tx, self.chat_id)
        return texts(owner.language if owner else ENGLISH)


class Source(NamedTuple):
    """What draws one kind of screen."""

    draw: Callable[[Recipient, str], Drawing | None]  # gets `ScreenId.ref`; None means that there is nothing to show
    line: Line | Callable[[Transaction, str], Line] = Line.TABLES
    about: type[Document] | None = None  # what the ref is the id of, so that one round trip can bring it


class Subject(NamedTuple):
    """What draws one kind of notice."""

    draw: Callable[[Recipient, Notice], Screen | None]  # None means that there is nothing to say any more
    line: Line = Line.NOTICES

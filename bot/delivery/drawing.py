"""What a stale screen should show now."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.locales import ENGLISH, Texts, texts
from bot.screens.parts import Screen
from engine.people import User
from engine.store.chats import find_chat
from engine.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Drawing:
    screen: Callable[[], Screen | None]  # None if there is nothing to show after all
    plain: Callable[[], Screen]  # for when that raises, or Telegram rejects it
    thread_id: int | None = None
    posts: int = 0  # when this changes, the message is sent afresh and the old one deleted
    final: bool = False  # nothing more will be shown, so the message is forgotten; marking it again would send anew
    replaces: int | None = None  # a message to edit, for a screen that has none of its own
    inline_id: str | None = None  # an inline message, which is only ever edited
    on_shown: Callable[[Transaction], None] | None = None  # committed once Telegram has accepted the screen
    on_failed: Callable[[Transaction], None] | None = None  # after any call that fails, before anything else
    on_refused: Callable[[Transaction], None] | None = None  # each time that Telegram will not take it
    on_given_up: Callable[[Transaction], None] | None = None


@dataclass(frozen=True, slots=True)
class Reader:
    """The chat that something is drawn for, and the store to draw it from."""

    tx: Transaction
    chat_id: int
    bot_name: str

    @property
    def t(self) -> Texts:
        """A group's language, or in a DM its person's."""
        owner = self.tx.get(User, self.chat_id) if self.chat_id > 0 else find_chat(self.tx, self.chat_id)
        return texts(owner.language if owner else ENGLISH)


Source = Callable[[Reader, str], Drawing | None]  # gets `ScreenId.ref`; None means that there is nothing to show

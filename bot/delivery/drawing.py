"""What a stale screen should show now, and the register of what draws each kind."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.locales import Texts, texts
from bot.screens.parts import Screen
from engine.people import User
from engine.store.chats import find_chat
from engine.store.effects import Notice, ScreenId
from engine.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Drawing:
    screen: Screen
    thread_id: int | None = None
    call: int = 0  # when this changes, the message is sent afresh and the old one deleted
    final: bool = False  # nothing more will be shown, so the message is forgotten; marking it again would send anew
    replaces: int | None = None  # a message to edit, for a screen that has none of its own
    on_shown: Callable[[Transaction], None] | None = None  # committed once Telegram has accepted the screen
    on_refused: Callable[[Transaction], None] | None = None  # each time that Telegram will not take it
    on_given_up: Callable[[Transaction], None] | None = None


# Both run in a thread, may read the store, and get the bot's name. None means that there is nothing to show.
Source = Callable[[Transaction, ScreenId, str], Drawing | None]
Topic = Callable[[Transaction, Notice, Texts, str], Screen | None]

SOURCES: dict[str, Source] = {}
TOPICS: dict[str, Topic] = {}


def draws(kind: str) -> Callable[[Source], Source]:
    """Registers what draws the screens of one `ScreenId.kind`."""
    return lambda source: SOURCES.setdefault(kind, source)


def words(topic: str) -> Callable[[Topic], Topic]:
    """Registers what words the notices of one `Notice.topic`, in the language of their chat."""
    return lambda worder: TOPICS.setdefault(topic, worder)


def texts_for(tx: Transaction, chat_id: int) -> Texts:
    """A group's language, or in a DM its person's."""
    owner = tx.get(User, chat_id) if chat_id > 0 else find_chat(tx, chat_id)
    return texts(owner.language if owner else "en")

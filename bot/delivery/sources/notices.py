"""One-off notices."""

from pydantic import TypeAdapter

from bot.delivery.drawing import TOPICS, Drawing, draws, texts_for, words
from bot.locales import Texts
from bot.screens.parts import Screen
from engine.store.effects import Notice, ScreenId
from engine.store.transaction import Transaction

_SCREEN = TypeAdapter(Screen)


@draws("notice")
def notice(tx: Transaction, screen_id: ScreenId, bot_name: str) -> Drawing | None:
    waiting = tx.get(Notice, screen_id.ref)
    if waiting is None:
        return None
    screen = TOPICS[waiting.topic](tx, waiting, texts_for(tx, waiting.chat_id), bot_name)
    if screen is None:
        return None

    def forget(tx: Transaction) -> None:
        # A newer notice may have taken its place meanwhile.
        if tx.get(Notice, waiting.id) == waiting:
            tx.delete(Notice, waiting.id)

    return Drawing(
        screen, waiting.thread_id, final=True, replaces=waiting.replaces, on_shown=forget, on_given_up=forget
    )


@words("screen")
def already_worded(tx: Transaction, waiting: Notice, t: Texts, bot_name: str) -> Screen:
    return _SCREEN.validate_python(waiting.data)

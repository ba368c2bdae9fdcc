"""The hello to a group that has added the bot."""

from bot.delivery.drawing import words
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.screens.welcome import hello_screen
from engine.people import Chat
from engine.store.effects import Notice
from engine.store.transaction import Transaction


@words("hello")
def hello(tx: Transaction, waiting: Notice, t: Texts, bot_name: str) -> Screen | None:
    """Nothing for a supergroup that has turned out to be an old group under a new id."""
    chat = tx.get(Chat, waiting.chat_id)
    return None if chat is None or chat.same_as is not None else hello_screen(t, bot_name)

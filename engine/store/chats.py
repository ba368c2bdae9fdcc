"""Finding a chat under any of its ids."""

from engine.people import Chat
from engine.store.transaction import Transaction


def find_chat(tx: Transaction, chat_id: int) -> Chat | None:
    chat = tx.get(Chat, chat_id)
    return find_chat(tx, chat.same_as) if chat is not None and chat.same_as is not None else chat


def is_same_chat(tx: Transaction, one: int, other: int) -> bool:
    return one == other or ((chat := find_chat(tx, one)) is not None and chat is find_chat(tx, other))


def move_chat(tx: Transaction, old_id: int, new_id: int) -> Chat | None:
    """Records that a group is now a supergroup. Telegram says so in several ways; only the first returns the chat."""
    chat = tx.get(Chat, old_id) or Chat(id=old_id)
    if chat.moved_to == new_id:
        return None
    chat.moved_to = new_id
    # The supergroup may have spoken before we learned whose it is.
    if early := tx.get(Chat, new_id):
        chat.tables += early.tables
        chat.events += early.events
        chat.leagues += early.leagues
    tx.put(chat)
    tx.put(Chat(id=new_id, same_as=old_id))
    return chat

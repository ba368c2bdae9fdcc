"""Who is banned, and which groups a private bot serves."""

from typing import ClassVar

from engine.document import Document
from engine.people.model import Chat
from engine.store import Transaction, keys


class Ban(Document):
    """The ban of a person or a group. It holds their id alone, as it outlasts /forgetme."""

    kind: ClassVar[str] = "ban"

    id: int


def ids_of(tx: Transaction, chat_id: int) -> list[int]:
    """A chat's ids: two, if it has become a supergroup. It also fetches what `is_banned` will read."""
    chat = tx.get(Chat, chat_id) if chat_id < 0 else None
    if chat is None or (other := chat.same_as or chat.moved_to) is None:
        return [chat_id]
    tx.fetch(keys.document(Chat.kind, other), keys.document(Ban.kind, other))
    return [chat_id, other]


def is_banned(tx: Transaction, chat_id: int) -> bool:
    return bool(tx.get_all(Ban, ids_of(tx, chat_id)))


def is_allowed(tx: Transaction, group_id: int, allowed_chats: tuple[int, ...]) -> bool:
    """Whether a private bot serves a group, under either of its ids. With no list, it serves any."""
    return not allowed_chats or any(each in allowed_chats for each in ids_of(tx, group_id))

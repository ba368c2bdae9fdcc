"""The ids that stand for a chat or a message where the bot may not know the chat."""

import base64
import hashlib
import struct

_PLACE = struct.Struct("<qq")


def chat_instance(chat_id: int) -> str:
    return str(int.from_bytes(_digest(str(chat_id).encode()), signed=True))


def inline_id(chat_id: int, message_id: int) -> str:
    """Like Telegram's, 32 characters of base64url. It holds the place, so nothing has to be saved for it."""
    place = _PLACE.pack(chat_id, message_id)
    return base64.urlsafe_b64encode(_digest(place) + place).decode()


def place_of(given: str) -> tuple[int, int]:
    """The ids of the chat and the message that an inline id stands for, or zeros."""
    try:
        chat_id, message_id = _PLACE.unpack(base64.urlsafe_b64decode(given)[-_PLACE.size :])
    except (ValueError, struct.error):
        return 0, 0
    return (chat_id, message_id) if inline_id(chat_id, message_id) == given else (0, 0)


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=8).digest()

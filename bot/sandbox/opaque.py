"""The opaque ids that Telegram gives in place of a chat's id: `chat_instance` and `inline_message_id`."""

import base64
import hashlib
import struct

_PLACE = struct.Struct("<qq")


def chat_instance(chat_id: int) -> str:
    return str(int.from_bytes(_digest(str(chat_id).encode()), signed=True))


def inline_id(chat_id: int, message_id: int) -> str:
    """Encodes both ids in 32 characters of base64url, as Telegram does, so no lookup table has to be saved."""
    place = _PLACE.pack(chat_id, message_id)
    return base64.urlsafe_b64encode(_digest(place) + place).decode()


def place_of(given: str) -> tuple[int, int]:
    """Decodes an inline id into the chat's and the message's ids. Returns zeros if it is invalid."""
    try:
        chat_id, message_id = _PLACE.unpack(base64.urlsafe_b64decode(given)[-_PLACE.size :])
    except (ValueError, struct.error):
        return 0, 0
    return (chat_id, message_id) if inline_id(chat_id, message_id) == given else (0, 0)


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=8).digest()

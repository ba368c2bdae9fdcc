"""Inline messages, whose taps name their chat only by Telegram's `chat_instance`."""

from engine.features import features
from engine.people.bans import is_banned
from engine.people.chats import find_chat, merge_into
from engine.people.model import Chat
from engine.store.transaction import Transaction

_OFFER_SECONDS = 30 * 24 * 3600


def note_offer(tx: Transaction, token: str, group_id: int) -> None:
    """Bars an inline result that was posted in a banned group. Its token can be forged, so it bars no more."""
    if is_banned(tx, group_id):
        tx.leave_receipt(f"offer:{token}", str(group_id), _OFFER_SECONDS)


def was_posted_under_ban(tx: Transaction, token: str) -> bool:
    group_id = tx.receipt(f"offer:{token}")
    return group_id is not None and is_banned(tx, int(group_id))


def group_behind(tx: Transaction, inline_chat_id: int) -> int | None:
    chat = tx.get(Chat, inline_chat_id)
    return chat.same_as if chat else None


def join_to_group(tx: Transaction, inline_chat_id: int, group_id: int) -> None:
    """Merges an inline chat into its group, so that they share a budget, limits and a ban."""
    if group_behind(tx, inline_chat_id) is not None:
        return
    group, banned = find_chat(tx, group_id), is_banned(tx, group_id)
    if group or banned:  # nothing is stored of a group that is unknown
        merge_into(tx, inline_chat_id, group := group or Chat(id=group_id))
        for feature in features() if banned else ():
            feature.chat_closed(tx, group)

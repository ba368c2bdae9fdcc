"""Finding a chat under any of its ids, an inline chat's too, and telling the features what has become of it."""

from collections.abc import Iterable

from engine.features import features
from engine.people.bans import is_banned
from engine.people.model import Chat, User
from engine.store import FOR_GOOD, Posted, ScreenId, Transaction

_OFFER_SECONDS = 30 * 24 * 3600


def find_chat(tx: Transaction, chat_id: int) -> Chat | None:
    chat = tx.get(Chat, chat_id)
    return find_chat(tx, chat.same_as) if chat is not None and chat.same_as is not None else chat


def is_same_chat(tx: Transaction, one: int, other: int) -> bool:
    return one == other or ((chat := find_chat(tx, one)) is not None and chat is find_chat(tx, other))


def follow_migration(tx: Transaction, old_id: int, new_id: int) -> None:
    """Records that a group is now a supergroup, and posts its screens there. Telegram says so several times."""
    chat = tx.get(Chat, old_id) or Chat(id=old_id)
    if chat.moved_to != new_id:
        chat.moved_to = new_id
        merge_into(tx, new_id, chat)  # the supergroup may have spoken before we learned whose it is
        redraw_chat(tx, chat.id)


def merge_into(tx: Transaction, other_id: int, chat: Chat) -> None:
    """Makes `other_id` another id of `chat`, which takes over whatever was begun under it."""
    if duplicate := tx.get(Chat, other_id):
        for feature in features():
            feature.chats_merged(tx, duplicate, chat)
    tx.put(chat)
    tx.put(Chat(id=other_id, same_as=chat.id), FOR_GOOD)


def open_dm(tx: Transaction, user: User) -> None:
    """Records that the bot can write to a person."""
    if not user.dm_open:
        user.dm_open = True
        tx.put(user)
        for feature in features():
            feature.dm_opened(tx, user)


def reachable(tx: Transaction, user_ids: Iterable[int | None]) -> list[int]:
    """Those of these people whom the bot can write to in private."""
    return [user.id for user in tx.get_all(User, filter(None, user_ids)) if user.dm_open]


def note_reachable(tx: Transaction, chat: Chat, is_reachable: bool) -> None:
    for feature in features():
        feature.chat_reachable(tx, chat, is_reachable)


def screens_in(tx: Transaction, chat_id: int) -> list[ScreenId]:
    return [screen for feature in features() for screen in feature.screens_in(tx, chat_id)]


def redraw_chat(tx: Transaction, chat_id: int) -> None:
    """Redraws all of a chat's screens, as when its language or its address has changed."""
    for screen in screens_in(tx, chat_id):
        tx.mark_stale(screen)


def redraw_message(tx: Transaction, chat_id: int, message_id: int | None) -> None:
    """Draws a message anew, if it is one that the bot keeps current."""
    for posted in tx.get_all(Posted, [screen.name for screen in screens_in(tx, chat_id)]):
        if posted.message_id == message_id:
            tx.mark_stale(ScreenId.named(posted.id), urgent=False)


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

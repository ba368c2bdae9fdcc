"""An owner's message to everyone. A job hands it to delivery a few chats at a time, so play keeps its budget."""

from typing import ClassVar, cast

from engine.document import Document
from engine.features import one_commit
from engine.games import Refusal
from engine.people.bans import is_allowed, is_banned
from engine.people.chats import find_chat
from engine.people.model import User
from engine.store import BATCH, Notice, ScreenId, Transaction, Work, keys

ANNOUNCED = f"{keys.PREFIX}announced"  # how many have got the announcement that is going out
# A restored backup would send an announcement a second time.
UNANNOUNCED = f"{keys.TRANSIENT_PREFIX}unannounced"  # sorted set: the chats that it has yet to go to
ANNOUNCING = f"{keys.TRANSIENT_PREFIX}announcing"  # hash: the chats that delivery has in hand, and how far each has got
DRAFT_SECONDS = 3600
_RUNNING = "running"  # the id of the one that is going out
_WORK = Work(BATCH, "announce", "")
_LOOKED_AT_ONCE = 100
_PATIENCE_SECONDS = 600  # with the last few, while Telegram is in reach and still fails for them
_REPORT_SECONDS = 24 * 3600
_WAITING, _IN_FLIGHT = b"waiting", b"in-flight"


class Announcement(Document):
    """An owner's message, with the settings that workers lack. A draft has an id of its own."""

    kind: ClassVar[str] = "announcement"

    id: str
    owner_id: int
    text: str
    per_second: int
    allowed_chats: tuple[int, ...] = ()
    to_groups: bool = False
    chats: int | None = None  # how many it is for, once they are listed
    handed_at: float = 0
    rounds: int = 0  # differs after each, so that two jobs cannot hand out the same chats
    stopped: bool = False
    members_checked: bool = False

    @property
    def awaits_check(self) -> bool:
        """Whether the bot has yet to ask Telegram who is still a member of a private bot's groups."""
        return bool(self.allowed_chats) and not (self.members_checked or self.stopped)


def running(tx: Transaction) -> Announcement | None:
    return tx.get(Announcement, _RUNNING)


def delivered(tx: Transaction) -> int:
    """How many have got the announcement. The commit does not depend on it."""
    return int(cast(bytes | None, tx.redis.get(ANNOUNCED)) or 0)


def begin(tx: Transaction, draft: Announcement, to_groups: bool) -> None:
    if running(tx):
        raise Refusal("announcement-running")
    tx.put(draft.model_copy(update={"id": _RUNNING, "to_groups": to_groups}))
    tx.command("DEL", UNANNOUNCED, ANNOUNCING, ANNOUNCED)
    tx.set_due(_WORK, tx.now)


def stop(tx: Transaction, announcement: Announcement) -> None:
    announcement.stopped = True
    tx.put(announcement)
    tx.command("DEL", UNANNOUNCED)


def people_waiting(tx: Transaction) -> list[int]:
    return [chat_id for chat_id in map(int, cast(list[bytes], tx.redis.zrange(UNANNOUNCED, 0, -1))) if chat_id > 0]


def leave_out(tx: Transaction, checked: Announcement, user_ids: list[int]) -> None:
    """Lets the announcement go out to the rest, unless another has taken its place."""
    if running(tx) == checked:
        for user_id in user_ids:
            tx.command("ZREM", UNANNOUNCED, user_id)
        tx.put(checked.model_copy(update={"members_checked": True}))


def claim(tx: Transaction, chat_id: int) -> Announcement | None:
    """Marks a delivery as begun, before its call. One that a crash cut off may have arrived, and is not repeated."""
    announcement = running(tx)
    if announcement and not announcement.stopped and tx.redis.hget(ANNOUNCING, str(chat_id)) == _WAITING:
        tx.command("HSET", ANNOUNCING, chat_id, _IN_FLIGHT.decode())
        return announcement
    tx.command("HDEL", ANNOUNCING, chat_id)
    return None


def put_back(tx: Transaction, chat_id: int) -> None:
    if tx.redis.hexists(ANNOUNCING, str(chat_id)):
        tx.command("HSET", ANNOUNCING, chat_id, _WAITING.decode())


def settle(tx: Transaction, chat_id: int, arrived: bool) -> None:
    if arrived and tx.redis.hexists(ANNOUNCING, str(chat_id)):
        tx.command("INCR", ANNOUNCED)
    tx.command("HDEL", ANNOUNCING, chat_id)


@one_commit
def carry_on(tx: Transaction, _: str) -> None:
    """Hands the next few chats to delivery, once a second."""
    if (announcement := running(tx)) is None:
        tx.clear_due(_WORK)
        return
    tx.set_due(_WORK, tx.now + 1)
    if not (uptime := tx.uptime()).is_fresh(tx.now):
        return
    if announcement.chats is None:
        _list_chats(tx, announcement)
        return
    if announcement.awaits_check:
        return
    unsettled = tx.redis.hlen(ANNOUNCING)
    coming = [int(each) for each in cast(list[bytes], tx.redis.zrevrange(UNANNOUNCED, 0, _LOOKED_AT_ONCE - 1))]
    if coming and unsettled < announcement.per_second:
        _mark(tx, announcement, coming, announcement.per_second - unsettled)
    elif not coming and (not unsettled or tx.now > max(announcement.handed_at, uptime.since) + _PATIENCE_SECONDS):
        _finish(tx, announcement)


def _list_chats(tx: Transaction, announcement: Announcement) -> None:
    lists = [keys.PEOPLE, keys.GROUPS] if announcement.to_groups else [keys.PEOPLE]
    announcement.chats = sum(tx.redis.zcard(key) for key in lists)
    tx.put(announcement)
    if not announcement.stopped:
        tx.command("ZUNIONSTORE", UNANNOUNCED, len(lists), *lists)


def _mark(tx: Transaction, announcement: Announcement, coming: list[int], room: int) -> None:
    # The commit must not depend on people who may be playing.
    apart = tx.apart()
    for chat_id in coming:
        tx.command("ZREM", UNANNOUNCED, chat_id)
        if _is_reachable(apart, announcement, chat_id):
            tx.command("HSET", ANNOUNCING, chat_id, _WAITING.decode())
            tx.mark_stale(ScreenId(chat_id, "announcement", ""), urgent=False)
            if not (room := room - 1):
                break
    announcement.handed_at, announcement.rounds = tx.now, announcement.rounds + 1
    tx.put(announcement)


def _is_reachable(tx: Transaction, announcement: Announcement, chat_id: int) -> bool:
    if chat_id > 0:
        return bool((user := tx.get(User, chat_id)) and user.dm_open and not is_banned(tx, chat_id))
    chat, allowed = find_chat(tx, chat_id), is_allowed(tx, chat_id, announcement.allowed_chats)
    return bool(chat and chat.id == chat_id and not chat.bot_absent and allowed and not is_banned(tx, chat_id))


def _finish(tx: Transaction, announcement: Announcement) -> None:
    sent, owner_id = delivered(tx), announcement.owner_id
    data = {"sent": sent, "missed": max(0, (announcement.chats or 0) - sent), "stopped": announcement.stopped}
    report = Notice(id=f"{owner_id}:announced:{tx.now}", chat_id=owner_id, subject="announced", data=data)
    tx.notify(report, _REPORT_SECONDS)
    tx.delete(Announcement, _RUNNING)
    tx.command("DEL", ANNOUNCING, ANNOUNCED)
    tx.clear_due(_WORK)

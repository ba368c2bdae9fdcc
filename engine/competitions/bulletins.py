"""Telling a competition's group and people what has changed.

Each chat's news gathers in one notice, its bulletin, which is held back while more may come or while it is night.
"""

from collections.abc import Callable
from zlib import crc32

from engine.clock import DAY_SECONDS
from engine.competitions.model import Competition
from engine.competitions.news import Change
from engine.features import one_commit
from engine.games.shuffle import derive_seed
from engine.people.model import User
from engine.store import LIVE, Notice, Transaction, Work

SETTLING_SECONDS = 20  # an organiser sets a date or a pace by several taps, and a player's clocks run out together
_TERMS = ("moved", "pace")
_NOBODYS_DOING = ("dropped-out", "left-group", "gone", "no-room", "forfeited", "result")
_PLAYERS_OWN = ("withdrew", "day-off", *_NOBODYS_DOING)

Waking = Callable[[int, float], float]  # the first time, from a moment on, at which a chat may be disturbed


def send_bulletins(tx: Transaction, competition: Competition, waking: Waking) -> None:
    """Sends what has been reported since the last save, and what a comparison with that save shows."""
    _report_terms(competition)
    if competition.ending:
        told = {user_id for user_id, news in competition.news if news == "round"}
        # An organiser who plays has been withdrawn by ending it, and gets their place all the same.
        ender = competition.ended_by and competition.ended_by.user_id
        own = [ender] if ender and competition.number_of(ender) is not None else []
        people = [each for each in dict.fromkeys(competition.concerned + own) if each not in told]
        competition.report(Change(what="ended"), people, to_group=False)  # which has the podium, or the board afresh
        # Earlier news is worded as it is sent, so one that still waits would tell of the end too.
        for user_id in people:
            tx.delete(Notice, news_id(competition, user_id))
    group_id, gathered = competition.plan.chat_id, dict[int, list[Change]]()
    unreached: list[int] = []
    for change, people, to_group in competition.reports if group_id else ():
        has_actor = competition.ended_by is not None if change.what == "ended" else change.what not in _NOBODYS_DOING
        missed = [user.id for user in tx.get_all(User, people) if not user.dm_open] if has_actor else []
        unreached += missed
        for chat_id in people + [group_id] * (to_group or bool(missed)):
            gathered.setdefault(chat_id, []).append(change)
    competition.reports = []
    for chat_id, changes in gathered.items():
        kinds = {change.what for change in changes}
        at = tx.now + SETTLING_SECONDS * kinds.issubset((*_TERMS, "forfeited"))
        # An organiser is in the group as they act, and must learn there who cannot be reached.
        at = waking(chat_id, at) if chat_id != group_id or kinds.issubset(_PLAYERS_OWN) else at
        _add(tx, competition, chat_id, changes, unreached if chat_id == group_id else [], at)


def news_id(competition: Competition, user_id: int) -> str:
    """The id of the notice with a person's own news, so that later news replaces what has not been sent."""
    return f"{user_id}:{competition.life_cycle}:{competition.id}"


def _report_terms(competition: Competition) -> None:
    """Reports a new start or pace, unless the board is being posted afresh and its people called anyway."""
    old, new = competition.told or competition.terms, competition.terms
    competition.told = new
    if competition.has_started or competition.ending or old.post_count != new.post_count:
        return
    if old.starts_at != new.starts_at:
        competition.report(Change(what="moved", value=old.starts_at), competition.concerned)
    if old.turn_seconds != new.turn_seconds and competition.is_announced:
        competition.report(Change(what="pace", value=old.turn_seconds), competition.concerned)


def _add(
    tx: Transaction, competition: Competition, chat_id: int, changes: list[Change], unreached: list[int], at: float
) -> None:
    # Its id is also the name of due work, so it names nobody.
    bulletin = Notice(id=derive_seed(competition.id, "bulletin", chat_id)[:24], chat_id=chat_id, subject="bulletin")
    bulletin.thread_id = competition.plan.thread_id if chat_id < 0 else None
    if held := tx.get(Notice, bulletin.id):
        earlier = [Change(**each) for each in held.data["changes"]]
        # The first of several moves has the start that this chat last heard of.
        repeated = {each.what for each in earlier}.intersection(_TERMS)
        changes = earlier + [each for each in changes if each.what not in repeated]
        unreached = held.data["unreached"] + unreached
    bulletin.data = {
        "event": competition.id,
        "changes": [each.model_dump(exclude_defaults=True) for each in changes],
        "unreached": list(dict.fromkeys(unreached)),
        "users": sorted({*unreached, *(user_id for each in changes for user_id in (each.user, each.by) if user_id)}),
    }
    send_at(tx, bulletin, at)


def erase_from_bulletins(tx: Transaction, user_id: int) -> None:
    """Takes a forgotten person out of other chats' bulletins, which would otherwise be deleted with their news."""
    for notice in tx.mentioning(Notice, user_id):
        if notice.subject == "bulletin" and notice.chat_id != user_id:
            data = notice.data
            for change in data["changes"]:
                change.update({key: None for key in ("user", "by") if change.get(key) == user_id})
            for key in ("unreached", "users"):
                data[key] = [each for each in data[key] if each != user_id]
            tx.put(notice)


def send_at(tx: Transaction, notice: Notice, at: float) -> None:
    """Holds a notice back until then, in place of one with its id that is still held."""
    if at <= tx.now:
        _release(tx, notice)
    else:
        tx.put(notice, at - tx.now + DAY_SECONDS)
        tx.set_due(_work(notice.id), at)


@one_commit
def release_held(tx: Transaction, notice_id: str) -> None:
    if notice := tx.get(Notice, notice_id):
        _release(tx, notice)
    else:
        tx.clear_due(_work(notice_id))


def _release(tx: Transaction, notice: Notice) -> None:
    """Sends it under a new id, so that later news neither replaces it nor repeats it."""
    if tx.get(Notice, notice.id):
        tx.delete(Notice, notice.id)
        tx.clear_due(_work(notice.id))
    tx.notify(notice.model_copy(update={"id": f"{notice.id}:{crc32(repr(notice.data).encode())}"}), DAY_SECONDS)


def _work(notice_id: str) -> Work:
    return Work(LIVE, "held-notice", notice_id)

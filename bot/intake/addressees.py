"""A private bot also stops writing, of its own accord, to those whom it would turn away."""

import asyncio
from functools import partial

from bot.async_store import AsyncStore
from bot.intake.access import Members
from engine.people import Chat
from engine.store import announcements, usage
from engine.store.bans import is_allowed
from engine.store.chats import find_chat
from engine.store.tournaments import save_event
from engine.store.transaction import Transaction
from engine.tournaments import timeline
from engine.tournaments.event import Event

_LOOK_SECONDS = 0.5
_GROUPS_AT_ONCE = 200
_ASKED_AT_ONCE = 4  # leaves calls free for those who are playing


async def follow_allowed_chats(store: AsyncStore, allowed_chats: tuple[int, ...]) -> None:
    """A group's tournaments wait while it is off the list, as they do while the bot is out of it."""
    groups = await store.transact(usage.all_groups)
    for start in range(0, len(groups), _GROUPS_AT_ONCE):
        some = groups[start : start + _GROUPS_AT_ONCE]
        for group_id in await store.transact(partial(_with_events, group_ids=some)):
            await store.transact(partial(_suspend_or_resume, group_id=group_id, allowed_chats=allowed_chats))


async def check_readers(store: AsyncStore, members: Members) -> None:
    """Takes all but members off the announcement that is about to go out. Workers cannot ask Telegram."""
    while (announcement := await store.transact(announcements.running)) and announcement.awaits_check:
        if announcement.chats is None:
            await asyncio.sleep(_LOOK_SECONDS)
            continue
        people, others = await store.transact(announcements.people_waiting), []
        for start in range(0, len(people), _ASKED_AT_ONCE):
            some = people[start : start + _ASKED_AT_ONCE]
            standings = await asyncio.gather(*map(members.ask, some))
            others += [each for each, standing in zip(some, standings, strict=True) if standing != "member"]
        await store.transact(partial(announcements.leave_out, checked=announcement, user_ids=others))


def _with_events(tx: Transaction, group_ids: list[int]) -> list[int]:
    return [chat.id for chat in tx.get_all(Chat, group_ids) if chat.events]


def _suspend_or_resume(tx: Transaction, group_id: int, allowed_chats: tuple[int, ...]) -> None:
    if (chat := find_chat(tx, group_id)) is None or chat.bot_absent:
        return
    allowed = is_allowed(tx, chat.id, allowed_chats)
    for event in tx.get_all(Event, chat.events):
        if event.plan.suspended == allowed:
            (timeline.resume if allowed else timeline.suspend)(event)
            save_event(tx, event)

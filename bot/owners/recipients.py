"""A private bot announces nothing to those whom it would turn away."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.actions.context import Membership
from bot.async_store import AsyncStore
from engine.owners import announcements

_LOOK_SECONDS = 0.5
_ASKED_AT_ONCE = 4  # leaves calls free for those who are playing


async def check_recipients(store: AsyncStore, ask: Callable[[int], Awaitable[Membership]]) -> None:
    """Takes all but members off the announcement that is about to go out. Workers cannot ask Telegram."""
    while (announcement := await store.transact(announcements.running)) and announcement.awaits_check:
        if announcement.chats is None:
            await asyncio.sleep(_LOOK_SECONDS)
            continue
        people, others = await store.transact(announcements.people_waiting), []
        for start in range(0, len(people), _ASKED_AT_ONCE):
            some = people[start : start + _ASKED_AT_ONCE]
            memberships = await asyncio.gather(*map(ask, some))
            others += [each for each, membership in zip(some, memberships, strict=True) if membership != "member"]
        await store.transact(partial(announcements.leave_out, checked=announcement, user_ids=others))

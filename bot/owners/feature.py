"""What the owners' tools add to the bot, and the delivery of their announcements."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.actions.context import Membership
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import BotFeature
from bot.owners.handlers import router
from bot.owners.screens import announcement_screen, report_screen
from bot.screens.parts import Screen
from engine.owners import announcements
from engine.store import Notice

_LOOK_SECONDS = 0.5
_ASKED_AT_ONCE = 4  # leaves calls free for those who are playing


def draw_announcement(recipient: Recipient, _: str) -> Drawing | None:
    chat_id = recipient.chat_id
    if (claimed := announcements.claim(recipient.tx, chat_id)) is None:
        return None
    screen = partial(announcement_screen, claimed.text, recipient.t)
    return Drawing(
        screen,
        plain=screen,
        final=True,
        on_shown=lambda tx: announcements.settle(tx, chat_id, arrived=True),
        on_failed=lambda tx: announcements.put_back(tx, chat_id),
        on_refused=lambda tx: announcements.settle(tx, chat_id, arrived=False),
    )


def draw_report(recipient: Recipient, notice: Notice) -> Screen:
    return report_screen(notice.data["sent"], notice.data["missed"], notice.data["stopped"], recipient.t)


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


class Owners(BotFeature):
    routers = (router,)
    sources = {"announcement": Source(draw_announcement, Line.NOTICES)}
    subjects = {"announced": Subject(draw_report)}

    async def run_tasks(self, store: AsyncStore, tuning: Tuning, ask: Callable[[int], Awaitable[Membership]]) -> None:
        await check_recipients(store, ask)

"""What the owners' tools add to the bot."""

from collections.abc import Awaitable, Callable

from bot.actions.context import Membership
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.drawing import Line, Source, Subject
from bot.features import BotFeature
from bot.owners.handlers import router
from bot.owners.sources import announcement, check_recipients, report


class Owners(BotFeature):
    routers = (router,)
    sources = {"announcement": Source(announcement, Line.NOTICES)}
    subjects = {"announced": Subject(report)}

    async def run_tasks(self, store: AsyncStore, tuning: Tuning, ask: Callable[[int], Awaitable[Membership]]) -> None:
        await check_recipients(store, ask)

"""What every kind of competition adds to the bot."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.actions.context import Membership
from bot.async_store import AsyncStore
from bot.competitions import sources as drawn
from bot.competitions.handlers import listing, organisers, roster, spectating
from bot.config import Tuning
from bot.delivery.drawing import Line, Source, Subject
from bot.features import BotFeature, MenuItem
from engine.competitions.model import Club
from engine.people.bans import is_allowed
from engine.people.chats import find_chat, note_reachable
from engine.people.last_seen import all_groups
from engine.store.transaction import Transaction
from engine.tables.model import Table

_GROUPS_AT_ONCE = 200


class Competitions(BotFeature):
    routers = tuple(each.router for each in (roster, listing, organisers, spectating))
    menu = (MenuItem("tournaments", 60),)
    sources = {"spectator": Source(drawn.spectator, Line.EVENTS, Table)}
    subjects = {
        "event-podium": Subject(drawn.podium, Line.HEAVY),
        "event-past": Subject(drawn.past, Line.HEAVY),
        "event-file": Subject(drawn.file, Line.EVENTS),
    }

    async def run_tasks(self, store: AsyncStore, tuning: Tuning, ask: Callable[[int], Awaitable[Membership]]) -> None:
        """Suspends the competitions of groups that are off a private bot's list, and resumes those of groups on it."""

        def follow_list(tx: Transaction, group_id: int) -> None:
            if (chat := find_chat(tx, group_id)) and not chat.bot_absent:
                note_reachable(tx, chat, is_allowed(tx, chat.id, tuning.allowed_chats))

        groups = await store.transact(all_groups)
        for start in range(0, len(groups), _GROUPS_AT_ONCE):
            some = partial(Transaction.get_all, model=Club, document_ids=groups[start : start + _GROUPS_AT_ONCE])
            for club in await store.transact(some):
                await store.transact(partial(follow_list, group_id=club.id))

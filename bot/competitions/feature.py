"""What every kind of competition adds to the bot."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.actions.context import Context, Membership
from bot.async_store import AsyncStore
from bot.competitions.buttons import CloseButton
from bot.competitions.handlers import listing, managing, naming, organisers, roster, spectating, wizard
from bot.competitions.handlers.finding import is_in
from bot.competitions.life_cycle import locale_for
from bot.competitions.screens.bulletin import bulletin_screen
from bot.competitions.screens.lists import which_to_leave
from bot.competitions.screens.results import file_screen, past_screen, podium_screen
from bot.competitions.screens.spectator import spectator_screen
from bot.config import Tuning
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import BotFeature, MenuItem
from bot.screens.parts import Screen
from bot.tables.screens.app_link import with_way_to_app
from engine.competitions.model import Club, PastEvent
from engine.competitions.news import Change
from engine.competitions.spectators import remove_spectator
from engine.competitions.storing import find_open
from engine.people.bans import is_allowed
from engine.people.chats import find_chat, note_reachable
from engine.people.last_seen import all_groups
from engine.people.model import User
from engine.store import Notice, ScreenId, Transaction
from engine.tables import Table
from engine.tables.audience.views import view_on
from engine.tables.forgetting import table_to_show

_GROUPS_AT_ONCE = 200


def draw_spectator(recipient: Recipient, table_id: str) -> Drawing | None:
    """Draws the table that a spectator watches. Whether it arrives means nothing to the players' clocks."""
    table = table_to_show(recipient.tx, table_id)
    surface = table.audience.at(recipient.chat_id) if table else None
    if table is None or surface is None or (view := view_on(table, surface, recipient.tx.now)) is None:
        recipient.tx.take_down(ScreenId(recipient.chat_id, "spectator", table_id))
        return None

    def free_the_place(tx: Transaction) -> None:
        if now := tx.get(Table, table_id):
            remove_spectator(tx, now, recipient.chat_id)

    return Drawing(
        lambda: with_way_to_app(spectator_screen(view, recipient.t), view, recipient.t, recipient.bot),
        post_count=surface.post_count,
        final=table.is_over_for(surface.chat_id),
        on_given_up=free_the_place,
    )


def draw_past(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return past_screen(event, locale_for(recipient, event), recipient.bot_name) if event else None


def draw_podium(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return podium_screen(event, locale_for(recipient, event), recipient.bot_name) if event else None


def draw_file(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(PastEvent, notice.data["event"])
    return file_screen(event, notice.data["kind"], locale_for(recipient, event), recipient.bot_name) if event else None


def draw_bulletin(recipient: Recipient, notice: Notice) -> Screen | None:
    tx, data = recipient.tx, notice.data
    if (competition := find_open(tx, data["event"]) or tx.get(PastEvent, data["event"])) is None:
        return None
    changes = [Change(**each) for each in data["changes"]]
    names = {user.id: user.name for user in tx.get_all(User, data["users"])}
    locale = locale_for(recipient, competition)
    return bulletin_screen(competition, recipient.chat_id, changes, data["unreached"], names, locale)


class Competitions(BotFeature):
    routers = tuple(each.router for each in (roster, managing, wizard, naming, listing, organisers, spectating))
    menu = (MenuItem("tournaments", 60),)
    sources = {"spectator": Source(draw_spectator, Line.EVENTS, Table)}
    subjects = {
        "bulletin": Subject(draw_bulletin, Line.EVENTS),
        "event-podium": Subject(draw_podium, Line.HEAVY),
        "event-past": Subject(draw_past, Line.HEAVY),
        "event-file": Subject(draw_file, Line.EVENTS),
    }

    def way_out(self, context: Context, beside_tables: bool) -> Screen | None:
        entered = [each for each in listing.listed_here(context) if is_in(context, each.competition)]
        if len(entered) == 1 and context.in_dm and not beside_tables:
            return roster.withdrawal_question(context, entered[0].competition).screen(CloseButton(), context.t)
        return which_to_leave(entered, context.in_dm, context.bot_name, context.chat_t) if entered else None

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

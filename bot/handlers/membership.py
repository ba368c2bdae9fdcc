"""People and the bot coming to a chat and going from it."""

from aiogram import F, Router
from aiogram.types import ChatMemberUpdated, Message

from bot.handlers.context import Context
from engine.people import User
from engine.store import leagues
from engine.store.chats import find_chat
from engine.store.daily import leave_circle
from engine.store.entries import use_pass
from engine.store.stats import roster_of
from engine.store.tables import follow_migration, leave_table, redraw_chat, save_table
from engine.store.tournaments import drop_person, open_tables_of, save_event
from engine.tables.model import Table
from engine.tournaments import timeline
from engine.tournaments.event import Event
from engine.tournaments.league import League
from workers.hello import plan_hello

router = Router()
_GREETED_SECONDS = 60
_FOR_ANYONE = {"only_removes": True}  # also for the banned, and for outsiders


def note_open_dm(context: Context) -> None:
    """Whoever speaks in their DM can be written to, so their games' panels start to come."""
    user = context.user
    if user.dm_open:
        return
    user.dm_open = True
    context.tx.put(user)
    for table in context.tx.get_all(Table, user.tables):
        if user.wants_panel(table.audience) and not table.policy.agenda:
            table.audience.set_panel(user.id, wanted=True, afresh=True)
            save_table(context.tx, table)


def greet(context: Context) -> None:
    """Once for a joining and the link that comes with it, in either order."""
    chat = context.chat
    if chat.bot_absent or abs(context.now - chat.greeted_at) > _GREETED_SECONDS:
        chat.greeted_at, chat.bot_absent = context.now, False
        context.tx.put(chat)
        plan_hello(context.tx, chat.id)


def resume_events(context: Context) -> None:
    for event in context.tx.get_all(Event, context.chat.events):
        if event.plan.suspended:
            timeline.resume(event)
            save_event(context.tx, event)


@router.my_chat_member(F.new_chat_member.status == "left", flags=_FOR_ANYONE)
def bot_removed(context: Context) -> None:
    tx, chat_id = context.tx, context.origin.chat_id
    if context.in_dm and (user := tx.get(User, chat_id)):
        user.dm_open = False
        tx.put(user)
    # Being out of a group that has become a supergroup means nothing.
    if (chat := find_chat(tx, chat_id)) and chat.address == chat_id:
        chat.bot_absent = True
        tx.put(chat)
        for event in tx.get_all(Event, chat.events):
            timeline.suspend(event)
            save_event(tx, event)


@router.my_chat_member()
def bot_may_speak(context: Context, update: ChatMemberUpdated) -> None:
    if context.in_dm:
        note_open_dm(context)
        return
    redraw_chat(context.tx, context.chat)
    resume_events(context)
    # A group that has become a supergroup seems to add the bot, but had it before.
    if update.old_chat_member.status == "left" and (context.chat.moved_to is None or context.chat.bot_absent):
        greet(context)


@router.chat_member(F.new_chat_member.status == "left", F.new_chat_member.user.id.as_("user_id"), flags=_FOR_ANYONE)
@router.message(F.left_chat_member.id.as_("user_id"), flags=_FOR_ANYONE)
def member_left(context: Context, user_id: int) -> None:
    tx = context.tx
    if (chat := find_chat(tx, context.origin.chat_id)) is None:
        return
    events = tx.get_all(Event, chat.events)
    for table in tx.get_all(Table, chat.tables) + [each for event in events for each in open_tables_of(tx, event)]:
        if (number := table.seat_number(user_id)) is not None:
            # Also where they left the table earlier: its result must not put them back in /top.
            table.seats[number].left_group = True
            leave_table(tx, table, user_id) if table.seats[number].is_staying else tx.put(table)
    for league in tx.get_all(League, chat.leagues):
        leagues.drop_person(tx, league, user_id, left_group=True)
        leagues.save_league(tx, league)
    use_pass(tx, user_id, chat.events + chat.leagues)
    leave_circle(tx, chat.id, user_id)
    for event in events:
        if event.mentions(user_id):
            drop_person(tx, event, user_id)
            save_event(tx, event)
    if chat.drop_person(user_id):
        tx.put(chat)
    if roster := roster_of(tx, chat.id):
        roster.remove(user_id)
        tx.put(roster)


@router.message(F.migrate_to_chat_id | F.migrate_from_chat_id, flags={"migrates": True})
def migrate(context: Context, update: Message) -> None:
    follow_migration(
        context.tx, update.migrate_from_chat_id or update.chat.id, update.migrate_to_chat_id or update.chat.id
    )

"""Who is in a chat: people and the bot coming and going, and admins who are anonymous."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import ChatMemberUpdated, Message

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Screen
from bot.tables.handlers.finding import is_played_here
from engine.accounts.hello import plan_hello
from engine.games import Refusal
from engine.people import admin_claims
from engine.people.chats import find_chat, follow_migration, note_reachable, open_dm, redraw_chat
from engine.people.departures import depart
from engine.people.model import Chat, Departure, User
from engine.tables import Table
from engine.tables.storing import note_muting

router = Router()
_GREETED_SECONDS = 60
_FOR_ANYONE = flagged(Flag.ONLY_REMOVES)


def greet(context: Context) -> None:
    """Says hello once, although a joining and the link that adds the bot both call for it."""
    chat = context.chat
    if chat.bot_absent or abs(context.now - chat.greeted_at) > _GREETED_SECONDS:
        chat.greeted_at, chat.bot_absent = context.now, False
        context.tx.put(chat)
        plan_hello(context.tx, chat.id)


@router.my_chat_member(F.new_chat_member.status == "left", flags=_FOR_ANYONE)
def bot_removed(context: Context) -> None:
    tx, chat_id = context.tx, context.request.chat_id
    if context.in_dm and (user := tx.get(User, chat_id)):
        user.dm_open = False
        tx.put(user)
    # Being out of a group that has become a supergroup means nothing.
    if (chat := find_chat(tx, chat_id)) and chat.address == chat_id:
        chat.bot_absent = True
        tx.put(chat)
        note_reachable(tx, chat, False)
        _note_muting(context, chat)


@router.my_chat_member()
def bot_may_speak(context: Context, update: ChatMemberUpdated) -> None:
    if context.in_dm:
        open_dm(context.tx, context.user)
        return
    redraw_chat(context.tx, context.chat.id)
    note_reachable(context.tx, context.chat, True)
    _note_muting(context, context.chat)
    # A group that has become a supergroup seems to add the bot, but had it before.
    if update.old_chat_member.status == "left" and (context.chat.moved_to is None or context.chat.bot_absent):
        greet(context)


def _note_muting(context: Context, chat: Chat) -> None:
    sender = context.request.sender
    by = sender.id if sender and context.request.mutes_bot else None
    note_muting(context.tx, context.tx.get_all(Table, chat.tables), by)


@router.message(F.forum_topic_closed | F.forum_topic_reopened, flags=_FOR_ANYONE)
def topic_closed_or_reopened(context: Context, update: Message) -> None:
    """Closing a topic mutes the bot for the tables in it."""
    if chat := find_chat(context.tx, context.request.chat_id):
        by = update.from_user.id if update.from_user and update.forum_topic_closed else None
        tables = context.tx.get_all(Table, chat.tables)
        note_muting(context.tx, [each for each in tables if is_played_here(context, each)], by)


@router.chat_member(F.new_chat_member.status == "left", F.new_chat_member.user.id.as_("user_id"), flags=_FOR_ANYONE)
@router.message(F.left_chat_member.id.as_("user_id"), flags=_FOR_ANYONE)
def member_left(context: Context, update: ChatMemberUpdated | Message, user_id: int) -> None:
    if chat := find_chat(context.tx, context.request.chat_id):
        actor = update.from_user
        by = actor.id if actor and actor.id != user_id else None  # an anonymous admin acts as a bot
        depart(context.tx, Departure(user_id, "left", chat, by))


@router.message(F.migrate_to_chat_id | F.migrate_from_chat_id)
def migrate(context: Context) -> None:
    assert context.request.migration is not None
    follow_migration(context.tx, *context.request.migration)


@router.message(Command("confirm"), F.chat.type != "private")
def confirm(context: Context, command: CommandObject) -> None:
    """Has an anonymous admin's taps obeyed. `engine.people.admin_claims` says why that is safe."""
    if context.request.posing != "group":
        raise Refusal("confirm-as-group")
    if not admin_claims.confirm(context.tx, context.chat_id, command.args or ""):
        raise Refusal("confirm-unknown")
    context.reply(Screen(context.chat_t("admin-confirmed")))

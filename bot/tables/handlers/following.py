"""Telling those who have asked that a table has opened in their group."""

from aiogram import Router

from bot.actions.context import Context, screen_notice
from bot.locales import texts
from bot.screens.parts import Answer, Screen, deep_link
from bot.tables.buttons import PlainButton, UnfollowButton
from bot.tables.screens.invitations import next_game_screen
from engine.people.chats import find_chat
from engine.people.model import Chat, User
from engine.tables import Table

router = Router()

MOST_FOLLOWERS = 200
QUIET_HOURS = 6


@router.callback_query(PlainButton.does("watch"))
def follow(context: Context) -> Answer:
    context.require_group()
    chat, user = context.chat, context.user
    told_at = chat.followers.get(user.id, 0)
    chat.stop_telling(user.id)
    chat.followers = dict([*chat.followers.items(), (user.id, told_at)][-MOST_FOLLOWERS:])
    context.tx.put(chat)
    link = None if user.dm_open else deep_link(context.bot_name, PlainButton(verb="watch"))
    return Answer(context.t("answer-following", hours=QUIET_HOURS), alert=link is None, url=link)


@router.message(*PlainButton.link("watch"))
def confirm_following(context: Context) -> None:
    context.reply(Screen(context.t("following-confirmed", hours=QUIET_HOURS)))


@router.callback_query(UnfollowButton.filter())
def unfollow(context: Context, callback_data: UnfollowButton) -> Answer:
    if (chat := find_chat(context.tx, callback_data.chat_id)) and chat.stop_telling(context.user.id):
        context.tx.put(chat)
    return Answer(context.t("answer-unfollowed"), alert=True)


def tell_followers(context: Context, chat: Chat, table: Table) -> None:
    # Those who are opening the table, or have just played the game before it, know.
    knowing = {seat.user_id for seat in table.last_seats if seat.is_staying}
    opener_id = context.request.sender.id if context.request.sender else None
    due = [
        user_id
        for user_id, told_at in chat.followers.items()
        if user_id not in knowing and abs(context.now - told_at) >= QUIET_HOURS * 3600
    ]
    if not due:
        return
    for user in context.tx.get_all(User, due):
        if user.dm_open and user.id != opener_id:
            context.tx.notify(screen_notice(user.id, next_game_screen(table.game, chat, texts(user.language))))
            chat.followers[user.id] = context.now
    context.tx.put(chat)

"""Naming organisers. Telegram gives a bot no list of members, so admins choose among players and volunteers."""

from aiogram import Router

from bot.buttons import OrganiserButton
from bot.handlers.context import Context
from bot.screens.parts import Screen
from bot.screens.tournaments.organisers import offer_screen, organisers_screen
from engine.games import Refusal
from engine.people import User
from engine.store.stats import roster_of
from engine.tournaments.event import Event

router = Router()

MOST_ORGANISERS = 20
_MOST_OFFERED = 12


@router.callback_query(OrganiserButton.does("org-list"))
def show(context: Context) -> None:
    context.require_group()
    context.reply(_screen(context))


@router.callback_query(OrganiserButton.does("org-offer"))
def volunteer(context: Context) -> str:
    context.require_group()
    if context.chat.anyone_organises or context.user.id in context.chat.organisers or context.is_admin:
        raise Refusal("organiser-already")
    context.reply(offer_screen(context.user, context.chat_t))
    return context.t("answer-organiser-offer")


@router.callback_query(OrganiserButton.filter())
def change(context: Context, callback_data: OrganiserButton) -> str:
    context.require_group()
    context.require_admin()
    chat, user_id, verb = context.chat, callback_data.user_id, callback_data.verb
    if verb == "org-name" and user_id not in chat.organisers:
        if context.tx.get(User, user_id) is None:
            raise Refusal("organiser-unknown")
        if len(chat.organisers) >= MOST_ORGANISERS:
            raise Refusal("too-many-organisers", most=MOST_ORGANISERS)
        chat.organisers.append(user_id)
    elif verb == "org-unname" and user_id in chat.organisers:
        chat.organisers.remove(user_id)
    elif verb in ("org-anyone", "org-named"):
        chat.anyone_organises = verb == "org-anyone"
    context.tx.put(chat)
    context.edit(_screen(context, with_buttons=verb != "org-done"))
    return context.t("answer-saved")


def _screen(context: Context, with_buttons: bool = True) -> Screen:
    tx, chat = context.tx, context.chat
    players = [user_id for event in tx.get_all(Event, chat.events) for user_id in event.people]
    if roster := roster_of(tx, chat.id):
        players += [user_id for ranked in roster.players.values() for user_id in ranked]
    offered = list(dict.fromkeys(players))[:_MOST_OFFERED]
    return organisers_screen(chat, tx.get_all(User, sorted({*chat.organisers, *offered})), context.chat_t, with_buttons)

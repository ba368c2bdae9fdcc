"""Naming organisers. Telegram gives a bot no list of members, so admins choose among players and volunteers."""

from bot.actions.context import Context
from bot.competitions.buttons import OrganiserButton
from bot.competitions.screens.organisers import offer_screen, organisers_screen
from bot.routers import MenuRouter
from bot.screens.parts import Screen
from engine.competitions.storing import club_of, find_open
from engine.games import Refusal
from engine.people.model import User
from engine.ratings.storing import group_ranking

router = MenuRouter()

MOST_ORGANISERS = 20
_MOST_OFFERED = 12


@router.callback_query(OrganiserButton.does("org-list"))
def show(context: Context) -> str:
    context.require_group()
    context.reply(_screen(context))
    return context.t("answer-below")


@router.callback_query(OrganiserButton.does("org-offer"))
def volunteer(context: Context) -> str:
    context.require_group()
    club = club_of(context.tx, context.chat.id)
    if club.anyone_organises or context.user.id in club.organisers or context.is_admin:
        raise Refusal("organiser-already")
    context.reply(offer_screen(context.user, context.chat_t))
    return context.t("answer-organiser-offer")


@router.callback_query(OrganiserButton.filter())
def change(context: Context, callback_data: OrganiserButton) -> str:
    context.require_group()
    context.require_admin()
    club, user_id, verb = club_of(context.tx, context.chat.id), callback_data.user_id, callback_data.verb
    if verb == "org-name" and user_id not in club.organisers:
        if context.tx.get(User, user_id) is None:
            raise Refusal("organiser-unknown")
        if len(club.organisers) >= MOST_ORGANISERS:
            raise Refusal("too-many-organisers", most=MOST_ORGANISERS)
        club.organisers.append(user_id)
    elif verb == "org-unname" and user_id in club.organisers:
        club.organisers.remove(user_id)
    elif verb in ("org-anyone", "org-named"):
        club.anyone_organises = verb == "org-anyone"
    context.tx.put(club)
    context.edit(_screen(context, with_buttons=verb != "org-done"))
    return context.t("answer-saved")


def _screen(context: Context, with_buttons: bool = True) -> Screen:
    tx, club = context.tx, club_of(context.tx, context.chat.id)
    entered = (find_open(tx, each) for each in club.competitions)
    players = [user_id for competition in entered if competition for user_id in competition.people]
    if roster := group_ranking(tx, club.id):
        players += [user_id for ranked in roster.players.values() for user_id in ranked]
    offered = list(dict.fromkeys(players))[:_MOST_OFFERED]
    return organisers_screen(club, tx.get_all(User, sorted({*club.organisers, *offered})), context.chat_t, with_buttons)

"""An organiser takes a person out of a league."""

from aiogram import Router

from bot.buttons import LeagueButton
from bot.handlers.context import Context
from bot.handlers.leagues.finding import managed_league
from bot.handlers.tournaments.finding import group_setting
from bot.screens.leagues.organiser import card, removal_question, whom_to_remove
from bot.screens.tournaments.wording import plain_names
from engine.games import Refusal
from engine.store import leagues
from engine.tournaments.league import League

router = Router()


@router.callback_query(LeagueButton.does("lfield"))
def ask_whom(context: Context, callback_data: LeagueButton) -> None:
    league = managed_league(context, callback_data.league_id)
    if not league.people:
        raise Refusal("league-nobody-entered")
    context.edit(whom_to_remove(league, group_setting(context)))


@router.callback_query(LeagueButton.does("lcard"))
def go_back(context: Context, callback_data: LeagueButton) -> None:
    context.edit(card(managed_league(context, callback_data.league_id), group_setting(context)))


@router.callback_query(LeagueButton.does("lwho"), flags={"only_asks": True})
def ask(context: Context, callback_data: LeagueButton) -> None:
    league = managed_league(context, callback_data.league_id)
    context.edit(removal_question(league, _number(league, callback_data.value), group_setting(context)))


@router.callback_query(LeagueButton.does("lout", "lstrike"))
def remove(context: Context, callback_data: LeagueButton) -> str:
    league = managed_league(context, callback_data.league_id)
    if callback_data.verb == "lstrike":
        league.require_not_started()  # that question named no forfeits
    name, user_id = plain_names(league, context.t)[_number(league, callback_data.value)], int(callback_data.value)
    leagues.withdraw(context.tx, league, user_id, removed=True)
    league.tell([user_id], "removed")
    leagues.save_league(context.tx, league)
    context.edit(card(league, group_setting(context)))
    return context.t("answer-event-removed", name=name)


def _number(league: League, user_id: str) -> int:
    for number, entrant in enumerate(league.entrants):
        if entrant.user_id in league.people and str(entrant.user_id) == user_id:
            return number
    raise Refusal("event-already-out")

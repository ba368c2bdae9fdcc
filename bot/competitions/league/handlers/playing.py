"""A player's side of a league: going from game to game, and days off."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.competitions.buttons import CloseButton, YesButton
from bot.competitions.handlers.asking import ask_again
from bot.competitions.handlers.finding import locale_here, own_competition, own_number
from bot.competitions.league.buttons import LeagueButton, NextGameButton
from bot.competitions.league.screens.group import date
from bot.competitions.league.screens.player import own_card
from bot.competitions.screens.questions import Question
from bot.competitions.screens.wording import heading, note
from bot.routers import flagged
from bot.screens.parts import Answer, Screen
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.panels import send_panel
from engine.competitions.league import storing as leagues
from engine.competitions.league.agenda import waiting_for
from engine.competitions.league.model import DAYS_OFF, League, take_days_off
from engine.competitions.storing import require_open
from engine.games import Refusal
from engine.tables import Table

router = Router()


@router.message(*LeagueButton.link("lgames"))
def show_agenda(context: Context, callback_data: LeagueButton) -> None:
    own_number(context, require_open(context.tx, League, callback_data.league_id))
    if leagues.league_tables(context.tx, context.user):
        leagues.post_agenda(context.tx, context.user.id)
    else:
        context.reply(Screen(context.t("agenda-closed")))


@router.callback_query(NextGameButton.filter(), flags=flagged(Flag.OPENS_PANEL))
def go_to_next_game(context: Context, callback_data: NextGameButton) -> str:
    """Opens the next game that waits for the sender. The games go round in a ring, so that one can be put off."""
    here, user = table_here(context, callback_data.table_id), context.user
    waiting = [table for table in waiting_for(user.id, context.tx.get_all(Table, user.tables)) if table.id != here.id]
    if not waiting:
        raise Refusal("no-other-game")
    return send_panel(context, min(waiting, key=lambda table: (table.id < here.id, table.id)))


@router.callback_query(LeagueButton.does("lown"))
def show_own_card(context: Context, callback_data: LeagueButton) -> str:
    league, number = own_competition(context, League, callback_data.league_id)
    zone = leagues.zone_of(context.tx, context.user.id, league.plan.chat_id)
    context.reply(own_card(league, number, zone, locale_here(context, league)))
    return context.t("answer-below")


@router.callback_query(LeagueButton.does("loff"))
def ask_about_days_off(context: Context, callback_data: LeagueButton) -> str:
    league, number = own_competition(context, League, callback_data.league_id)
    context.edit(_days_off_question(context, league, number, callback_data.value).screen(CloseButton(), context.t))
    return context.t("answer-confirm")


@router.callback_query(YesButton.does("loff-yes"))
def start_days_off(context: Context, callback_data: YesButton) -> Answer | str:
    league, number = own_competition(context, League, callback_data.about)
    question = _days_off_question(context, league, number, callback_data.action)
    if again := ask_again(context, callback_data, question, CloseButton()):
        return again
    until = leagues.go_on_leave(context.tx, league, number, int(callback_data.action))
    context.edit(note(league, "league-off-until", locale_here(context, league), time=date(until)))
    return context.t("answer-days-off")


def _days_off_question(context: Context, league: League, number: int, asked: str) -> Question:
    days, trial = int(asked) if asked.isdecimal() else 0, league.model_copy(deep=True)
    take_days_off(trial, number, days, context.now)  # so that a refusal comes before the question
    cost = context.t("ask-days-off", count=days, left=DAYS_OFF - trial.days_off[number])
    return Question("loff-yes", league.id, asked, heading(league, locale_here(context, league)), cost)

"""A player's side of a league: entering, going from game to game, days off, and withdrawing."""

from aiogram import Router

from bot.buttons import LeagueButton, TableButton
from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.panels import send_panel
from bot.handlers.tournaments.finding import check_chat, dm_setting
from bot.screens.leagues.group import date
from bot.screens.leagues.organiser import question
from bot.screens.leagues.player import own_card
from bot.screens.parts import Answer, Screen, deep_link, paragraphs
from bot.screens.tournaments.wording import heading
from engine.games import Refusal
from engine.store import leagues
from engine.store.entries import give_pass, use_pass
from engine.tables.model import Table
from engine.tournaments import entry
from engine.tournaments.agenda import waiting_for
from engine.tournaments.league import League

router = Router()


@router.callback_query(LeagueButton.does("ljoin"))
def join(context: Context, callback_data: LeagueButton) -> Answer:
    """Games are played in DMs, so someone whose DM is not open is sent there, and the link enters them."""
    league = _in_its_group(context, callback_data)
    if context.user.id in league.people:
        raise Refusal("league-already-entered")
    if not context.user.dm_open:
        entry.check_may_join(league, context.user.id)
        give_pass(context.tx, context.user.id, league.id)
        link = LeagueButton(verb="lenter", league_id=league.id)
        return Answer(context.t("answer-event-open-dm"), url=deep_link(context.bot_name, link))
    return Answer(_enter(context, league))


@router.message(*LeagueButton.link("lenter"))
def join_by_link(context: Context, callback_data: LeagueButton) -> None:
    """A link can be passed on, so it works only for the one whose tap in the group asked for it."""
    league = leagues.require_league(context.tx, callback_data.league_id)
    if context.user.id in league.people:
        raise Refusal("league-already-entered")
    if not use_pass(context.tx, context.user.id, [league.id]):
        raise Refusal("league-join-in-group")
    _tell(context, league, _enter(context, league))


@router.callback_query(LeagueButton.does("lleave"))
def leave(context: Context, callback_data: LeagueButton) -> str:
    league = _in_its_group(context, callback_data)
    league.require_not_started()
    if context.user.id not in league.waiting_ids:
        _own_number(context, league)
    leagues.withdraw(context.tx, league, context.user.id)
    leagues.save_league(context.tx, league)
    return context.t("answer-league-left")


@router.message(*LeagueButton.link("lgames"))
def show_agenda(context: Context, callback_data: LeagueButton) -> None:
    _own_number(context, leagues.require_league(context.tx, callback_data.league_id))
    if any(table.policy.agenda for table in context.tx.get_all(Table, context.user.tables)):
        leagues.post_agenda(context.tx, context.user.id)
    else:
        context.reply(Screen(context.t("agenda-closed")))


@router.callback_query(LeagueButton.does("lshow"))
def show_standings(context: Context, callback_data: LeagueButton) -> None:
    league = _in_its_group(context, callback_data)
    leagues.repost(context.tx, league, context.fetched_thread(league.plan.thread_id))


@router.callback_query(TableButton.does("next"), flags={"opens_panel": True})
def go_to_next_game(context: Context, callback_data: TableButton) -> str:
    """In a ring, so that a game can be put off."""
    here, user = table_here(context, callback_data.table_id), context.user
    waiting = [table for table in waiting_for(user.id, context.tx.get_all(Table, user.tables)) if table.id != here.id]
    if not waiting:
        raise Refusal("no-other-game")
    return send_panel(context, min(waiting, key=lambda table: (table.id < here.id, table.id)))


@router.callback_query(LeagueButton.does("lown"))
def show_own_card(context: Context, callback_data: LeagueButton) -> None:
    league, number = _own(context, callback_data)
    zone = leagues.zone_of(context.tx, context.user.id, league.plan.chat_id)
    context.reply(own_card(league, number, zone, dm_setting(context, league)))


@router.callback_query(LeagueButton.does("loff"))
def take_days_off(context: Context, callback_data: LeagueButton) -> None:
    league, number = _own(context, callback_data)
    days = int(callback_data.value) if callback_data.value.isdecimal() else 0
    until = leagues.go_on_leave(context.tx, league, number, days)
    _tell(context, league, context.t("league-off-until", time=date(until)))


@router.message(*LeagueButton.link("lquit"))
@router.callback_query(LeagueButton.does("lquit"))
def ask_to_withdraw(context: Context, callback_data: LeagueButton) -> None:
    league, _ = _own(context, callback_data)
    key = "league-confirm-withdrawal" if league.has_started else "league-confirm-leaving"
    context.reply(question(league, key, "lquit-yes", dm_setting(context, league), str(int(league.has_started))))


@router.callback_query(LeagueButton.does("lquit-yes"))
def withdraw(context: Context, callback_data: LeagueButton) -> None:
    league, _ = _own(context, callback_data)
    if callback_data.value == "0":
        league.require_not_started()  # that question named no forfeits
    leagues.withdraw(context.tx, league, context.user.id)
    leagues.save_league(context.tx, league)
    _tell(context, league, context.t("answer-league-left"))


def _in_its_group(context: Context, tapped: LeagueButton) -> League:
    league = leagues.require_league(context.tx, tapped.league_id)
    check_chat(context, league.plan.chat_id)
    return league


def _own(context: Context, tapped: LeagueButton) -> tuple[League, int]:
    if not context.in_dm:
        raise Refusal("unknown-button")
    league = leagues.require_league(context.tx, tapped.league_id)
    return league, _own_number(context, league)


def _own_number(context: Context, league: League) -> int:
    if (number := league.number_of(context.user.id)) is None or league.entrants[number].withdrawn:
        raise Refusal("league-not-entered")
    return number


def _enter(context: Context, league: League) -> str:
    user, waits = context.user, entry.must_wait(league, context.user.id)
    entry.join(league, user.id, user.name)
    leagues.save_league(context.tx, league)
    return context.t("league-waiting", place=len(league.waiting)) if waits else context.t("league-entered")


def _tell(context: Context, league: League, text: str) -> None:
    context.edit(Screen(paragraphs(heading(league, dm_setting(context, league)), text)))

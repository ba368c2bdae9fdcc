"""/league, and the organiser's buttons."""

import re
from datetime import UTC, datetime
from math import ceil

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.handlers.finding import group_locale, managed, plan_here, repost, require_organiser
from bot.competitions.league.buttons import LeagueButton, LeagueOptions
from bot.competitions.league.screens.organiser import UNOPENED, card, yes_or_no
from bot.games import NAME_PATTERNS, NAMES, games_named
from bot.screens.parts import Screen
from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once
from engine.competitions.league import model as life
from engine.competitions.league import storing as leagues
from engine.competitions.league.model import DAY, HOUR, SIGN_UP_SECONDS, TURN_HOURS, League
from engine.competitions.model import Clocks
from engine.competitions.naming import split_name
from engine.competitions.storing import add_competition, open_in, save_competition
from engine.document import new_id
from engine.games import GAMES, Refusal, new_seed
from engine.store import deletion

router = Router()

MOST_LEAGUES = 4
MOST_DAYS_AHEAD = 365
_USUAL_HOURS = 24


@router.message(Command("league"))
def ask(context: Context, command: CommandObject) -> None:
    """Opens sign-up for the game that is named. Without one, sends the card on which a league is set up."""
    context.require_group()
    context.require_recent()
    name, rest = split_name(command.args or "", NAME_PATTERNS.values())
    named = games_named(rest) if rest.strip() else []
    require_organiser(context)
    if (name or rest.strip()) and (len(named) != 1 or not _is_only_a_name(rest, named[0])):
        raise Refusal("league-usage")
    start = ceil((context.now + SIGN_UP_SECONDS) / HOUR) * HOUR
    league = _draft(context, (named or [*GAMES])[0], _USUAL_HOURS, start, repeats=False)
    league.plan.name = name
    if named:
        _open(context, league)
    else:
        context.reply(card(league, group_locale(context)))


@router.callback_query(LeagueOptions.filter())
def choose(context: Context, callback_data: LeagueOptions) -> str:
    data = callback_data
    context.require_group()
    if data.hours not in TURN_HOURS:
        raise Refusal("unknown-button")
    league = None if data.league_id == UNOPENED else managed(context, League, data.league_id)
    require_organiser(context)
    if league and league.has_started:
        if data.repeats == league.repeats:
            league.require_not_started()
    elif not context.now < data.starts_at <= context.now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("league-start-range", days=MOST_DAYS_AHEAD)
    if league:
        life.set_options(league, data.hours * HOUR, data.starts_at, data.repeats)
        save_competition(context.tx, league)
    league = league or _draft(context, data.game, data.hours, data.starts_at, data.repeats)
    if data.verb == "lopen" and league.id == UNOPENED:
        outcome = _open(context, league)
        context.edit(Screen(context.chat_t(outcome)))
        return context.t(outcome)
    context.edit(card(league, group_locale(context)))
    return ""


@router.callback_query(LeagueButton.does("lmenu"))
def show_card(context: Context, callback_data: LeagueButton) -> None:
    leagues.post_card(context.tx, managed(context, League, callback_data.league_id))


@router.callback_query(LeagueButton.does("lclose"))
def close_card(context: Context) -> None:
    if not context.in_dm:
        require_organiser(context)
    context.tx.mark_stale(deletion(context.chat_id, context.request.chat_id, context.request.message_id or 0))


@router.callback_query(LeagueButton.does("ldrop"))
def remove_computer(context: Context, callback_data: LeagueButton) -> str:
    league = managed(context, League, callback_data.league_id)
    league.require_not_started()
    if not (computers := [number for number, each in enumerate(league.entrants) if each.level]):
        raise Refusal("league-no-computer")
    roster.withdraw(league, computers[-1])
    save_competition(context.tx, league)
    return context.t("answer-saved")


@router.callback_query(LeagueButton.does("lstart"))
def ask_to_start(context: Context, callback_data: LeagueButton) -> None:
    league = managed(context, League, callback_data.league_id)
    league.require_not_started()
    if not league.people:
        raise Refusal("nobody-entered")
    yes = LeagueButton(verb="lgo", league_id=league.id)
    context.reply(yes_or_no(league, "league-confirm-start", yes, group_locale(context)))


@router.callback_query(LeagueButton.does("lgo"))
def start(context: Context, callback_data: LeagueButton) -> str:
    league = managed(context, League, callback_data.league_id)
    life.start(league, context.now)
    save_competition(context.tx, league)
    close_card(context)
    return context.t("answer-league-started")


@router.callback_query(LeagueButton.does("lend"))
def ask_to_end(context: Context, callback_data: LeagueButton) -> None:
    league = managed(context, League, callback_data.league_id)
    key = "league-confirm-end" if league.has_started else "league-confirm-cancel"
    context.edit(yes_or_no(league, key, LeagueButton(verb="lend-yes", league_id=league.id), group_locale(context)))


@router.callback_query(LeagueButton.does("lend-yes"))
def end(context: Context, callback_data: LeagueButton) -> str:
    leagues.end_early(context.tx, managed(context, League, callback_data.league_id), context.user.id)
    close_card(context)
    return context.t("refusal-league-over")


def _draft(context: Context, game: str, hours: int, starts_at: float, repeats: bool) -> League:
    plan = plan_here(context, game, Clocks(turn=hours * HOUR), Once(at=datetime.fromtimestamp(starts_at, UTC)))
    return life.open_league(plan, UNOPENED, "", starts_at, repeats)


def _open(context: Context, draft: League) -> str:
    """Opens the league, or reposts a like one that is open already. Returns the key of a text that says which."""
    others = open_in(context.tx, League, context.chat.id)
    for other in others:
        if not other.has_started and (other.plan.game, other.plan.name) == (draft.plan.game, draft.plan.name):
            repost(context, other)
            return "answer-league-already-open"
    if len(others) >= MOST_LEAGUES:
        raise Refusal("too-many-leagues", most=MOST_LEAGUES)
    draft.plan.season_id = ""
    add_competition(context.tx, life.open_league(draft.plan, new_id(), new_seed(), draft.starts_at, draft.repeats))
    return "league-card-opened"


def _is_only_a_name(text: str, game: str) -> bool:
    """Whether the text names the game and no more. Anything else, such as a time, would be dropped unread."""
    words = {word for name in NAMES[game] for word in re.findall(r"\w+", name)}
    return all(any(each.startswith(word) for each in words) for word in re.findall(r"\w+", text.casefold()))

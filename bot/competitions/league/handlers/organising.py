"""/league, and what an organiser can do to a league. Most of the handlers are those of every competition."""

import re
from datetime import UTC, datetime
from math import ceil

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.handlers.asking import remove_message
from bot.competitions.handlers.finding import group_locale, managed, plan_here, repost, require_organiser
from bot.competitions.handlers.wizard import go_on, new_draft
from bot.competitions.league.buttons import LeagueButton
from bot.competitions.league.screens import organiser
from bot.games import NAME_PATTERNS, NAMES, games_named
from bot.screens.parts import Screen
from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once, Recurrence
from engine.competitions.draft import Draft
from engine.competitions.league import model as life
from engine.competitions.league import storing as leagues
from engine.competitions.league.model import HOUR, SIGN_UP_SECONDS, League
from engine.competitions.model import Clocks
from engine.competitions.naming import split_name
from engine.competitions.storing import add_competition, open_in, require_open, save_competition
from engine.document import new_id
from engine.games import Refusal, new_seed

router = Router()

MOST_LEAGUES = 4
_USUAL_HOURS = 24


@router.message(Command("league"))
def open_by_command(context: Context, command: CommandObject) -> None:
    """Opens sign-up for the game that is named. Without one, asks by buttons."""
    context.require_group()
    context.require_recent()
    require_organiser(context)
    name, rest = split_name(command.args or "", NAME_PATTERNS.values())
    if not rest:
        go_on(context, new_draft(context, League.kind).model_copy(update={"name": name}))
    elif len(named := games_named(rest)) == 1 and _is_only_a_name(rest, named[0]):
        _open(context, named[0], name, _USUAL_HOURS, _on_the_hour(context.now + SIGN_UP_SECONDS))
    else:
        raise Refusal("league-usage")


def check_may_add(context: Context) -> None:
    require_organiser(context)
    if len(open_in(context.tx, League, context.chat.id)) >= MOST_LEAGUES:
        raise Refusal("too-many-leagues", most=MOST_LEAGUES)


def schedule(context: Context, draft: Draft, recurrence: Recurrence) -> str:
    assert isinstance(recurrence, Once)
    start = recurrence.at.timestamp()
    if start <= context.now:
        raise Refusal("league-start-past")
    start = start if "hour" in draft.choices else _on_the_hour(start)
    if draft.moves is None:
        outcome = _open(context, draft.choices["game"], draft.name, int(draft.choices["pace"]), start)
        context.edit(Screen(context.chat_t(outcome)))
        return context.t(outcome)
    league = require_open(context.tx, League, draft.moves)
    league.require_not_started()
    life.set_options(league, league.plan.turn_seconds, start, league.repeats)
    save_competition(context.tx, league)
    context.edit(organiser.card(league, group_locale(context), context.chat_t("league-start-moved")))
    return context.t("league-start-moved")


def set_option(league: League, name: str, value: str) -> None:
    turn = int(value) * HOUR if name == "pace" else league.plan.turn_seconds
    life.set_options(league, turn, league.starts_at, value == "season" if name == "repeats" else league.repeats)


def cost(context: Context, league: League, action: str) -> str:
    if action in ("start", "cancel"):
        league.require_not_started()
    elif action != "end" or not league.has_started:
        raise Refusal("unknown-button")
    if action == "start" and not league.people:
        raise Refusal("nobody-entered")
    return organiser.cost(league, action, context.user.id, group_locale(context))


def carry_out(context: Context, league: League, action: str) -> str:
    remove_message(context)
    if action == "start":
        life.start(league, context.now)
        save_competition(context.tx, league)
        return context.t("answer-league-started")
    leagues.end_early(context.tx, league, context.user.id)
    return context.t("answer-league-ended", action=action)


@router.callback_query(LeagueButton.does("ldrop"))
def remove_computer(context: Context, callback_data: LeagueButton) -> str:
    league = managed(context, League, callback_data.league_id)
    league.require_not_started()
    if not (computers := [number for number, each in enumerate(league.entrants) if each.level]):
        raise Refusal("league-no-computer")
    roster.withdraw(league, computers[-1])
    save_competition(context.tx, league)
    return context.t("answer-saved")


def _open(context: Context, game: str, name: str, hours: int, start: float) -> str:
    """Opens a league, or reposts a like one that is open already. Returns the key of a text that says which."""
    for other in open_in(context.tx, League, context.chat.id):
        if not other.has_started and (other.plan.game, other.plan.name) == (game, name):
            repost(context, other)
            return "answer-league-already-open"
    check_may_add(context)
    plan = plan_here(context, game, Clocks(turn=hours * HOUR), Once(at=datetime.fromtimestamp(start, UTC)))
    plan.name = name
    add_competition(context.tx, life.open_league(plan, new_id(), new_seed(), start, repeats=False))
    return "league-card-opened"


def _on_the_hour(moment: float) -> float:
    return ceil(moment / HOUR) * HOUR


def _is_only_a_name(text: str, game: str) -> bool:
    """Whether the text names the game and no more. Anything else, such as a time, would be dropped unread."""
    words = {word for name in NAMES[game] for word in re.findall(r"\w+", name)}
    return all(any(each.startswith(word) for each in words) for word in re.findall(r"\w+", text.casefold()))

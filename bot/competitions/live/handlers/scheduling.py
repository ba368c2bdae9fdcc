"""`/tournament`: scheduling or moving a live event, by a typed phrase or by the wizard."""

from datetime import UTC, datetime

from aiogram import Router
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.handlers.finding import group_locale, plan_here, require_organiser
from bot.competitions.handlers.wizard import check_may_move, go_on, new_draft
from bot.competitions.live.screens.organiser import card, scheduled
from bot.games import NAME_PATTERNS
from engine.competitions.calendar.phrases import parse_request
from engine.competitions.calendar.recurrence import Recurrence
from engine.competitions.draft import Draft
from engine.competitions.live import timeline
from engine.competitions.live.model import Event
from engine.competitions.model import Clocks, Plan
from engine.competitions.naming import split_name
from engine.competitions.storing import add_competition, open_in, require_open, save_competition
from engine.document import new_id
from engine.games import Refusal, new_seed

router = Router()

MOST_SCHEDULES = 8


@router.message(Command("tournament"))
def schedule_by_command(context: Context, command: CommandObject) -> None:
    draft = new_draft(context, Event.kind)
    draft.name, text = split_name(command.args or "", NAME_PATTERNS.values())
    request = parse_request(text, NAME_PATTERNS)
    draft.tables = request.tables
    if request.when is not None:
        draft.phrase, draft.said_at = text, context.now - context.request.age
    if request.game is not None:
        draft.choices["game"] = request.game
    go_on(context, draft)


def check_may_add(context: Context) -> None:
    require_organiser(context, "admins-schedule")
    if len(open_in(context.tx, Event, context.chat.id)) >= MOST_SCHEDULES:
        raise Refusal("too-many-events", most=MOST_SCHEDULES)


def schedule(context: Context, draft: Draft, recurrence: Recurrence) -> str:
    _check_is_new(context, draft, recurrence)
    if draft.moves is not None:
        event = require_open(context.tx, Event, draft.moves)
        check_may_move(event)
        timeline.reschedule(event, recurrence, context.now)
        save_competition(context.tx, event)
        context.edit(card(event, group_locale(context), context.chat_t("event-moved")))
        return context.t("event-moved")
    check_may_add(context)
    event = timeline.plan_event(_plan(context, draft, recurrence), new_id(), new_seed(), context.now)
    add_competition(context.tx, event)
    # An announcement that goes up at once is echo enough for a command.
    if event.phase == "planned" or context.request.kind == "tap":
        context.edit(scheduled(event, group_locale(context)))
    return context.t("event-scheduled")


def _check_is_new(context: Context, draft: Draft, recurrence: Recurrence) -> None:
    now = datetime.fromtimestamp(context.now, UTC)
    for other in open_in(context.tx, Event, context.chat.id):
        is_twin = other.id != draft.moves and other.plan.game == draft.choices["game"]
        if is_twin and recurrence.is_like(other.plan.recurrence, now):
            raise Refusal("event-exists")


def _plan(context: Context, draft: Draft, recurrence: Recurrence) -> Plan:
    tuning, game = context.tuning, draft.choices["game"]
    turn, cap = tuning.tournament_clocks(game)
    clocks = Clocks(
        announce=tuning.announce_seconds,
        check_in=tuning.check_in_seconds,
        short_check_in=tuning.short_check_in_seconds,
        pause=tuning.round_pause_seconds,
        turn=turn,
        cap=cap,
    )
    plan = plan_here(context, game, clocks, recurrence)
    plan.name, plan.tables, plan.season_id = draft.name, draft.tables, new_id()
    return plan

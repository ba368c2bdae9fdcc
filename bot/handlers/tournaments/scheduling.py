"""Scheduling a tournament, or moving one: by a typed phrase, by the wizard, or by some of each."""

import html
from datetime import UTC, datetime

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_command
from bot.handlers.tournaments.finding import check_chat, group_setting, managed_event
from bot.handlers.zones import ask_time_zone
from bot.screens.tournaments.organiser import card, scheduled
from bot.screens.tournaments.wizard import wizard_screen
from bot.screens.wording import refusal_text
from engine.document import new_id
from engine.games import Refusal, new_seed
from engine.store.tournaments import add_event, require_open_event, save_event
from engine.tournaments import timeline
from engine.tournaments.draft import Draft
from engine.tournaments.event import Clocks, Event, Plan
from engine.tournaments.phrases import parse_request
from engine.tournaments.recurrence import Recurrence

MOST_SCHEDULES = 8
_DRAFT_SECONDS = 3600


@on_command("tournament")
def schedule_by_command(context: Context, text: str) -> None:
    _check_may_schedule(context)
    request = parse_request(text)
    draft = Draft(id=new_id(), chat_id=context.chat.id, tables=request.tables)
    if request.when is not None:
        draft.phrase = " ".join(text.split())
    if request.game is not None:
        draft.choices["game"] = request.game
    _go_on(context, draft)


@on_button("tnew")
def schedule_by_button(context: Context) -> None:
    _check_may_schedule(context)
    _go_on(context, Draft(id=new_id(), chat_id=context.chat.id))


@on_button("ttime")
def change_time(context: Context, event_id: str) -> None:
    event = managed_event(context, event_id)
    _check_may_move(event)
    draft = Draft(id=new_id(), chat_id=context.chat.id, moves=event.id, must_repeat=event.has_started)
    draft.choices["game"] = event.plan.game
    _go_on(context, draft)


@on_button("tset")
def choose(context: Context, draft_id: str, step: str, value: str) -> None:
    draft = _draft_here(context, draft_id)
    draft.choose(step, value)
    _go_on(context, draft)


@on_button("tback")
def go_back(context: Context, draft_id: str, step: str) -> None:
    draft = _draft_here(context, draft_id)
    draft.go_back_to(step)
    _go_on(context, draft)


@on_button("twiz")
def resume(context: Context, draft_id: str) -> None:
    """After the time zone has been chosen."""
    _go_on(context, _draft_here(context, draft_id))


def _draft_here(context: Context, draft_id: str) -> Draft:
    draft = context.tx.get(Draft, draft_id)
    if draft is None:
        raise Refusal("draft-gone")
    check_chat(context, draft.chat_id)
    context.require_admin()
    return draft


def _check_may_schedule(context: Context) -> None:
    context.require_group()
    if not context.is_admin:
        raise Refusal("admins-schedule")
    if len(context.chat.events) >= MOST_SCHEDULES:
        raise Refusal("too-many-events", most=MOST_SCHEDULES)


def _check_may_move(event: Event) -> None:
    if not event.plan.repeats:
        event.require_not_started()


def _go_on(context: Context, draft: Draft, problem: str | None = None) -> None:
    if draft.needs_zone and context.chat.time_zone is None:
        ask_time_zone(context, f"twiz:{draft.id}")
    elif (step := draft.step) is not None:
        context.edit(wizard_screen(draft, step, group_setting(context), context.bot_name, problem))
    else:
        _finish(context, draft)
        return
    context.tx.put(draft, _DRAFT_SECONDS)


def _finish(context: Context, draft: Draft) -> None:
    try:
        recurrence = draft.when().resolve(datetime.fromtimestamp(context.now, UTC), context.chat.time_zone)
        _check_is_new(context, draft, recurrence)
    except Refusal as refusal:
        if not draft.phrase or context.incoming.kind != "tap":
            raise
        # Refusing this tap would lose the game or the zone that it has chosen, and the typed time would still not do.
        draft.phrase = ""
        _go_on(context, draft, html.escape(refusal_text(refusal, context.chat_t), quote=False))
        return
    context.tx.delete(Draft, draft.id)
    if draft.moves is not None:
        event = require_open_event(context.tx, draft.moves)
        _check_may_move(event)
        timeline.reschedule(event, recurrence, context.now)
        save_event(context.tx, event)
        context.edit(card(event, group_setting(context), context.chat_t("event-moved")))
        return
    _check_may_schedule(context)
    event = timeline.plan_event(_plan(context, draft, recurrence), new_id(), new_seed(), context.now)
    add_event(context.tx, event)
    # An announcement that goes up at once is echo enough for a command.
    if event.phase == "planned" or context.incoming.kind == "tap":
        context.edit(scheduled(event, group_setting(context)))


def _check_is_new(context: Context, draft: Draft, recurrence: Recurrence) -> None:
    for other in context.tx.get_all(Event, context.chat.events):
        if other.id != draft.moves and (other.plan.game, other.plan.recurrence) == (draft.choices["game"], recurrence):
            raise Refusal("event-exists")


def _plan(context: Context, draft: Draft, recurrence: Recurrence) -> Plan:
    chat, tuning, game = context.chat, context.tuning, draft.choices["game"]
    turn, cap = {
        "geier": (tuning.geier_turn_seconds, tuning.geier_round_seconds),
        "jungo": (tuning.jungo_turn_seconds, tuning.jungo_round_seconds),
    }[game]
    clocks = Clocks(
        announce=tuning.announce_seconds,
        check_in=tuning.check_in_seconds,
        short_check_in=tuning.short_check_in_seconds,
        pause=tuning.round_pause_seconds,
        turn=turn,
        cap=cap,
        pace=tuning.computer_pace,
        quiet=tuning.quiet_seconds,
    )
    return Plan(
        game=game,
        rules=chat.jungo_rules if game == "jungo" else "basic",
        level=chat.level,
        tables=draft.tables,
        clocks=clocks,
        recurrence=recurrence,
        chat_id=chat.id,
        thread_id=context.incoming.thread_id,
        season_id=new_id(),
    )

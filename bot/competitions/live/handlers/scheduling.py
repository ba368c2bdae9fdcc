"""`/tournament`: scheduling, moving or renaming an event, by a typed phrase or by the wizard."""

import html
import re
from datetime import UTC, datetime

from aiogram import F
from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.buttons import WizardButton, WizardCancel, WizardOption
from bot.competitions.handlers.finding import check_chat, group_locale, managed, plan_here, require_organiser
from bot.competitions.live.buttons import EventButton, NewEventButton
from bot.competitions.live.handlers.playing import events_here
from bot.competitions.live.screens.organiser import card, scheduled
from bot.competitions.live.screens.wizard import wizard_screen
from bot.competitions.screens.times import dated_heading
from bot.competitions.screens.zones import likeliest_zones
from bot.games import NAME_PATTERNS, game_title
from bot.routers import MenuRouter
from bot.screens.parts import Screen, button, paragraphs
from bot.screens.wording import refusal_text
from engine.competitions.calendar.phrases import parse_request
from engine.competitions.calendar.recurrence import Once, Recurrence
from engine.competitions.calendar.vocabulary import RENAME
from engine.competitions.calendar.when import When
from engine.competitions.live import timeline
from engine.competitions.live.draft import Draft
from engine.competitions.live.model import Event
from engine.competitions.model import Clocks, Plan
from engine.competitions.naming import split_name
from engine.competitions.storing import add_competition, open_in, require_open, save_competition
from engine.document import new_id
from engine.games import Refusal, new_seed

router = MenuRouter()

_ASKS = re.compile(rf"(?:{RENAME})\b", re.IGNORECASE)
MOST_SCHEDULES = 8
DRAFT_SECONDS = 3600


@router.message(Command("tournament", magic=F.args.regexp(_ASKS)))
def rename_by_command(context: Context, command: CommandObject) -> None:
    context.require_group()
    require_organiser(context)
    text = _ASKS.sub("", command.args or "", count=1).strip()
    name, rest = split_name(text)
    if rest or not text:
        raise Refusal("name-missing")
    events, t = events_here(context), context.chat_t
    if not events:
        raise Refusal("nothing-to-rename")
    if len(events) == 1:
        _rename(context, events[0], name)
        return
    draft = Draft(id=new_id(), chat_id=context.chat.id, name=name)
    context.tx.put(draft, DRAFT_SECONDS)
    listed, keyboard = [], []
    for number, event in enumerate(events, 1):
        choice = WizardOption(verb="tname", draft_id=draft.id, value=event.id)
        listed.append(f"{number}. {dated_heading(event, group_locale(context))}")
        keyboard.append([button(f"{number}. {game_title(event.plan.game, t)}", choice)])
    cancel = button(t("wizard-cancel"), WizardCancel(draft_id=draft.id))
    context.reply(Screen(paragraphs(t("rename-which"), *listed), [*keyboard, [cancel]]))


@router.callback_query(WizardOption.does("tname"))
def rename_by_button(context: Context, callback_data: WizardOption) -> None:
    draft = draft_here(context, callback_data.draft_id)
    context.tx.delete(Draft, draft.id)
    _rename(context, managed(context, Event, callback_data.value), draft.name)


def _rename(context: Context, event: Event, name: str) -> None:
    event.plan.name = name
    save_competition(context.tx, event)
    context.edit(Screen(paragraphs(context.chat_t("rename-done"), dated_heading(event, group_locale(context)))))


@router.message(Command("tournament"))
def schedule_by_command(context: Context, command: CommandObject) -> None:
    _check_may_schedule(context)
    name, text = split_name(command.args or "", NAME_PATTERNS.values())
    request = parse_request(text, NAME_PATTERNS)
    draft = Draft(id=new_id(), chat_id=context.chat.id, name=name, tables=request.tables)
    if request.when is not None:
        draft.phrase, draft.said_at = text, context.now - context.request.age
    if request.game is not None:
        draft.choices["game"] = request.game
    go_on(context, draft)


@router.callback_query(NewEventButton.filter())
def schedule_by_button(context: Context) -> None:
    _check_may_schedule(context)
    go_on(context, Draft(id=new_id(), chat_id=context.chat.id))


@router.callback_query(EventButton.does("ttime"))
def change_time(context: Context, callback_data: EventButton) -> None:
    event = managed(context, Event, callback_data.event_id)
    _check_may_move(event)
    draft = Draft(id=new_id(), chat_id=context.chat.id, moves=event.id, must_repeat=event.has_started)
    draft.choices["game"], draft.moves_from = event.plan.game, None if event.has_started else event.starts_at
    go_on(context, draft)


@router.callback_query(WizardButton.filter())
def choose(context: Context, callback_data: WizardButton) -> None:
    draft = draft_here(context, callback_data.draft_id)
    draft.choose(callback_data.step, callback_data.value, NAME_PATTERNS, context.now, context.chat.time_zone)
    go_on(context, draft)


@router.callback_query(WizardOption.does("tback"))
def go_back(context: Context, callback_data: WizardOption) -> None:
    draft = draft_here(context, callback_data.draft_id)
    draft.go_back_to(callback_data.value)
    go_on(context, draft)


@router.callback_query(WizardOption.does("tview"))
def show(context: Context, callback_data: WizardOption) -> None:
    draft = draft_here(context, callback_data.draft_id)
    go_on(context, draft, view=callback_data.value)


@router.callback_query(WizardCancel.filter())
def cancel(context: Context, callback_data: WizardCancel) -> None:
    draft = draft_here(context, callback_data.draft_id)
    context.tx.delete(Draft, draft.id)
    event = context.tx.get(Event, draft.moves) if draft.moves else None
    news = context.chat_t("wizard-cancelled")
    context.edit(card(event, group_locale(context), news) if event else Screen(news))


def draft_here(context: Context, draft_id: str) -> Draft:
    draft = context.tx.get(Draft, draft_id)
    if draft is None:
        raise Refusal("draft-gone")
    check_chat(context, draft.chat_id)
    require_organiser(context)
    return draft


def _check_may_schedule(context: Context) -> None:
    context.require_group()
    require_organiser(context, "admins-schedule")
    if len(open_in(context.tx, Event, context.chat.id)) >= MOST_SCHEDULES:
        raise Refusal("too-many-events", most=MOST_SCHEDULES)


def _check_may_move(event: Event) -> None:
    if not event.plan.repeats:
        event.require_not_started()


def go_on(context: Context, draft: Draft, problem: str | None = None, view: str = "") -> None:
    """Shows the draft's next question or, if none is left, schedules or moves the event."""
    try:
        progress = draft.progress(NAME_PATTERNS, context.now, context.chat.time_zone)
        recurrence = None if progress.step else _resolve(context, draft, progress.when)
    except Refusal as refusal:
        if not draft.phrase or context.request.kind != "tap":
            raise
        # Refusing this tap would lose the game or the zone that it has chosen, and the typed time would still not do.
        draft.give_up_phrase()
        go_on(context, draft, html.escape(refusal_text(refusal, context.chat_t), quote=False))
        return
    if recurrence is not None:
        _finish(context, draft, recurrence)
        return
    context.require_recent()
    if progress.step == "zone":
        context.edit(likeliest_zones(f"twiz+{draft.id}", context.now, context.chat_t))
    else:
        context.edit(wizard_screen(draft, progress, group_locale(context), context.bot_name, problem, view))
    context.tx.put(draft, DRAFT_SECONDS)


def _finish(context: Context, draft: Draft, recurrence: Recurrence) -> None:
    context.tx.delete(Draft, draft.id)
    if draft.moves is not None:
        event = require_open(context.tx, Event, draft.moves)
        _check_may_move(event)
        timeline.reschedule(event, recurrence, context.now)
        save_competition(context.tx, event)
        context.edit(card(event, group_locale(context), context.chat_t("event-moved")))
        return
    _check_may_schedule(context)
    event = timeline.plan_event(_plan(context, draft, recurrence), new_id(), new_seed(), context.now)
    add_competition(context.tx, event)
    # An announcement that goes up at once is echo enough for a command.
    if event.phase == "planned" or context.request.kind == "tap":
        context.edit(scheduled(event, group_locale(context)))


def _resolve(context: Context, draft: Draft, when: When) -> Recurrence:
    """Turns the chosen time into a recurrence. A delay counts from when it was sent, and a start just gone is now."""
    sent = datetime.fromtimestamp(context.now - context.request.age, UTC)
    recurrence = when.resolve(sent, context.chat.time_zone)
    if isinstance(recurrence, Once) and recurrence.at.timestamp() <= context.now:
        context.require_recent()
    _check_is_new(context, draft, recurrence)
    return recurrence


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

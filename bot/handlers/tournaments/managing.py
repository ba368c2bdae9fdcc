"""What an organiser can do to a tournament."""

from aiogram import Router

from bot.buttons import EventButton, EventOption
from bot.handlers.context import Context
from bot.handlers.tournaments.finding import group_setting, managed_event
from bot.screens.lobby import OFFERED_LEVELS
from bot.screens.parts import Screen, paragraphs
from bot.screens.tournaments.board import ending_screen, why_it_ended
from bot.screens.tournaments.organiser import (
    card,
    confirm,
    confirm_decision,
    confirm_removal,
    entrant_key,
    whom_to_remove,
)
from bot.screens.tournaments.wording import heading, plain_names
from bot.screens.wording import plain_player
from engine.games import Refusal
from engine.store.tournaments import drop_person, end_event, resume_halted, save_event, withdraw_entrant
from engine.tournaments import entry, halts, timeline
from engine.tournaments.event import SLOWNESSES, Ending, Event
from engine.tournaments.schedules import Format

router = Router()

_ENDINGS: dict[str, Ending] = {"skipped": "skipped", "aborted": "aborted", "cancelled": "cancelled"}
_FORMATS: dict[str, Format | None] = {"auto": None, "duel": "duel", "group": "group"}


@router.callback_query(EventButton.does("tmenu"))
def send_card(context: Context, callback_data: EventButton) -> None:
    context.reply(card(managed_event(context, callback_data.event_id), group_setting(context)))


@router.callback_query(EventButton.does("tcard"))
def show_card(context: Context, callback_data: EventButton) -> None:
    _show_card(context, managed_event(context, callback_data.event_id))


@router.callback_query(EventButton.does("tadd"))
def add_computer(context: Context, callback_data: EventButton) -> str:
    event = managed_event(context, callback_data.event_id)
    computer = entry.add_computer(event)
    save_event(context.tx, event)
    return context.t("answer-event-computer", name=plain_player(computer, context.t))


@router.callback_query(EventButton.does("tstart"), flags={"only_asks": True})
def ask_to_start(context: Context, callback_data: EventButton) -> str:
    """The question cannot take the place of the announcement."""
    event = managed_event(context, callback_data.event_id)
    timeline.check_may_start(event)
    context.reply(confirm(event, "started", group_setting(context)))
    return context.t("answer-event-confirm")


@router.callback_query(EventButton.does("tgo"))
def start_now(context: Context, callback_data: EventButton) -> str:
    event = managed_event(context, callback_data.event_id)
    timeline.start_now(event, context.now)
    save_event(context.tx, event)
    _show_card(context, event)
    return context.t("answer-event-started" if event.has_started else "answer-event-short-check-in")


@router.callback_query(EventOption.does("tpace", "tlevel", "ttables"))
def set_option(context: Context, callback_data: EventOption) -> str | None:
    """Computers that have entered keep their level, so that a field can be mixed."""
    event, verb, value = managed_event(context, callback_data.event_id), callback_data.verb, callback_data.value
    event.require_not_started()
    before = event.plan.model_copy()
    if verb == "tpace" and value in map(str, SLOWNESSES):
        event.plan.slowness = int(value)
    elif verb == "tlevel" and value in OFFERED_LEVELS:
        event.plan.level = value
    elif verb == "ttables" and value in _FORMATS:
        event.plan.tables = _FORMATS[value]
    else:
        raise Refusal("unknown-button")
    _show_card(context, event)
    if event.plan == before:
        return context.t("answer-chosen-already")
    save_event(context.tx, event)
    return context.t("answer-event-level", level=context.t(f"level-{value}")) if verb == "tlevel" else None


@router.callback_query(EventButton.does("tfield"))
def ask_whom_to_remove(context: Context, callback_data: EventButton) -> None:
    context.edit(whom_to_remove(managed_event(context, callback_data.event_id), group_setting(context)))


@router.callback_query(EventOption.does("tdrop", "tout"))
def remove(context: Context, callback_data: EventOption) -> str | None:
    """Before the start they can join again, so only after it is there a question."""
    key = callback_data.value
    event = managed_event(context, callback_data.event_id)
    staying = {entrant_key(each): number for number, each in enumerate(event.entrants) if not each.withdrawn}
    if key not in staying:
        raise Refusal("event-already-out")
    if event.has_started and callback_data.verb == "tdrop":
        context.edit(confirm_removal(event, staying[key], group_setting(context)))
        return None
    entrant, name = event.entrants[staying[key]], plain_names(event, context.t)[staying[key]]
    if entrant.user_id is None:
        withdraw_entrant(context.tx, event, staying[key])
    else:
        drop_person(context.tx, event, entrant.user_id, removed=True)
        event.tell([entrant.user_id], "removed")
    save_event(context.tx, event)
    _show_card(context, event)
    return context.t("answer-event-removed", name=name)


@router.callback_query(EventOption.does("tconfirm"), flags={"only_asks": True})
def ask(context: Context, callback_data: EventOption) -> None:
    outcome = callback_data.value
    if outcome not in ("started", *_ENDINGS):
        raise Refusal("unknown-button")
    event = managed_event(context, callback_data.event_id)
    if outcome == "started":
        timeline.check_may_start(event)
    elif outcome == "skipped":
        event.require_not_started()
    context.edit(confirm(event, outcome, group_setting(context)))


@router.callback_query(EventOption.does("tend"))
def end(context: Context, callback_data: EventOption) -> None:
    ending = callback_data.value
    if ending not in _ENDINGS:
        raise Refusal("unknown-button")
    event = managed_event(context, callback_data.event_id)
    if ending == "skipped":
        event.require_not_started()
    following = end_event(context.tx, event, _ENDINGS[ending], by=context.user.id)
    setting = group_setting(context)
    news = paragraphs(why_it_ended(event, setting), setting.t("event-next-below"))
    context.edit(card(following, setting, news) if following else ending_screen(event, setting))


@router.callback_query(EventOption.does("tsignup"))
def set_sign_up(context: Context, callback_data: EventOption) -> str:
    """Sign-up that has opened stays open, so going back to the usual time is for later events."""
    event = managed_event(context, callback_data.event_id)
    was_announced = event.is_announced
    if callback_data.value == "early":
        timeline.open_sign_up_early(event)
    else:
        event.plan.early_sign_up = False
    save_event(context.tx, event)
    _show_card(context, event)
    return context.t("answer-saved" if event.is_announced == was_announced else "answer-sign-up-open")


@router.callback_query(EventOption.does("tdecide"), flags={"only_asks": True})
def ask_about_halted(context: Context, callback_data: EventOption) -> str:
    """The question cannot take the place of the board."""
    context.reply(confirm_decision(_halted(context, callback_data), callback_data.value, group_setting(context)))
    return context.t("answer-event-confirm")


@router.callback_query(EventOption.does("tdecided"))
def resume_or_close(context: Context, callback_data: EventOption) -> None:
    event, setting = _halted(context, callback_data), group_setting(context)
    if callback_data.value == "resume":
        resume_halted(context.tx, event)
    else:
        halts.close(event)
        save_event(context.tx, event)
    context.edit(Screen(paragraphs(heading(event, setting), setting.t(f"event-decided-{callback_data.value}"))))


def _halted(context: Context, button: EventOption) -> Event:
    if button.value not in ("resume", "close"):
        raise Refusal("unknown-button")
    event = managed_event(context, button.event_id)
    halts.require_halted(event)
    return event


def _show_card(context: Context, event: Event) -> None:
    context.edit(card(event, group_setting(context)))

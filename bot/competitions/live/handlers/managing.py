"""What an organiser can do to a tournament."""

from bot.actions.context import Context, Flag
from bot.competitions.handlers.finding import group_locale, managed
from bot.competitions.live.buttons import EventButton, EventOption
from bot.competitions.live.screens.board import ending_screen, why_it_ended
from bot.competitions.live.screens.organiser import card, confirm, confirm_decision
from bot.competitions.screens.wording import note
from bot.routers import MenuRouter, flagged
from bot.screens.parts import paragraphs
from bot.tables.screens.lobby import OFFERED_LEVELS
from engine.competitions.live import halts, timeline
from engine.competitions.live.model import Event
from engine.competitions.live.storing import end_event, resume_halted
from engine.competitions.model import SLOWNESSES, Ending
from engine.competitions.schedules import Format
from engine.competitions.storing import save_competition
from engine.games import Refusal

router = MenuRouter()

_ENDINGS: dict[str, Ending] = {"skipped": "skipped", "aborted": "aborted", "cancelled": "cancelled"}
_DECISIONS = ("resume", "close")  # about a halted event
_FORMATS: dict[str, Format | None] = {"auto": None, "duel": "duel", "group": "group"}


@router.callback_query(EventButton.does("tmenu"))
def send_card(context: Context, callback_data: EventButton) -> None:
    context.reply(card(managed(context, Event, callback_data.event_id), group_locale(context)))


@router.callback_query(EventButton.does("tstart"), flags=flagged(Flag.ONLY_ASKS))
def ask_to_start(context: Context, callback_data: EventButton) -> str:
    """Asks in a new message, as the tapped one is the announcement and must stay."""
    event = managed(context, Event, callback_data.event_id)
    timeline.check_may_start(event)
    context.reply(confirm(event, "started", group_locale(context)))
    return context.t("answer-event-confirm")


@router.callback_query(EventButton.does("tgo"))
def start_now(context: Context, callback_data: EventButton) -> str:
    event = managed(context, Event, callback_data.event_id)
    timeline.start_now(event, context.now)
    save_competition(context.tx, event)
    _show_card(context, event)
    return context.t("answer-event-started" if event.has_started else "answer-event-short-check-in")


@router.callback_query(EventOption.does("tpace", "tlevel", "ttables"))
def set_option(context: Context, callback_data: EventOption) -> str | None:
    """Sets the pace, the format or the level. Computers that have entered keep their level, so a field can be mixed."""
    event, verb, value = managed(context, Event, callback_data.event_id), callback_data.verb, callback_data.value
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
    save_competition(context.tx, event)
    return context.t("answer-event-level", level=context.t(f"level-{value}")) if verb == "tlevel" else None


@router.callback_query(EventOption.does("tconfirm"), flags=flagged(Flag.ONLY_ASKS))
def ask(context: Context, callback_data: EventOption) -> None:
    event = _event_to_change(context, callback_data, "started", *_ENDINGS)
    context.edit(confirm(event, callback_data.value, group_locale(context)))


@router.callback_query(EventOption.does("tend"))
def end(context: Context, callback_data: EventOption) -> None:
    event, locale = _event_to_change(context, callback_data, *_ENDINGS), group_locale(context)
    following = end_event(context.tx, event, _ENDINGS[callback_data.value], by=context.user.id)
    news = paragraphs(why_it_ended(event, locale), locale.t("event-next-below"))
    context.edit(card(following, locale, news) if following else ending_screen(event, locale))


@router.callback_query(EventOption.does("tsignup"))
def set_sign_up(context: Context, callback_data: EventOption) -> str:
    """Chooses early or usual sign-up. One that has opened stays open, so going back affects only later events."""
    event = managed(context, Event, callback_data.event_id)
    was_announced = event.is_announced
    if callback_data.value == "early":
        timeline.open_sign_up_early(event)
    else:
        event.plan.early_sign_up = False
    save_competition(context.tx, event)
    _show_card(context, event)
    return context.t("answer-saved" if event.is_announced == was_announced else "answer-sign-up-open")


@router.callback_query(EventOption.does("tdecide"), flags=flagged(Flag.ONLY_ASKS))
def ask_about_halted(context: Context, callback_data: EventOption) -> str:
    """Asks whether to resume or close, in a new message, as the tapped one may be the board and must stay."""
    event = _event_to_change(context, callback_data, *_DECISIONS)
    context.reply(confirm_decision(event, callback_data.value, group_locale(context)))
    return context.t("answer-event-confirm")


@router.callback_query(EventOption.does("tdecided"))
def resume_or_close(context: Context, callback_data: EventOption) -> None:
    event, locale = _event_to_change(context, callback_data, *_DECISIONS), group_locale(context)
    if callback_data.value == "resume":
        resume_halted(context.tx, event)
    else:
        halts.close(event)
        save_competition(context.tx, event)
    context.edit(note(event, f"event-decided-{callback_data.value}", locale))


def _event_to_change(context: Context, button: EventOption, *offered: str) -> Event:
    """The button's event. Refuses unless the button's value is among those offered, and can be done to it now."""
    if button.value not in offered:
        raise Refusal("unknown-button")
    event = managed(context, Event, button.event_id)
    if button.value == "started":
        timeline.check_may_start(event)
    elif button.value == "skipped":
        event.require_not_started()
    elif button.value in _DECISIONS:
        halts.require_halted(event)
    return event


def _show_card(context: Context, event: Event) -> None:
    context.edit(card(event, group_locale(context)))

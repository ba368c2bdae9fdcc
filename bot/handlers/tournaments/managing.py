"""What an admin can do to a tournament."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button
from bot.handlers.tournaments.finding import group_setting, managed_event
from bot.screens.lobby import OFFERED_LEVELS
from bot.screens.tournaments.board import ending_screen
from bot.screens.tournaments.organiser import card, confirm_ending, entrant_key, whom_to_remove
from bot.screens.wording import plain_player
from engine.games import Refusal
from engine.store.tournaments import drop_person, end_event, save_event, withdraw_entrant
from engine.tournaments import entry, timeline
from engine.tournaments.event import SLOWNESSES, Ending, Event
from engine.tournaments.schedules import Format

_ENDINGS: dict[str, Ending] = {"skipped": "skipped", "aborted": "aborted", "cancelled": "cancelled"}
_FORMATS: dict[str, Format | None] = {"auto": None, "duel": "duel", "group": "group"}


@on_button("tmenu")
def send_card(context: Context, event_id: str) -> None:
    context.reply(card(managed_event(context, event_id), group_setting(context)))


@on_button("tcard")
def show_card(context: Context, event_id: str) -> None:
    _show_card(context, managed_event(context, event_id))


@on_button("tadd")
def add_computer(context: Context, event_id: str) -> str:
    event = managed_event(context, event_id)
    computer = entry.add_computer(event)
    save_event(context.tx, event)
    return context.t("answer-event-computer", name=plain_player(computer, context.t))


@on_button("tstart")
def start_now(context: Context, event_id: str) -> str:
    event = managed_event(context, event_id)
    timeline.start_now(event, context.now)
    save_event(context.tx, event)
    return context.t("answer-event-started" if event.has_started else "answer-event-short-check-in")


@on_button("tgo")
def start_from_card(context: Context, event_id: str) -> str:
    answer = start_now(context, event_id)
    show_card(context, event_id)
    return answer


@on_button("tpace")
def set_pace(context: Context, event_id: str, slowness: int) -> None:
    event = _event_to_set(context, event_id, slowness in SLOWNESSES)
    event.plan.slowness = slowness
    _save_option(context, event)


@on_button("tlevel")
def set_level(context: Context, event_id: str, level: str) -> str:
    """Computers that have entered keep their level, so that a field can be mixed."""
    event = _event_to_set(context, event_id, level in OFFERED_LEVELS)
    event.plan.level = level
    _save_option(context, event)
    return context.t("answer-event-level", level=context.t(f"level-{level}"))


@on_button("ttables")
def set_tables(context: Context, event_id: str, tables: str) -> None:
    event = _event_to_set(context, event_id, tables in _FORMATS)
    event.plan.tables = _FORMATS[tables]
    _save_option(context, event)


@on_button("tfield")
def ask_whom_to_remove(context: Context, event_id: str) -> None:
    context.edit(whom_to_remove(managed_event(context, event_id), group_setting(context)))


@on_button("tdrop")
def remove(context: Context, event_id: str, key: str) -> str:
    event = managed_event(context, event_id)
    staying = {entrant_key(each): number for number, each in enumerate(event.entrants) if not each.withdrawn}
    if key not in staying:
        raise Refusal("event-already-out")
    entrant = event.entrants[staying[key]]
    if entrant.user_id is None:
        withdraw_entrant(context.tx, event, staying[key])
    else:
        drop_person(context.tx, event, entrant.user_id)
        event.write_to([entrant.user_id], "removed")
    save_event(context.tx, event)
    _show_card(context, event)
    return context.t("answer-event-removed", name=plain_player(entrant, context.t))


@on_button("task")
def ask_to_end(context: Context, event_id: str, ending: str) -> None:
    if ending not in ("aborted", "cancelled"):
        raise Refusal("unknown-button")
    context.edit(confirm_ending(managed_event(context, event_id), ending, group_setting(context)))


@on_button("tend")
def end(context: Context, event_id: str, ending: str) -> None:
    if ending not in _ENDINGS:
        raise Refusal("unknown-button")
    event = managed_event(context, event_id)
    if ending == "skipped":
        event.require_not_started()
    following = end_event(context.tx, event, _ENDINGS[ending])
    setting = group_setting(context)
    context.edit(card(following, setting, setting.t(f"event-{ending}")) if following else ending_screen(event, setting))


def _event_to_set(context: Context, event_id: str, is_offered: bool) -> Event:
    if not is_offered:
        raise Refusal("unknown-button")
    event = managed_event(context, event_id)
    event.require_not_started()
    return event


def _save_option(context: Context, event: Event) -> None:
    event.touch_board(urgent=False)
    save_event(context.tx, event)
    _show_card(context, event)


def _show_card(context: Context, event: Event) -> None:
    context.edit(card(event, group_setting(context)))

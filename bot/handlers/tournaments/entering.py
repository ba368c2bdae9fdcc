"""A player's side of a tournament: entering, checking in, finding their table, and leaving."""

from aiogram import Router

from bot.buttons import EventButton
from bot.handlers.context import Context
from bot.handlers.panels import send_panel
from bot.handlers.tournaments.finding import dm_setting, event_here, own_standing
from bot.screens.parts import Answer, deep_link
from bot.screens.tournaments.entrant import confirm_withdrawal, entry_notice, note
from engine.games import Refusal
from engine.store.entries import give_pass, use_pass
from engine.store.tournaments import require_open_event, save_event, withdraw_entrant
from engine.tables.model import Table
from engine.tournaments import entry
from engine.tournaments.event import Event

router = Router()


@router.callback_query(EventButton.does("tjoin", "tcheck"))
def join(context: Context, callback_data: EventButton) -> Answer:
    """Games are played in DMs, so someone whose DM is not open is sent there, and the link enters them."""
    event, user = event_here(context, callback_data.event_id), context.user
    if not user.dm_open:
        entry.check_may_join(event, user.id)
        give_pass(context.tx, user.id, event.id)
        link = deep_link(context.bot_name, EventButton(verb="enter", event_id=event.id))
        return Answer(context.t("answer-event-open-dm"), url=link)
    _enter(context, event)
    if user.id in event.waiting_ids:
        return Answer(context.t("answer-event-waiting", place=event.waiting_ids.index(user.id) + 1), alert=True)
    return Answer(context.t("answer-event-checked-in" if event.phase == "check-in" else "answer-event-entered"))


@router.message(*EventButton.link("enter"))
def join_by_link(context: Context, callback_data: EventButton) -> None:
    """A link can be passed on, so it works only for the one whose tap in the group asked for it."""
    event_id = callback_data.event_id
    if use_pass(context.tx, context.user.id, [event_id]):
        _enter(context, require_open_event(context.tx, event_id))
    else:
        show_own(context, callback_data)


@router.callback_query(EventButton.does("tleave"))
def leave(context: Context, callback_data: EventButton) -> str:
    event = event_here(context, callback_data.event_id)
    event.require_not_started()
    if context.user.id in event.waiting_ids:
        entry.stop_waiting(event, context.user.id)
    else:
        entry.withdraw(event, _own_number(context, event))
    _save_and_show(context, event)
    return context.t("answer-event-left")


@router.message(*EventButton.link("event"))
@router.callback_query(EventButton.does("event"))
def show_table(context: Context, callback_data: EventButton) -> str:
    event = _own_event(context, callback_data.event_id)
    tables = [table for table in context.tx.get_all(Table, context.user.tables) if table.event_id == event.id]
    if tables:
        return send_panel(context, tables[0])
    show_own(context, callback_data)
    return context.t("answer-event-no-table")


@router.callback_query(EventButton.does("town"))
def show_own(context: Context, callback_data: EventButton) -> None:
    event = _own_event(context, callback_data.event_id)
    context.edit(own_standing(context, event))


@router.message(*EventButton.link("withdraw"))
@router.callback_query(EventButton.does("tquit"), flags={"only_asks": True})
def ask_to_withdraw(context: Context, callback_data: EventButton) -> None:
    event = _own_event(context, callback_data.event_id)
    if context.user.id not in event.people:
        raise Refusal("event-not-entered")
    context.edit(confirm_withdrawal(event, dm_setting(context, event)))


@router.callback_query(EventButton.does("tquit-yes"))
def withdraw(context: Context, callback_data: EventButton) -> None:
    event = _own_event(context, callback_data.event_id)
    withdraw_entrant(context.tx, event, _own_number(context, event))
    save_event(context.tx, event)
    context.edit(note(event, "entrant-withdrew", dm_setting(context, event)))


def _own_event(context: Context, event_id: str) -> Event:
    if not context.in_dm:
        raise Refusal("unknown-button")
    return event_here(context, event_id)


def _own_number(context: Context, event: Event) -> int:
    number = event.number_of(context.user.id)
    if number is None:
        raise Refusal("event-not-entered")
    return number


def _enter(context: Context, event: Event) -> None:
    entry.join(event, context.user.id, context.user.name)
    _save_and_show(context, event)


def _save_and_show(context: Context, event: Event) -> None:
    save_event(context.tx, event)
    if context.in_dm:
        context.edit(entry_notice(event, context.user.id, dm_setting(context, event)))

"""A player's side of a tournament: entering, checking in, finding their table, and leaving."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_event, on_link
from bot.handlers.seats import show_panel
from bot.handlers.tournaments.finding import dm_setting, event_here
from bot.screens.parts import Answer, deep_link
from bot.screens.tournaments.letters import confirm_withdrawal, entry_letter, note, own_letter
from engine.games import Refusal
from engine.store.chats import find_chat
from engine.store.tournaments import EntryPass, drop_person, require_open_event, save_event, withdraw_entrant
from engine.tables.model import Table
from engine.tournaments import entry
from engine.tournaments.event import Event

_PASS_SECONDS = 3600


@on_button("tjoin")
@on_button("tcheck")
def join(context: Context, event_id: str) -> Answer:
    """Games are played in DMs, so someone whose DM is not open is sent there, and the link enters them."""
    event, user = event_here(context, event_id), context.user
    if not user.dm_open:
        entry.check_may_enter(event, user.id)
        held = context.tx.get(EntryPass, user.id) or EntryPass(id=user.id)
        held.events = sorted({*held.events, event.id})
        context.tx.put(held, _PASS_SECONDS)
        return Answer(context.t("answer-event-open-dm"), url=deep_link(context.bot_name, "enter", event.id))
    _enter(context, event)
    return Answer(context.t("answer-event-checked-in" if event.phase == "check-in" else "answer-event-entered"))


@on_link("enter")
def join_by_link(context: Context, event_id: str) -> None:
    """A link can be passed on, so it works only for the one whose tap in the group asked for it."""
    if _use_pass(context, context.user.id, [event_id]):
        _enter(context, require_open_event(context.tx, event_id))
    else:
        show_own(context, event_id)


@on_button("tleave")
def leave(context: Context, event_id: str) -> str:
    event = event_here(context, event_id)
    event.require_not_started()
    entry.withdraw(event, _own_number(context, event))
    _save_and_show(context, event)
    return context.t("answer-event-left")


@on_link("event")
def show_table(context: Context, event_id: str) -> None:
    event = event_here(context, event_id)
    tables = [table for table in context.tx.get_all(Table, context.user.tables) if table.event_id == event.id]
    if tables:
        show_panel(context, tables[0].id)
    else:
        show_own(context, event_id)


@on_button("town")
def show_own(context: Context, event_id: str) -> None:
    event = _own_event(context, event_id)
    context.edit(own_letter(event, context.user.id, dm_setting(context, event)))


@on_link("withdraw")
@on_button("tquit")
def ask_to_withdraw(context: Context, event_id: str) -> None:
    event = _own_event(context, event_id)
    if context.user.id not in event.people:
        raise Refusal("event-not-entered")
    context.edit(confirm_withdrawal(event, dm_setting(context, event)))


@on_button("tquit-yes")
def withdraw(context: Context, event_id: str) -> None:
    event = _own_event(context, event_id)
    withdraw_entrant(context.tx, event, _own_number(context, event))
    save_event(context.tx, event)
    context.edit(note(event, "letter-withdrew", dm_setting(context, event)))


@on_event("member-left")
def leave_events(context: Context) -> None:
    chat, user_id = find_chat(context.tx, context.incoming.chat_id), context.incoming.subject
    if chat is None or not chat.events:
        return
    _use_pass(context, user_id, chat.events)
    for event in context.tx.get_all(Event, chat.events):
        if user_id in event.invited or event.number_of(user_id) is not None:
            drop_person(context.tx, event, user_id)
            save_event(context.tx, event)


def _use_pass(context: Context, user_id: int, event_ids: list[str]) -> bool:
    held = context.tx.get(EntryPass, user_id)
    if held is None or set(held.events).isdisjoint(event_ids):
        return False
    held.events = [each for each in held.events if each not in event_ids]
    if held.events:
        context.tx.put(held, _PASS_SECONDS)
    else:
        context.tx.delete(EntryPass, user_id)
    return True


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
    entry.enter(event, context.user.id, context.user.name)
    _save_and_show(context, event)


def _save_and_show(context: Context, event: Event) -> None:
    save_event(context.tx, event)
    if context.in_dm:
        context.edit(entry_letter(event, context.user.id, dm_setting(context, event)))

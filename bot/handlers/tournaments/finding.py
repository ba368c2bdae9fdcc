"""Which event an update means, and whether it may mean it."""

from bot.handlers.context import Context
from bot.screens.tournaments.wording import Setting
from engine.games import Refusal
from engine.store.chats import find_chat, is_same_chat
from engine.store.tournaments import open_events_of, require_open_event
from engine.tournaments.event import Event


def check_chat(context: Context, chat_id: int) -> None:
    if not is_same_chat(context.tx, chat_id, context.incoming.chat_id):
        raise Refusal("event-other-chat")


def event_here(context: Context, event_id: str) -> Event:
    """An open event. It answers in its own group, and in the DMs of those who are entered or invited."""
    event = require_open_event(context.tx, event_id)
    if not context.in_dm:
        check_chat(context, event.plan.chat_id)
    elif event.number_of(context.user.id) is None and context.user.id not in event.invited:
        raise Refusal("event-not-entered" if event.has_started else "event-join-in-group")
    return event


def events_here(context: Context) -> list[Event]:
    """The group's open events, or in a DM those that the sender is in. The soonest comes first."""
    if context.in_dm:
        events = [event for event in open_events_of(context.tx, context.user.id) if context.user.id in event.people]
    else:
        events = context.tx.get_all(Event, context.chat.events)
    return sorted(events, key=lambda event: event.starts_at)


def managed_event(context: Context, event_id: str) -> Event:
    """An open event of this group, for one of its admins."""
    context.require_group()
    event = event_here(context, event_id)
    context.require_admin()
    return event


def group_setting(context: Context) -> Setting:
    return Setting(context.chat_t, context.now, context.chat.time_zone)


def dm_setting(context: Context, event: Event) -> Setting:
    group = find_chat(context.tx, event.plan.chat_id)
    return Setting(context.t, context.now, group.time_zone if group else None, group.title if group else "")

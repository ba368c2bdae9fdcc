"""Which event an update means, and whether it may mean it."""

from bot.handlers.context import Context
from bot.screens.parts import Screen
from bot.screens.tournaments.entrant import own_notice
from bot.screens.tournaments.wording import Setting
from engine.games import Refusal
from engine.store.chats import find_chat, is_same_chat
from engine.store.entries import open_events_of
from engine.store.tournaments import require_open_event, take_results
from engine.tournaments.event import Event


def check_chat(context: Context, chat_id: int) -> None:
    if not is_same_chat(context.tx, chat_id, context.origin.chat_id):
        raise Refusal("event-other-chat")


def event_here(context: Context, event_id: str) -> Event:
    """An open event. It answers in its own group, and in the DMs of those who are entered, waiting or invited."""
    event = require_open_event(context.tx, event_id)
    if not context.in_dm:
        check_chat(context, event.plan.chat_id)
    elif event.entry_of(context.user.id) is None and context.user.id not in event.invited:
        raise Refusal("event-not-entered" if event.has_started else "event-join-in-group")
    return event


def events_here(context: Context) -> list[Event]:
    """The group's open events, or in a DM those that the sender is in. The soonest comes first."""
    if context.in_dm:
        events = [event for event in open_events_of(context.tx, context.user.id) if is_in(context, event)]
    else:
        events = context.tx.get_all(Event, context.chat.events)
    return sorted(events, key=lambda event: event.starts_at)


def is_in(context: Context, event: Event) -> bool:
    return context.user.id in event.people + event.waiting_ids


def managed_event(context: Context, event_id: str) -> Event:
    """An open event of this group, for one of its organisers."""
    context.require_group()
    event = event_here(context, event_id)
    require_organiser(context)
    return event


def require_organiser(context: Context, reason: str = "admins-only") -> None:
    """For whatever plans or manages an event or a league. Ask last, as this may cost a call to Telegram.

    `reason` is the refusal in a group where only admins organise.
    """
    chat, sender = context.chat, context.origin.sender
    if sender is None or not (chat.anyone_organises or sender.id in chat.organisers):
        context.require_admin("organisers-only" if chat.organisers else reason)


def group_setting(context: Context) -> Setting:
    return Setting(context.chat_t, context.now, context.chat.time_zone)


def own_standing(context: Context, event: Event) -> Screen:
    """Where the sender stands, by the tables themselves: a game may have ended before its event has heard."""
    take_results(context.tx, current := event.model_copy(deep=True))
    return own_notice(current, context.user.id, dm_setting(context, event))


def dm_setting(context: Context, event: Event) -> Setting:
    group = find_chat(context.tx, event.plan.chat_id)
    return Setting(context.t, context.now, group.time_zone if group else None, group.title if group else "")

"""What /hand, /leave and /stop mean for a tournament, whose tables are in no group and are gone between rounds."""

from bot.handlers.context import Context
from bot.handlers.tournaments.finding import dm_setting, events_here, group_setting, is_in, own_standing
from bot.screens.tournaments.board import way_out
from bot.screens.tournaments.entrant import confirm_withdrawal
from engine.store.tournaments import save_event
from engine.tournaments.event import Event


def running_here(context: Context) -> Event | None:
    """One in this topic, if there is one."""
    running = [event for event in events_here(context) if event.has_started]
    return min(running, key=lambda event: event.plan.thread_id != context.origin.thread_id, default=None)


def show_running(context: Context) -> bool:
    """Posts its board afresh, or in a DM says where the sender stands. Says whether one is running."""
    event = running_here(context)
    if event is None:
        return False
    if context.in_dm:
        context.reply(own_standing(context, event))
    else:
        event.plan.thread_id = context.fetched_thread(event.plan.thread_id)
        event.posts += 1
        save_event(context.tx, event)
    return True


def offer_way_out(context: Context) -> bool:
    """Says whether the sender is in a tournament here."""
    event = next((event for event in events_here(context) if is_in(context, event)), None)
    if event is None:
        return False
    if not context.in_dm:
        context.reply(way_out(event, group_setting(context), context.bot_name))
    elif event.has_started:
        context.reply(confirm_withdrawal(event, dm_setting(context, event)))
    else:
        context.reply(own_standing(context, event))
    return True

"""A live event's board, and its reminders and news for entrants. News that is out of date is dropped."""

from bot.competitions.live.screens.board import board_screen, ending_screen, plain_event
from bot.competitions.live.screens.entrant import entry_notice, own_notice
from bot.competitions.screens.wording import note, span
from bot.competitions.sources import locale_for
from bot.delivery.drawing import Drawing, Recipient
from bot.screens.parts import Screen
from engine.competitions.live.model import Event
from engine.competitions.live.storing import find_event, reminder_screen
from engine.competitions.spectators import peek_at_tables
from engine.competitions.storing import take_results
from engine.store.effects import Notice, Posted
from engine.tables.audience.views import view_of


def board(recipient: Recipient, event_id: str) -> Drawing | None:
    event = find_event(recipient.tx, event_id)
    if event is None or event.plan.chat_id != recipient.chat_id or (event.phase == "planned" and not event.post_count):
        return None
    views = [view_of(table, recipient.tx.now) for table in peek_at_tables(recipient.tx, event)]
    take_results(recipient.tx, event)
    return Drawing(
        lambda: board_screen(event, locale_for(recipient, event), recipient.bot_name, views),
        event.plan.thread_id,
        event.post_count,
        plain=lambda: plain_event(event, recipient.t, recipient.bot_name),
        final=event.ending is not None,
    )


def reminder(recipient: Recipient, event_id: str) -> Drawing | None:
    """Draws an entrant's reminder. It is taken down at the start, and when the event is off."""
    user_id, event = recipient.chat_id, recipient.tx.get(Event, event_id)
    screen = reminder_screen(user_id, event_id)
    posted = recipient.tx.get(Posted, screen.name)
    if event is not None and user_id in event.reminded:
        post_count = event.reminded[user_id][0]
    elif event is not None and posted and not (event.has_started or event.is_dormant or event.entry_of(user_id)):
        post_count = posted.post_count  # they have left, perhaps by a button of this very message
    else:
        recipient.tx.take_down(screen)
        return None
    return Drawing(
        lambda: entry_notice(event, user_id, locale_for(recipient, event)),
        plain=lambda: plain_event(event, recipient.t, recipient.bot_name),
        post_count=post_count,
        final=user_id not in event.reminded,
    )


def news(recipient: Recipient, notice: Notice) -> Screen | None:
    if (event := find_event(recipient.tx, notice.data["event"])) is None:
        return None
    user_id, locale = recipient.chat_id, locale_for(recipient, event)
    match kind := notice.data["news"]:
        case "invitation" if isinstance(event, Event) and not event.has_started:
            return entry_notice(event, user_id, locale) if user_id in (*event.people, *event.invited) else None
        case "round" | "walkover" | "halted" | "closed" if event.number_of(user_id) is not None:
            return own_notice(event, user_id, locale)
        case "removed" | "late" | "suspended" | "no-place":
            return note(event, f"entrant-{kind}", locale)
        case "recall" | "recall-step" | "resumed" if event.ending is None and not event.is_halted:
            return note(event, f"entrant-{kind}", locale, time=span(event.plan.clocks.short_check_in, locale.t))
        case "off" if event.ending is not None:
            return ending_screen(event, locale)
    return None

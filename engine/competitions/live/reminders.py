"""An entrant's reminder is a screen and not a notice, so that it changes or goes when it no longer holds."""

from zlib import crc32

from engine.competitions.live.model import Event
from engine.store.effects import ScreenId
from engine.store.transaction import Transaction


def reminder_screen(user_id: int, event_id: str) -> ScreenId:
    return ScreenId(user_id, "reminder", event_id)


def follow_reminders(tx: Transaction, event: Event) -> None:
    """Posts the reminders that the event's news asks for, and marks stale the posted ones that no longer hold."""
    called = {user_id for user_id, news in event.news if news == "reminder"}
    event.news = [each for each in event.news if each[1] != "reminder"]
    before, event.reminded = event.reminded, {}
    for user_id in sorted(called | before.keys()):
        if event.ending is None and not event.has_started and (entrant := event.entry_of(user_id)):
            place = event.waiting_ids.index(user_id) if user_id in event.waiting_ids else None
            shown = repr((entrant.checked_in, place, event.phase == "check-in", event.starts_at))
            post_count = before.get(user_id, (0, 0))[0] + (user_id in called)
            event.reminded[user_id] = post_count, crc32(shown.encode())
        if event.reminded.get(user_id) != before.get(user_id):
            tx.mark_stale(reminder_screen(user_id, event.id), urgent=user_id in called)

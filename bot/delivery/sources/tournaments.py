"""A tournament's board, its podium and files, and its news for entrants. News that is out of date is dropped."""

from bot.delivery.drawing import Drawing, Reader
from bot.screens.parts import Screen
from bot.screens.plain import plain_event
from bot.screens.tournaments.board import board_screen, ending_screen
from bot.screens.tournaments.entrant import entry_notice, note, own_notice, recall_notice
from bot.screens.tournaments.results import file_screen, past_screen, podium_screen
from bot.screens.tournaments.wording import Setting
from engine.audience.views import view_of
from engine.store.chats import find_chat
from engine.store.effects import Notice, Posted
from engine.store.reminders import reminder_screen
from engine.store.spectators import peek_at_tables
from engine.store.tournaments import find_event, take_results
from engine.tournaments.event import Event, PastEvent


def board(reader: Reader, event_id: str) -> Drawing | None:
    event = find_event(reader.tx, event_id)
    if event is None or event.plan.chat_id != reader.chat_id or (event.phase == "planned" and not event.posts):
        return None
    views = [view_of(table, reader.tx.now) for table in peek_at_tables(reader.tx, event)]
    take_results(reader.tx, event)
    return Drawing(
        lambda: board_screen(event, setting_for(reader, event), reader.bot_name, views),
        lambda: plain_event(event, reader.t, reader.bot_name),
        event.plan.thread_id,
        event.posts,
        final=event.ending is not None,
    )


def reminder(reader: Reader, event_id: str) -> Drawing | None:
    """It is taken down at the start, and when the event is off."""
    user_id, event = reader.chat_id, reader.tx.get(Event, event_id)
    screen = reminder_screen(user_id, event_id)
    posted = reader.tx.get(Posted, screen.name)
    if event is not None and user_id in event.reminded:
        posts = event.reminded[user_id][0]
    elif event is not None and posted and not (event.has_started or event.is_dormant or event.entry_of(user_id)):
        posts = posted.posts  # they have left, perhaps by a button of this very message
    else:
        reader.tx.take_down(screen)
        return None
    return Drawing(
        lambda: entry_notice(event, user_id, setting_for(reader, event)),
        lambda: plain_event(event, reader.t, reader.bot_name),
        posts=posts,
        final=user_id not in event.reminded,
    )


def past(reader: Reader, notice: Notice) -> Screen | None:
    event = reader.tx.get(PastEvent, notice.data["event"])
    return past_screen(event, setting_for(reader, event), reader.bot_name) if event else None


def podium(reader: Reader, notice: Notice) -> Screen | None:
    event = reader.tx.get(PastEvent, notice.data["event"])
    return podium_screen(event, setting_for(reader, event), reader.bot_name) if event else None


def file(reader: Reader, notice: Notice) -> Screen | None:
    event = reader.tx.get(PastEvent, notice.data["event"])
    return file_screen(event, notice.data["kind"], setting_for(reader, event), reader.bot_name) if event else None


def news(reader: Reader, notice: Notice) -> Screen | None:
    if (event := find_event(reader.tx, notice.data["event"])) is None:
        return None
    user_id, setting, is_open = reader.chat_id, setting_for(reader, event), event.ending is None
    match kind := notice.subject.removeprefix("event-"):
        case "invitation" if is_open and not event.has_started:
            return entry_notice(event, user_id, setting) if user_id in (*event.people, *event.invited) else None
        case "round" | "walkover" | "halted" | "closed" if event.number_of(user_id) is not None:
            return own_notice(event, user_id, setting)
        case "removed" | "late" | "suspended" | "no-place":
            return note(event, f"entrant-{kind}", setting)
        case "recall" | "recall-step" | "resumed" if is_open and not event.is_halted:
            return recall_notice(event, f"entrant-{kind}", setting)
        case "off" if not is_open:
            return ending_screen(event, setting)
    return None


def setting_for(reader: Reader, event: Event) -> Setting:
    group = find_chat(reader.tx, event.plan.chat_id)
    title = group.title if group and reader.chat_id > 0 else ""
    return Setting(reader.t, reader.tx.now, group.time_zone if group else None, title)

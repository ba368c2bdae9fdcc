"""Saving a tournament, with all that follows from its change."""

from typing import ClassVar

from engine.document import Document, new_id
from engine.games import Refusal, new_seed
from engine.store import keys
from engine.store.chats import find_chat
from engine.store.effects import Notice
from engine.store.tables import event_screen, event_work, leave_table, save_table
from engine.store.transaction import Transaction
from engine.tables import play
from engine.tables.contact import Contact
from engine.tables.model import PastTable, Table
from engine.tournaments import entry, rounds, timeline
from engine.tournaments.event import Ending, Event, Match, PastEvent
from engine.tournaments.season import Season

_DAY_SECONDS = 24 * 3600
_LETTER_SECONDS = 3600


class Entries(Document):
    """Every stored event that holds a person's id."""

    kind: ClassVar[str] = "entries"

    id: int
    events: list[str] = []


class EntryPass(Document):
    """Proof that a person tapped Join in a group, for the link that opens their DM. It expires."""

    kind: ClassVar[str] = "entry-pass"

    id: int
    events: list[str] = []


def find_event(tx: Transaction, event_id: str) -> Event | None:
    """An open event, or one that has ended and is still kept."""
    return tx.get(Event, event_id) or tx.get(PastEvent, event_id)


def require_open_event(tx: Transaction, event_id: str) -> Event:
    event = tx.get(Event, event_id)
    if event is None:
        raise Refusal("event-over")
    return event


def open_events_of(tx: Transaction, user_id: int) -> list[Event]:
    entries = tx.get(Entries, user_id)
    return tx.get_all(Event, entries.events) if entries else []


def open_tables_of(tx: Transaction, event: Event) -> list[Table]:
    return tx.get_all(Table, _table_ids(event))


def add_event(tx: Transaction, event: Event) -> None:
    if chat := find_chat(tx, event.plan.chat_id):
        chat.events.append(event.id)
        tx.put(chat)
    save_event(tx, event)


def save_event(tx: Transaction, event: Event, contact: Contact | None = None) -> Event | None:
    """Writes the event, what it has to tell and what is due next. If it has ended, returns the one that follows."""
    _tell(tx, event)
    if event.ending is not None:
        return _close(tx, event)
    # Outside Telegram an event expires, in case the command that waits for it has been killed.
    tx.put(event, None if event.plan.chat_id else _DAY_SECONDS)
    if event.is_dormant:
        tx.clear_due(event_work(event.id))
    else:
        tx.set_due(event_work(event.id), rounds.next_due(event, tx.now, contact))
    _list_with_people(tx, event)
    return None


def end_event(tx: Transaction, event: Event, ending: Ending) -> Event | None:
    """Ends an event before its time, and stops its games. Returns the one that follows."""
    for table in open_tables_of(tx, event):
        play.finish(table, "stopped", tx.now)
        save_table(tx, table)
    erase_outside_games(tx, event)
    timeline.end(event, ending)
    return save_event(tx, event)


def erase_event(tx: Transaction, event_id: str) -> None:
    """Leaves nothing of an event outside Telegram, whether or not it has ended."""
    if event := tx.get(Event, event_id):
        end_event(tx, event, "cancelled")
    tx.delete(PastEvent, event_id)


def erase_outside_games(tx: Transaction, event: Event) -> None:
    """Outside Telegram nobody looks at a game again, so the latest round's ended tables are not kept."""
    for table_id in [] if event.plan.chat_id else _table_ids(event):
        tx.delete(PastTable, table_id)


def round_is_over(tx: Transaction, event: Event) -> bool:
    """If it is not, the commit depends on one game that is still on, whose end will make the event due again."""
    return all(_is_over(tx, match) for match in reversed(event.rounds[-1]))


def take_results(tx: Transaction, event: Event) -> int:
    """Copies into the event the results of those tables that have ended, and says how many. It saves nothing."""
    waiting = [match for match in event.rounds[-1] if match.places is None] if event.rounds else []
    tx.fetch(*(keys.document(PastTable.kind, match.table_id) for match in waiting if match.table_id))
    over = [match for match in waiting if _is_over(tx, match)]
    for match in over:
        rounds.record(match, tx.get(PastTable, match.table_id or ""))
    return len(over)


def withdraw_entrant(tx: Transaction, event: Event, number: int) -> None:
    """Takes an entrant out of an open event and of the game they are in. The event is left to be saved."""
    user_id = event.entrants[number].user_id
    entry.withdraw(event, number)
    for table in tx.get_all(Table, _table_ids(event, number)):
        if user_id is not None and any(seat.user_id == user_id and seat.is_staying for seat in table.seats):
            leave_table(tx, table, user_id)


def drop_person(tx: Transaction, event: Event, user_id: int) -> None:
    """Takes a person out of an open event, if they are in, and off its invitations. The event is left to be saved."""
    if (number := event.number_of(user_id)) is not None:
        event.entrants[number].invite_again = False
        if not event.entrants[number].withdrawn:
            withdraw_entrant(tx, event, number)
    event.invited = [each for each in event.invited if each != user_id]


def forget_entrant(tx: Transaction, user_id: int) -> None:
    """Takes a person out of open events, and their name and id out of all events and seasons. Others' results stay."""
    entries = tx.get(Entries, user_id)
    event_ids = list(entries.events) if entries else []
    for event in tx.get_all(Event, event_ids):
        drop_person(tx, event, user_id)
        _blank(event, user_id)
        save_event(tx, event)
    for past in tx.get_all(PastEvent, event_ids):
        _blank(past, user_id)
        tx.put(past)
        if (season := tx.get(Season, past.plan.season_id)) and season.rows.pop(user_id, None):
            tx.put(season)
    tx.delete(Entries, user_id)
    tx.delete(EntryPass, user_id)


def _blank(event: Event, user_id: int) -> None:
    for entrant in event.entrants:
        if entrant.user_id == user_id:
            entrant.name, entrant.user_id = "", None


def _table_ids(event: Event, player: int | None = None) -> list[str]:
    """Of the latest round; with `player`, only that entrant's."""
    matches = event.rounds[-1] if event.rounds else []
    return [match.table_id for match in matches if match.table_id and player in (None, *match.players)]


def _is_over(tx: Transaction, match: Match) -> bool:
    if match.places is not None or match.table_id is None:
        return match.places is not None
    if tx.get(PastTable, match.table_id) is not None:
        return True
    # An open table changes with every move, so the commit must not depend on it. It may also have ended just now.
    return not tx.redis.exists(*(keys.document(model.kind, match.table_id) for model in (Table, PastTable)))


def _tell(tx: Transaction, event: Event) -> None:
    if event.stale is not None and event.plan.chat_id:
        tx.mark_stale(event_screen(event.plan.chat_id, event.id), event.stale)
    for user_id, letter in event.letters:
        data = {"event": event.id, "rounds": event.rounds_done}
        notice = Notice(id=f"{user_id}:event:{event.id}", chat_id=user_id, topic=f"event-{letter}", data=data)
        tx.notify(notice, _LETTER_SECONDS)
    event.stale, event.letters = None, []


def _list_with_people(tx: Transaction, event: Event) -> None:
    come, gone = event.take_people_changes()
    tx.get_all(Entries, come | gone)
    for user_id in come | gone:
        entries = tx.get(Entries, user_id) or Entries(id=user_id)
        entries.events = [each for each in entries.events if each != event.id] + [event.id] * (user_id in come)
        if entries.events:
            tx.put(entries)
        else:
            tx.delete(Entries, user_id)


def _close(tx: Transaction, event: Event) -> Event | None:
    plan, played = event.plan, event.ending == "played"
    following = timeline.successor(event, new_id(), new_seed(), tx.now)
    event.next_at = following.starts_at if following else None
    event.seed, event.invited = "", []
    if not played:
        event.entrants, event.rounds = [], []
    _list_with_people(tx, event)
    tx.delete(Event, event.id)
    tx.clear_due(event_work(event.id))
    tx.put(PastEvent(**dict(event)), None if played and plan.chat_id else _DAY_SECONDS)
    if chat := find_chat(tx, plan.chat_id):
        chat.events = [each for each in chat.events if each != event.id]
        tx.put(chat)
    if played and plan.chat_id:
        podium = Notice(
            id=f"podium:{event.id}",
            chat_id=plan.chat_id,
            topic="event-podium",
            data={"event": event.id},
            thread_id=plan.thread_id,
        )
        tx.notify(podium, _DAY_SECONDS)
    if played and plan.repeats:
        season = tx.get(Season, plan.season_id) or Season(id=plan.season_id, chat_id=plan.chat_id, game=plan.game)
        season.add(event)
        tx.put(season)
    if following:
        add_event(tx, following)
    return following

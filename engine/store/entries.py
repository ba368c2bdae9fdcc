"""Which events hold a person, and which they may enter by a link."""

from typing import ClassVar

from engine.document import Document
from engine.store.transaction import Transaction
from engine.tournaments.event import Event

_PASS_SECONDS = 3600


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


def give_pass(tx: Transaction, user_id: int, event_id: str) -> None:
    held = tx.get(EntryPass, user_id) or EntryPass(id=user_id)
    held.events = sorted({*held.events, event_id})
    tx.put(held, _PASS_SECONDS)


def use_pass(tx: Transaction, user_id: int, event_ids: list[str]) -> bool:
    """Says whether the person held a pass for any of these events."""
    held = tx.get(EntryPass, user_id)
    if held is None or set(held.events).isdisjoint(event_ids):
        return False
    held.events = [each for each in held.events if each not in event_ids]
    tx.put(held) if held.events else tx.delete(EntryPass, user_id)
    return True


def open_events_of(tx: Transaction, user_id: int) -> list[Event]:
    entries = tx.get(Entries, user_id)
    return tx.get_all(Event, entries.events) if entries else []


def list_entries(tx: Transaction, event: Event) -> None:
    come, gone = event.take_people_changes()
    tx.get_all(Entries, come | gone)
    for user_id in come | gone:
        entries = tx.get(Entries, user_id) or Entries(id=user_id)
        entries.events = [each for each in entries.events if each != event.id] + [event.id] * (user_id in come)
        if entries.events:
            tx.put(entries)
        else:
            tx.delete(Entries, user_id)

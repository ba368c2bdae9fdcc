"""Which competitions a person may enter by a link."""

from typing import ClassVar

from engine.document import Document
from engine.store import Transaction

_PASS_SECONDS = 3600


class EntryPass(Document):
    """Proof that a person tapped Join in a group, for the link that opens their DM. It expires."""

    kind: ClassVar[str] = "entry-pass"

    id: int
    events: list[str] = []


def give_pass(tx: Transaction, user_id: int, competition_id: str) -> None:
    held = tx.get(EntryPass, user_id) or EntryPass(id=user_id)
    held.events = sorted({*held.events, competition_id})
    tx.put(held, _PASS_SECONDS)


def use_pass(tx: Transaction, user_id: int, competition_ids: list[str]) -> bool:
    """Uses up a person's passes for these competitions. Returns whether they held any."""
    held = tx.get(EntryPass, user_id)
    if held is None or set(held.events).isdisjoint(competition_ids):
        return False
    held.events = [each for each in held.events if each not in competition_ids]
    tx.put(held) if held.events else tx.delete(EntryPass, user_id)
    return True

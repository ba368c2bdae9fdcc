"""What kind of traffic a screen is, which decides whom it competes with for the budget."""

from enum import IntEnum, auto

from engine.store.effects import Notice, ScreenId
from engine.store.tables import find_table
from engine.store.transaction import Transaction

_HEAVY_SUBJECTS = ("stats", "top", "review-picture", "event-podium", "event-past")


class Line(IntEnum):
    """A queue for the budget that all chats share."""

    TABLES = auto()
    EVENTS = auto()  # tournaments, which write to all of their players at once
    NOTICES = auto()
    HEAVY = auto()  # notices that are slow to draw: a picture, or a whole group's ranking


def line_of(tx: Transaction, screen: ScreenId) -> Line:
    if screen.kind == "notice":
        subject = notice.subject if (notice := tx.get(Notice, screen.ref)) else ""
        if subject in _HEAVY_SUBJECTS:
            return Line.HEAVY
        return Line.EVENTS if subject.startswith("event-") else Line.NOTICES
    if screen.kind == "announcement":
        return Line.NOTICES
    table = find_table(tx, screen.ref) if screen.kind == "panel" else None
    is_events = screen.kind in ("event", "agenda", "reminder", "watch") or (table and table.event_id)
    return Line.EVENTS if is_events else Line.TABLES

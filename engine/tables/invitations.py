"""Who is still in a lobby. People may come to one days apart, above all by a link or an inline message."""

from engine.tables.model import Seat, Table

HERE_SECONDS = 600  # whoever has been silent for longer in a lobby may be gone
_ANSWER_SECONDS = 60  # after a call, the others may begin without whoever has not come


def is_invitation(table: Table) -> bool:
    return table.invitation is not None or table.audience.is_inline


def silent(table: Table, now: float) -> list[Seat]:
    """Those in a lobby who must say that they are here, or a turn could pass before they look."""
    longest = max(HERE_SECONDS, table.timing.turn)
    return [seat for seat in table.people if now - seat.heard_at > longest]


def may_leave_behind(table: Table, now: float) -> bool:
    """Whether the silent have had time to answer a call, and the rest can play without them."""
    gone = silent(table, now)
    if table.invitation and any(seat.user_id == table.opener_id for seat in gone):
        return False
    has_waited = all(seat.called_at is not None and now - seat.called_at >= _ANSWER_SECONDS for seat in gone)
    return has_waited and len(table.people) - len(gone) > 1

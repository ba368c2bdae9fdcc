"""People who leave a table, or forfeit by missing their turns."""

from engine.tables import endings
from engine.tables.model import Fact, Table


def leave(table: Table, user_id: int, now: float) -> None:
    """Frees the seat in a lobby. In a game it is a forfeit, unless nobody is left to forfeit to."""
    table.require_open()
    _, seat = table.own_seat(user_id)
    others = [other.user_id for other in table.seats if other.is_staying and other is not seat]
    # On a board an opener need not play. By link they would lose sight of the table.
    if table.opener_id == user_id and not (table.in_lobby and others and table.invitation is None):
        table.opener_id = others[0] if others else None
    if table.in_lobby and others and not table.policy.ready_check:
        table.seats.remove(seat)
        table.changed_at = now
    elif table.in_lobby or (len(table.people) == 1 and not table.policy.needs_result):
        seat.presence = "left"
        endings.finish(table, "deserted", now)
    elif others or table.policy.needs_result:
        seat.presence = "left"
        endings.follow_forfeits(table, now, after_leaving=True)
    else:
        endings.cut_short(table, "forfeited", now)


def miss_turn(table: Table, number: int, now: float) -> list[Fact]:
    """Counts a turn on which a player's own clock has run out. One too many in a row is a forfeit."""
    seat = table.seats[number]
    seat.timeouts += 1
    if seat.timeouts < table.timing.misses_to_forfeit:
        return []
    if seat.has_outlasted:
        endings.cut_short(table, "forfeited", now)
        return []
    seat.presence = "absent"
    endings.follow_forfeits(table, now)
    return [Fact("forfeited", number)]

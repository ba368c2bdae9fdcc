"""People who leave a table, or forfeit by missing their turns."""

from engine.tables import endings
from engine.tables.model import Fact, Table


def leave(table: Table, user_id: int, now: float) -> None:
    """Leaves a game. That is a forfeit, unless nobody is left to forfeit to."""
    table.require_open()
    _, seat = table.own_seat(user_id)
    others = [other.user_id for other in table.seats if other.is_staying and other is not seat]
    if table.opener_id == user_id:
        table.opener_id = others[0] if others else None
    if len(table.people) == 1 and not table.policy.needs_result:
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

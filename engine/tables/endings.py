"""Ending a table."""

from engine.tables import conduct
from engine.tables.model import Ending, Table


def finish(table: Table, ending: Ending, now: float, places: list[int] | None = None) -> None:
    """Ends a table. Without places it has no result, and is not rated."""
    table.require_open()
    table.ending, table.ended_at, table.places = ending, now, places
    table.result = conduct.judge(table)
    for number in conduct.winners(table):
        table.seats[number].wins += 1


def cut_short(table: Table, ending: Ending, now: float) -> None:
    """Ends a game before its last move. It has a result only if somebody has forfeited, and the rest are level."""
    has_result = table.position is not None and any(conduct.forfeits(table))
    finish(table, ending, now, [1] * len(table.seats) if has_result else None)


def follow_forfeits(table: Table, now: float, after_leaving: bool = False) -> bool:
    """Settles a game in which one player is left. Says whether that has ended it.

    If only the result matters, they win at once. Otherwise they play on with computers, and can forfeit no more.
    Someone who is missing turns as well has to move first, so that of two who are absent neither wins.
    """
    players = table.seats if table.policy.needs_result else table.people
    left_in = [seat for seat in players if seat.presence == "here"]
    if len(left_in) > 1 or len(left_in) == len(players):
        return False
    if any(seat.timeouts for seat in left_in) and not after_leaving:
        return False
    if table.policy.needs_result:
        cut_short(table, "forfeited", now)
    for seat in left_in:
        seat.has_outlasted = True
    return table.ending is not None


def abandon(table: Table, now: float) -> None:
    """Closes a game that has waited too long with no clock running. A player who has muted the bot forfeits it."""
    for seat in table.people if conduct.is_contested(table) else ():
        if seat.muted_bot and seat.is_staying and not seat.has_outlasted:
            seat.presence = "obstructed"
    cut_short(table, "forfeited" if any(conduct.forfeits(table)) else "abandoned", now)

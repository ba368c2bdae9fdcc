"""Ending a table."""

from engine.games.protocol import places_by
from engine.tables import conduct, deadlines
from engine.tables.model import Ending, Table


def finish(table: Table, ending: Ending, now: float, places: list[int] | None = None) -> None:
    """Ends a table. Without places it has no result, and is not rated."""
    table.require_open()
    table.ending, table.ended_at, table.places = ending, now, places
    table.result = conduct.judge(table)
    for number in conduct.winners(table):
        table.seats[number].wins += 1


def end_forfeited_duel(table: Table, now: float) -> bool:
    """Ends a duel that a forfeit has decided, if only its result matters. Says whether it did."""
    out = conduct.forfeits(table) if table.policy.needs_result and len(table.seats) == 2 else []
    if any(out):
        finish(table, "forfeited", now, list(places_by(out)))
    return any(out)


def call_time(table: Table, now: float) -> None:
    """Ends play at a deadline. Whoever has kept the table waiting longest is placed last, and computers finish."""
    awaited = table.awaited_people
    taken = {
        number: seat.seconds_taken + (deadlines.uncounted_wait(table, seat, now) if seat in awaited else 0)
        for number, seat in enumerate(table.seats)
        if seat.is_staying
    }
    for number, seconds in taken.items():
        table.seats[number].slowest = seconds == max(taken.values())
    table.autoplay = True
    end_forfeited_duel(table, now)

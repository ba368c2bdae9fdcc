"""A player's one list of the league games that wait for them, and when it may make a sound."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import ClassVar
from zoneinfo import ZoneInfo

from engine.competitions.league.model import LeagueGame
from engine.document import Document
from engine.tables import Table, deadlines

NIGHT, MORNING = time(23), time(8)  # the night must be shorter than the shortest turn
_QUIET_SECONDS = 300  # so that someone who is playing right now is not called
_LEAST_NOTICE = timedelta(hours=2)
_EVENING_TO_MORNING = timedelta(hours=10)
_SHARE_FOR_NEWS, _SHARE_FOR_REMINDER = 1 / 4, 1 / 2  # of a turn: the least time between two calls


class Agenda(Document):
    """The state of a player's one message about all their league games. Its id is the player's."""

    kind: ClassVar[str] = "agenda"

    id: int
    post_count: int = 0  # raised to have it posted afresh. At 0 it has no message yet
    called_at: float = 0
    seen: int = 0  # a checksum of what it listed at its last redraw
    closed: bool = False  # their last league game has ended


def waiting_for(user_id: int, tables: Sequence[Table]) -> list[Table]:
    """The league games in which it is their move. The most urgent is first."""

    def waits(table: Table) -> bool:
        return table.awaited_seat(user_id) is not None

    return sorted(
        (each for each in tables if isinstance(each.origin, LeagueGame) and waits(each)),
        key=lambda each: each.changed_at,
    )


def next_call(agenda: Agenda, tables: Sequence[Table], now: float, zone: str | None) -> float | None:
    """When the agenda should next be posted with a sound, if at all."""
    if not agenda.post_count:
        return in_daytime(now, zone)  # also if it is nowhere their move, as it tells them that the league has begun
    if not (waiting := [(table, table.own_seat(agenda.id)[1]) for table in waiting_for(agenda.id, tables)]):
        return None
    latest, turn = max(table.changed_at for table, _ in waiting), min(table.timing.turn for table, _ in waiting)
    last_move = max(table.own_seat(agenda.id)[1].moved_at for table in tables)
    share = _SHARE_FOR_NEWS if latest > agenda.called_at else _SHARE_FOR_REMINDER
    at = max(
        agenda.called_at + turn * share, last_move + _QUIET_SECONDS, now, min(seat.off_until for _, seat in waiting)
    )
    morning = in_daytime(at, zone)
    untold = (sum(deadlines.turn(table, seat)) for table, seat in waiting if table.changed_at > agenda.called_at)
    # A turn that would run out overnight, or just after, gets its call the evening before.
    if zone and morning > at and any(end < morning + _LEAST_NOTICE.total_seconds() for end in untold):
        evening = datetime.fromtimestamp(morning, ZoneInfo(zone)) - _EVENING_TO_MORNING
        return in_daytime(max(evening.timestamp(), now), zone)
    return morning


def in_daytime(moment: float, zone: str | None) -> float:
    """Returns that moment or, if it is night in that zone, the next morning."""
    if zone is None:
        return moment
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    if MORNING <= local.time() < NIGHT:
        return moment
    return datetime.combine(local.date() + timedelta(days=local.time() >= NIGHT), MORNING, local.tzinfo).timestamp()

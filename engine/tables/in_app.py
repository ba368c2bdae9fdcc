"""People who follow a table in the app. While their page answers it is their screen, and the chat holds its calls.

A page is asked whether it is still there at the times that `deadlines.app_check` names. If it goes or stays silent,
the chat takes over, and the player has at least half a turn left.
"""

from engine.tables import deadlines
from engine.tables.audience import reach
from engine.tables.model import Fact, Table


def is_follower(table: Table, user_id: int) -> bool:
    """Whether the chat shows this person the table too. Other onlookers in the app leave no trace."""
    return table.seat_number(user_id) is not None or table.audience.at(user_id) is not None


def hear(table: Table, user_id: int, at: float) -> None:
    """Records that a person's page was showing the table at that moment, which starts their clock."""
    audience = table.audience
    if table.ending is None and is_follower(table, user_id):
        audience.in_app[user_id] = max(at, audience.in_app.get(user_id, 0))
        if surface := audience.at(user_id):
            surface.drop_calls()
        for seat in table.awaited_people:
            if seat.user_id == user_id:
                reach.start_clock(seat, at)


def turn_to_chat(table: Table, user_id: int) -> list[Fact]:
    """Gives a person their messages back, as when they have tapped one."""
    number = table.seat_number(user_id)
    was_there = table.audience.in_app.pop(user_id, None) is not None
    return [Fact("left-app", number)] if was_there and number is not None else []


def lose(table: Table, user_id: int, now: float) -> list[Fact]:
    """Lets the chat take over from a page that has gone. A quick clock stands until it has, once in a turn."""
    seat = next((each for each in deadlines.on_the_clock(table) if each.user_id == user_id), None)
    is_running = seat and user_id in table.audience.in_app and not table.timing.slow
    if seat and is_running and seat.clock is not None and seat.time_used is None:
        seat.time_used, seat.clock = min(max(now - seat.clock, 0), table.timing.turn / 2), None
    return turn_to_chat(table, user_id)


def lose_silent(table: Table, now: float) -> list[Fact]:
    silent = [each for each in table.audience.in_app if now >= deadlines.app_silence(table, each)]
    return [fact for user_id in silent for fact in lose(table, user_id, now)]

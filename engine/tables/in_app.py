"""People who follow a table in the app. While their page answers it is their screen, and the chat holds its calls.

A page is asked whether it is still there at the times that `deadlines.app_check` names. If none of a person's pages
answers, the chat takes over, and the player has at least half a turn left.
"""

from collections.abc import Sequence

from engine.tables import deadlines
from engine.tables.audience import reach
from engine.tables.audience.surfaces import InApp
from engine.tables.model import Fact, Seat, Table
from engine.uptime import Uptime


def is_follower(table: Table, user_id: int) -> bool:
    """Whether the chat shows this person the table too. Other onlookers in the app leave no trace."""
    return table.seat_number(user_id) is not None or table.audience.at(user_id) is not None


def note_shown(table: Table, user_id: int, at: float) -> None:
    """Records that a person's page was showing the table at that moment, which starts their clock."""
    audience = table.audience
    if is_follower(table, user_id):
        heard_at, asked_at = audience.in_app.get(user_id, InApp(at))
        asked_at = asked_at if asked_at and asked_at > at else None
        audience.in_app[user_id] = InApp(max(at, heard_at), asked_at)
        # An answer from before the last question says nothing of the calls since.
        if asked_at is None and (surface := audience.at(user_id)):
            surface.drop_calls()
        if asked_at is None and (offer := table.stop_offer) and (own := table.seat_number(user_id)) in offer.on_page:
            offer.on_page[own] = True
        if seat := table.awaited_seat(user_id):
            reach.start_clock(seat, max(at, table.changed_at))


def check_on_the_late(table: Table, facts: Sequence[Fact], now: float, uptime: Uptime) -> list[Fact]:
    """Asks the pages of those who have just used half of their time, or all of it.

    At a slow table the chat takes over at half time instead, as a page may have been left open with nobody at it.
    """
    at_half_time, more = [table.seats[fact.seat] for fact in facts if fact.kind == "half-time"], []
    for seat in deadlines.on_the_clock(table) if table.audience.in_app else ():
        if seat in at_half_time and table.timing.slow:
            more += turn_to_chat(table, seat.user_id or 0)
        elif seat in at_half_time or uptime.has_run_out(*deadlines.turn(table, seat)):
            table.audience.ask_pages(seat.user_id or 0, now)
    return more


def turn_to_chat(table: Table, user_id: int) -> list[Fact]:
    """Makes the chat a person's screen again, as when they have tapped a message."""
    number = table.seat_number(user_id)
    was_there = table.audience.in_app.pop(user_id, None) is not None
    return [Fact("left-app", number)] if was_there and number is not None else []


def give_up_silent_pages(table: Table, now: float, uptime: Uptime) -> list[Fact]:
    """Lets the chat take over from the pages that have not answered, and call those whose turn it is."""
    facts: list[Fact] = []
    for user_id in [each for each in table.audience.in_app if now >= deadlines.app_silence(table, each)]:
        has_seen_turn = table.audience.in_app[user_id].heard_at >= table.changed_at
        facts += turn_to_chat(table, user_id)
        if seat := table.awaited_seat(user_id):
            _stop_clock(table, seat, now, uptime)
            if seat.clock is None:
                table.changed_at = now  # the wait for a screen begins only now, however long the workers were away
            if seat.clock is None or not has_seen_turn:
                facts.append(Fact("recalled", table.seats.index(seat)))
    return facts


def _stop_clock(table: Table, seat: Seat, now: float, uptime: Uptime) -> None:
    """Has a quick clock stand until the chat shows the turn. It is put back to half time only once in a turn."""
    length = table.timing.turn
    has_had_time = (seat.time_used or 0) >= length / 2
    if seat.clock is None or table.is_private or table.timing.slow or has_had_time or seat.muted_bot:
        return
    # After a gap in the service the clock starts anew.
    left = uptime.end_of(*deadlines.turn(table, seat)) - now if uptime.is_fresh(now) else length
    seat.time_used, seat.clock = min(max(length - left, 0), length / 2), None

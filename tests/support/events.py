"""Tournaments without Redis or Telegram, on a clock that the test moves."""

from datetime import UTC, datetime

from engine.competitions import roster
from engine.competitions.calendar.recurrence import Weekly
from engine.competitions.live import rounds
from engine.competitions.live.model import Event
from engine.competitions.matches import record_result
from engine.competitions.model import Plan
from engine.competitions.sitting import timeline
from engine.competitions.storing import board_of, save_competition
from engine.opponents.thinking import any_move
from engine.people.model import Chat
from engine.store import keys
from engine.store.priority import URGENT_WEIGHT
from engine.tables import gate
from engine.uptime import Uptime

GROUP = -100
MINUTE, HOUR, DAY, WEEK = 60, 3600, 24 * 3600, 7 * 24 * 3600
FRIDAYS = Weekly(zone="UTC", clock="20:00", weekday=4)
START = datetime(2027, 1, 8, 20, tzinfo=UTC).timestamp()


def planned(now=START - 3 * DAY, **fields):
    plan = Plan(**{"game": "geier", "recurrence": FRIDAYS, "chat_id": GROUP, "season_id": "s"} | fields)
    return timeline.plan_event(Event, plan, "e", "seed", now)


def tick(event, now, since=0):
    """With the bot in touch from `since` on. Returns the news that it has for people."""
    event.news = []
    timeline.tick(event, now, Uptime(since, now))
    return event.news


def checking_in(people=2, computers=0, now=START - 15 * MINUTE, **fields):
    """People have the ids 1, 2, ... and have checked in."""
    event = planned(now, **fields)
    for user_id in range(1, people + 1):
        roster.enter(event, user_id, f"P{user_id}")
    for _ in range(computers):
        roster.add_computer(event)
    return event


def started(people=2, computers=0, **fields):
    event = checking_in(people, computers, **fields)
    tick(event, START)
    return event


def finish_game(table, absent=()):
    """Plays a table out. The people in `absent` forfeit it."""
    for seat in table.seats:
        seat.presence = "absent" if seat.user_id in absent else seat.presence
    while table.awaited:
        number = table.awaited[0]
        if table.seats[number].user_id in absent:
            gate.computer_turn(table, number, START, any_move)
        else:
            legal = table.position.legal_moves(number)
            gate.move(table, number, legal[-1 if number % 2 else len(legal) // 2], START)


def play_round(event, absent=()):
    """Returns the round's tables."""
    tables = {table.id: table for table, _ in rounds.open_round(event, START)}
    for match in event.rounds[-1]:
        if match.table_id:
            finish_game(tables[match.table_id], absent)
            record_result(match, tables[match.table_id])
    event.news = []
    rounds.close_round(event, START)
    return list(tables.values())


def board_mark(store, event):
    """Saves the event. None if that leaves its board alone, or else whether it is urgent."""
    store.redis.delete(keys.STALE)
    store.transact(lambda tx: tx.put(Chat(id=GROUP)))
    store.transact(lambda tx: save_competition(tx, event))
    weight = store.begin().marks(board_of(event))
    return weight >= URGENT_WEIGHT if weight else None

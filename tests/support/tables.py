"""Tables without Redis or Telegram, on a clock that the test moves.

Each change is followed by the audience, as saving the table would have it, and returns what `follow` does.
"""

from random import Random

from engine.competitions.live.model import Round
from engine.games import decision_for
from engine.opponents import choose
from engine.opponents.thinking import thinker
from engine.tables import endings, gate, lobby, series
from engine.tables.audience import attention, reach
from engine.tables.audience.surfaces import Surface
from engine.tables.model import Seat, Table
from engine.tables.origin import Origin
from engine.uptime import Uptime

GROUP = -100


def opened(game, event_id=None, **fields):
    """A lobby, on a board if it is a group's. With an `event_id` it is a tournament's table, which has none."""
    origin = Round(id=event_id, number=1) if event_id else Origin()
    table = Table(**{"id": "t", "game": game, "chat_id": GROUP, "changed_at": 0, "origin": origin} | fields)
    if table.chat_id < 0 and event_id is None:
        table.audience.surfaces.append(Surface(kind="board", chat_id=table.chat_id, home=True))
    return table


def dealt(game, people=2, computers=0, panel=False, seed="seed", **fields):
    """A table dealt at time 0 and shown at once. People have the ids 1, 2, ... and sit first, in that order."""
    seats = [Seat(name=f"P{number}", user_id=number) for number in range(1, people + 1)]
    seats += [Seat(name=name, level="medium") for name in lobby.COMPUTER_NAMES[:computers]]
    table = opened(game, **{"opener_id": 1} | fields, seats=seats)
    for user_id in range(1, people + 1):
        table.audience.surfaces.append(Surface(kind="panel", chat_id=user_id, open=panel))
    follow(table, gate.deal(table, seed, "opponents", 0))
    show(table, 0)
    return table


def give_seat(table, number, user_id, name):
    """To another person, with its panel."""
    seat = table.seats[number]
    if panel := table.audience.panel(seat.user_id):
        panel.chat_id = user_id
    if table.opener_id == seat.user_id:
        table.opener_id = user_id
    seat.user_id, seat.name = user_id, name
    return table


def follow(table, facts=(), now=0):
    """The chats whose surfaces have gone stale, and whether urgently."""
    return {surface.chat_id: urgent for surface, urgent in attention.follow(table, facts, now)}


def show(table, now):
    """As delivery would: every screen is accepted."""
    for surface in table.audience.surfaces:
        if surface.open:
            reach.shown(table, surface, table.prompt.key, now)


def refuse(table, chat_id, now):
    """As delivery would when Telegram does not take a screen."""
    if surface := table.audience.at(chat_id):
        reach.refused(table, surface)
    return follow(table, now=now)


def tick(table, now, uptime=None):
    return follow(table, gate.tick(table, now, uptime or Uptime(0, now), thinker(table.opponent_seed)), now)


def move(table, number, text, now=0):
    return follow(table, gate.move(table, number, text, now), now)


def shortcut(table, number, words, now=0):
    facts = gate.tap(table, table.seats[number].user_id, table.prompt.key, words, now, shortcut=True)
    return follow(table, facts, now)


def step(table, number, now=0, level="medium", rng=None):
    return move(table, number, choose(level, decision_for(table.position, number), rng or Random(0)), now)


def whole_turn(table, number, now=0):
    turn = table.position.turn
    while number in table.awaited and table.position.turn == turn:
        step(table, number, now)


def play_rounds(table, rounds, absent=(), shown=True):
    """Geier rounds in which the people in the `absent` seats let their clocks run out."""
    for _ in range(rounds):
        turn, now = table.position.turn, table.changed_at
        if shown:
            show(table, now)
        for number in table.awaited:
            if table.seats[number].is_staying and number not in absent:
                step(table, number, now)
        if table.ending is None and table.position.turn == turn:
            tick(table, now + 180)
    return table


def rematch_of(past, user_ids):
    table = series.rematch(past, "next", 0)
    invited = [seat.user_id for seat in table.last_seats if seat.is_staying]
    for user_id in user_ids:
        lobby.join(table, user_id, f"P{user_id}", 0)
    lobby.start(table, "s", "o", Random(0), 0)
    endings.finish(table, "stopped", 0)
    return table, sorted(invited)

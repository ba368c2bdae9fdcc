"""Tables without Redis or Telegram, on a clock that the test moves."""

from random import Random

from engine.games import decision_for
from engine.opponents import choose
from engine.tables import clock, lobby, play
from engine.tables.contact import Contact
from engine.tables.model import BOARD, Seat, Table
from workers.thinking import thinker

GROUP = -100


def dealt(game, people=2, computers=0, panel=False, seed="seed", **fields):
    """A table dealt at time 0 and shown at once. People have the ids 1, 2, ... and sit first, in that order."""
    seats = [Seat(name=f"P{number}", user_id=number, panel=panel) for number in range(1, people + 1)]
    seats += [Seat(name=name, level="medium") for name in lobby.COMPUTER_NAMES[:computers]]
    table = Table(**{"id": "t", "game": game, "chat_id": GROUP, "opener_id": 1, "changed_at": 0} | fields, seats=seats)
    play.deal(table, seed, "opponents", 0)
    show(table, 0)
    return table


def show(table, now):
    """As delivery would: every screen is accepted."""
    for viewer in [BOARD] * table.has_board + [seat.user_id for seat in table.seats if seat.panel]:
        clock.shown(table, viewer, table.position.turn, now)
    table.stale.clear()


def tick(table, now, contact=None):
    clock.tick(table, now, contact or Contact(0, now), thinker(table.opponent_seed))


def step(table, number, now=0, level="medium", rng=None):
    play.move(table, number, choose(level, decision_for(table.position, number), rng or Random(0)), now)


def whole_turn(table, number, now=0):
    turn = table.position.turn
    while number in table.awaited and table.position.turn == turn:
        step(table, number, now)

"""Games that a person has played carelessly and lost, and what the page makes of their replays."""

import time
from itertools import accumulate
from random import Random

from engine.document import new_id
from engine.games import GAMES, replay
from engine.tables import Timing
from tests.support.finished import keep
from tests.support.tables import dealt, give_seat, move, step


def careless_game(game, seats=3, seed=1, people=1, rivals="medium", seat=0, **fields):
    """Person 1 has `seat`, and moves at random."""
    table, rng = dealt(game, people, seats - people, seed=f"seed{seed}", **fields), Random(seed)
    table.seats.insert(seat, table.seats.pop(0))
    while table.awaited:
        step(table, mover := table.awaited[0], time.time(), "random" if mover == seat else rivals, rng)
    return table


def hoarded_game(**fields):
    """As long as Jungo gets: five players take whatever they can, put it anywhere, and never play a last card."""
    table, rng = dealt("jungo", 1, 4, **fields), Random(0)
    while table.awaited:
        seat, position = table.awaited[0], table.position
        legal = position.legal_moves(seat)
        plays = [each for each in legal if each.startswith("play") and position.play(seat, each).hands[seat]]
        weakest = min(plays, key=lambda each: each.split()[2:], default="draw")
        move(
            table,
            seat,
            "take" if "take" in legal else weakest if position.step == "turn" else rng.choice(legal),
            time.time(),
        )
    return table


def lost_by(product, person, game, seats=3, seed=1, seat=0, **fields):
    """Stores a careless game of theirs against computers, and returns its id."""
    table = careless_game(game, seats, seed, id=new_id(), chat_id=person.id, seat=seat, **fields)
    return keep(product.store, give_seat(table, seat, person.id, person.name)).id


def begun_by(product, person, game):
    """Stores a duel of theirs with a computer, as it is dealt."""
    table = dealt(game, 1, 1, id=new_id(), chat_id=person.id, panel=True, timing=Timing(pace=0.01))
    return keep(product.store, give_seat(table, 0, person.id, person.name))


def patched(old, change):
    """As the page applies a change."""
    if isinstance(change, list):
        start, length, *rest = change
        return (old or [])[start : start + length] + rest
    if isinstance(change, dict):
        return (old or {}) | {key: patched((old or {}).get(key), each) for key, each in change.items()}
    return change


def positions_in(frame):
    return list(accumulate(frame["changes"], patched, initial={}))[1:]


def positions_played(table):
    return list(replay(GAMES[table.game].deal(len(table.seats), table.seed, table.rules), table.moves))


def mistakes_in(frame):
    return [each for each in frame["verdicts"] if each["mistake"]]


def trying(question, move):
    """The data of a try."""
    return question["stem"] + move.replace(" ", "-")

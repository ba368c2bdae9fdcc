"""Games that are already over, and due work run by hand."""

import time
from random import Random

from engine.people.model import Chat, User
from engine.store import keys
from engine.store.effects import QUEUES, Work
from engine.tables import conduct, endings
from engine.tables.storing import add_table
from tests.support.tables import dealt, give_seat, step
from workers.jobs import perform


def played_out(table, level="medium", seed=0):
    rng = Random(seed)
    while table.awaited:
        step(table, table.awaited[0], time.time(), level, rng)
    return table


def ended(places, people=2, game="geier", **fields):
    """A table with this result, whose moves do not matter."""
    table = dealt(game, people, len(places) - people, **fields)
    step(table, 0)  # a game in which nobody moved is not rated
    endings.finish(table, "played", time.time(), places)
    return table


def judge_again(table):
    """For a table whose seats a test has changed since it ended."""
    table.result = None
    table.result = conduct.judge(table)


def seated(table, people):
    """Gives the first seats to the sandbox's users."""
    for number, person in enumerate(people[: len(table.seats)]):
        give_seat(table, number, person.id, person.name)
    return table


def keep(store, table):
    """Stores a table that no screen has shown yet, and its chat and people if they are new."""
    for surface in table.audience.surfaces:
        surface.seen = None

    def write(tx):
        for seat in table.seats:
            if seat.user_id and tx.get(User, seat.user_id) is None:
                tx.put(User(id=seat.user_id, name=seat.name))
        if table.chat_id and tx.get(Chat, table.chat_id) is None:
            tx.put(Chat(id=table.chat_id))
        add_table(tx, table)

    store.transact(write)
    return table


def due(store, *kinds):
    works = (Work.named(q, name.decode()) for q in QUEUES for name in store.redis.zrange(keys.due(q), 0, -1))
    return [work for work in works if work.kind in kinds]


def work_off(store, *kinds):
    """Runs due work of these kinds until none is left, and says how many jobs that took."""
    jobs = 0
    while waiting := due(store, *kinds):
        perform(store, waiting[0])
        jobs += 1
        assert jobs < 200, waiting
    return jobs


def traces(store, *needles):
    """Every key of the whole Redis whose name or value holds one of the needles."""
    redis, found = store.redis, []
    readers = {
        b"string": lambda key: [redis.get(key) or b""],
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"hash": lambda key: [word for pair in redis.hgetall(key).items() for word in pair],
        b"stream": lambda key: [repr(redis.xrange(key)).encode()],
        b"none": lambda key: [],
    }
    for key in redis.scan_iter(count=1000):
        content = b"\n".join([key, *readers[redis.type(key)](key)])
        if any(str(needle).encode() in content for needle in needles):
            found.append(key.decode())
    return found

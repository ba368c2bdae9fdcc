"""One reader of Redis for everybody. While Redis is away, they go on by what it last saw."""

import asyncio
import time
from contextlib import suppress

from redis import BlockingConnectionPool, Redis, RedisError

from engine.competitions.live.model import Event
from engine.competitions.storing import board_of, open_in
from engine.store import keys
from engine.store.effects import Posted
from engine.store.redis_store import Store
from engine.tables.storing import OPEN_TABLES, find_table, screen_of
from engine.uptime import Uptime
from tests.support.stale import stale_screens

_LOOK_SECONDS = 0.1


class Lookout:
    def __init__(self, redis_url, ledger):
        self.store = Store(Redis.from_pool(BlockingConnectionPool.from_url(redis_url, socket_timeout=1)))
        self.open = {}  # tables by id
        self.clubs = []  # the chats that hold tournaments
        self.events = []  # their open ones
        self.stale = set()  # screens that were marked just before or after the tables were read
        self.uptime = Uptime(0, 0)
        self.known_messages = set()  # (chat, message) that the bot had on record at some time
        self.as_of = 0.0
        self.listeners = []  # each gets a table as it was at the look before, and as it is
        self._ledger = ledger

    async def watch(self):
        while True:
            began = time.monotonic()
            with suppress(RedisError):
                seen = await asyncio.to_thread(self._read, list(self.open))
                tables, self.events, self.stale, self.uptime, posted = seen
                self.known_messages.update((each.address, each.message_id) for each in posted)
                for table in tables:
                    self._compare(self.open.get(table.id, table), table)
                self.open, self.as_of = {table.id: table for table in tables if table.ending is None}, began
            await asyncio.sleep(_LOOK_SECONDS)

    def games(self):
        return [table for table in self.open.values() if not table.in_lobby]

    async def patiently(self, work, *arguments):
        while True:
            with suppress(RedisError):
                return await asyncio.to_thread(work, *arguments)
            await asyncio.sleep(_LOOK_SECONDS)

    def _read(self, known):
        stale, tx = set(stale_screens(self.store)), self.store.begin()
        ids = {*known, *(each.decode() for each in self.store.redis.smembers(OPEN_TABLES))}
        tx.fetch(*(keys.document("table", each) for each in ids))
        tables = [table for each in sorted(ids) if (table := find_table(tx, each))]
        screens = [screen_of(table, surface) for table in tables for surface in table.audience.surfaces]
        events = [event for club in self.clubs for event in open_in(tx, Event, club)]
        screens += (board_of(event) for event in events)
        posted = tx.get_all(Posted, {screen.name for screen in screens})
        return tables, events, stale | set(stale_screens(self.store)), self.store.uptime(), posted

    def _compare(self, before, table):
        if _computers_moves(table) > _computers_moves(before):
            self._ledger.signs_of_life["computer's move"].append(time.monotonic())
        for listener in self.listeners:
            listener(before, table)


def _computers_moves(table):
    made = sum(table.seats[number].level is not None for number, _ in table.moves)
    return made + sum(seat.level is not None and seat.sealed_move is not None for seat in table.seats)

"""Many slow tables, and a game beside them whose rounds are timed."""

import asyncio

from engine.people.model import Chat, User
from engine.store import keys
from engine.store.effects import QUEUES
from engine.store.priority import in_background
from engine.tables.model import Timing
from engine.tables.storing import OPEN_TABLES, save_clocks
from tests.support.playing import screen_of, start_game
from tests.support.tables import dealt, follow, give_seat

DAY = 86400
PATIENCE = 600


def slow_parties(stack, count):
    """A group of two for each table."""
    pairs = [[stack.tg.user(name, started=True) for name in ("Cat", "Dan")] for _ in range(count)]
    return [(stack.tg.group("Slow", people), people) for people in pairs]


def open_slow_tables(store, parties, ago=0):
    """With a day for each move, a board and two panels. Their turns were shown `ago` seconds ago."""
    patterns = [dealt(game, panel=True, timing=Timing(turn=DAY)) for game in ("geier", "jungo")]

    def add(tx, number):
        (group, people), table = parties[number], patterns[number % 2].model_copy(deep=True)
        table.id, table.chat_id, table.audience.board.chat_id = f"slow{number}", group.id, group.id
        table.started_at = table.changed_at = tx.now - ago
        for at, person in enumerate(people):
            give_seat(table, at, person.id, person.name).seats[at].clock = table.changed_at
            tx.put(User(id=person.id, name=person.name, dm_open=True, tables=[table.id]))
        tx.put(Chat(id=group.id, tables=[table.id]))
        tx.command("SADD", OPEN_TABLES, table.id)
        follow(table, now=tx.now)  # no screen is stale
        save_clocks(tx, table)

    for first in range(0, len(parties), 100):
        numbers = range(first, min(first + 100, len(parties)))
        with in_background():  # or what is overdue would count as just tapped
            store.transact(lambda tx, numbers=numbers: [add(tx, number) for number in numbers])


def count_due(store):
    return sum(store.redis.zcount(keys.due(queue), "-inf", store.clock.now()) for queue in QUEUES)


class Rounds:
    """Two people and two computers play Geier on a group's board."""

    def __init__(self, stack, **chat_settings):
        self._stack = stack
        self.group, *self._people = stack.party("Ann", "Bob", **chat_settings)
        self.table_id, self._turn = None, 0

    async def sit_down(self):
        self.table_id, self._turn = await start_game(self._stack, self.group, self._people, "geier", computers=2), 0
        return self

    async def play(self, count):
        """Seconds from each round's bids to the board of the next. The computers get no time in between."""
        if self.table_id is None or self._turn + count > 14:
            await self._finish()
            await self.sit_down()
        return [await self._round() for _ in range(count)]

    async def _finish(self):
        if self.table_id is not None:
            while self._turn < 15:
                await self._round()

    async def _round(self):
        tg, now = self._stack.tg, asyncio.get_running_loop().time
        board, began = screen_of(self.group, self.table_id), now()
        self._turn += 1
        await asyncio.gather(*(tg.tap(person, board, str(self._turn), timeout=PATIENCE) for person in self._people))
        await tg.until(self._has_moved_on, chat=self.group, timeout=PATIENCE)
        return now() - began

    def _has_moved_on(self):
        board = screen_of(self.group, self.table_id)
        return board and ("game over" if self._turn == 15 else f"round {self._turn + 1} of") in board.text

"""Tables of five people who play on the board, each waiting for their answer and for the board to move on."""

import asyncio
import json
import os
import re
import time
from pathlib import Path
from random import Random

from engine.games import Refusal
from engine.store import keys
from engine.tables import Table, gate
from tests.support.playing import screen_of, start_game

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")
PATIENCE = 60


class Load:
    """Counts moves only, though the cost of opening each new game is in the time as well."""

    def __init__(self, tg, seconds=None, taps=None, pause=None, spread=0):
        """`pause(rng)` is how long a player thinks. Tables open over `spread` seconds, or all would keep in step."""
        self.tg, self.pause, self.spread, self.rng = tg, pause, spread, Random(1)
        self.ends = time.monotonic() + (seconds or 3600)
        self.most = taps or float("inf")
        self.latencies = []
        self.turns = 0

    @property
    def going(self):
        return time.monotonic() < self.ends and len(self.latencies) < self.most

    async def tap(self, person, message, label):
        """By label, so that a bot of any commit gets the data of its own buttons."""
        if self.pause:
            await asyncio.sleep(self.pause(self.rng))
        answer = await self.tg.tap(person, message, label, timeout=PATIENCE)
        self.latencies.append(answer.latency)
        return answer

    async def run(self, tables):
        """Returns taps a second, up to the moment when every table's screen is current."""
        began = time.monotonic()
        await asyncio.gather(*tables)
        return len(self.latencies) / (time.monotonic() - began)

    async def shown(self, group, text):
        return await self.tg.sees(group, text, timeout=PATIENCE)

    async def bare(self, group, people):
        self.tg.command(people[0], group, "/post")
        board = await self.shown(group, "Bare")
        while self.going:
            edits = board.edits + len(people)
            await asyncio.gather(*(self.tap(person, board, "1") for person in people))
            await self.tg.until(lambda edits=edits: board.edits >= edits, chat=group, timeout=PATIENCE)

    async def games(self, stack, game, group, people):
        await asyncio.sleep(self.rng.uniform(0, self.spread))
        while self.going:
            table_id = await start_game(stack, group, people, game)
            await getattr(self, game)(stack, table_id, group, people)

    async def geier(self, stack, table_id, group, people, turns=15):
        hands = [self.rng.sample(range(1, 16), 15) for _ in people]
        board = screen_of(group, table_id)
        for turn in range(turns):
            if not self.going:
                return
            bids = [str(hand[turn]) for hand in hands]
            answers = await asyncio.gather(*map(self.tap, people, [board] * len(people), bids))
            assert all(answer.text.startswith("You bid") for answer in answers), answers
            board = await self.moved_on(group, table_id, f"round {turn + 2} of" if turn < 14 else "game over")

    async def jungo(self, stack, table_id, group, people, turns=500):
        # A copy of the table stands for what a player knows. It is read each turn, as commits may place cards apart.
        copy, board = _copy_of(stack, table_id), screen_of(group, table_id)
        by_id = {person.id: person for person in people}
        while copy.ending is None and self.going and copy.position.turn < turns:
            copy = _copy_of(stack, table_id)
            turn, (number,) = copy.position.turn, copy.awaited
            person = by_id[copy.seats[number].user_id]
            while copy.ending is None and copy.position.turn == turn:
                await self.tap(person, board, _quick_move(copy, number).capitalize())
            board = await self.moved_on(group, table_id, "game over" if copy.ending else f"turn {turn + 2}")

    async def moved_on(self, group, table_id, text):
        def board():
            message = screen_of(group, table_id)
            return message if message and re.search(rf"{text}\b", message.text) else None

        message = await self.tg.until(board, chat=group, timeout=PATIENCE)
        self.turns += 1
        return message


def _copy_of(stack, table_id):
    """Reads a table that a commit of any format has stored. A player needs only what all formats share."""
    stored = json.loads(stack.store.redis.get(keys.document(Table.kind, table_id)))
    return Table.model_validate(stored | {"version": keys.FORMAT_VERSION})


def _quick_move(copy, number):
    plays = [move.split() for move in copy.position.legal_moves(number) if move.startswith("play")]
    longest = [max(plays, key=lambda words: (int(words[2]), -int(words[3])))[3]] if plays else []
    for action in (*longest, "draw", "discard"):
        try:
            gate.tap(copy, copy.seats[number].user_id, copy.prompt.key, action, 0, shortcut=True)
        except Refusal:
            continue
        return action
    raise AssertionError("no quick move")


def parties(tg, count):
    for _ in range(count):
        people = [tg.user(name) for name in NAMES]
        yield tg.group("Load", people), people


def process_ids(stack):
    """The bot, the pool with its workers, and Redis."""
    pool = stack.processes["worker"].pid
    children = [
        int(pid) for task in Path(f"/proc/{pool}/task").iterdir() for pid in (task / "children").read_text().split()
    ]
    return {"bot": [stack.processes["bot"].pid], "workers": [pool, *children], "redis": [stack.redis.child.pid]}


def cpu_seconds(pids):
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def resident_mb(pids):
    return (
        sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids) * os.sysconf("SC_PAGE_SIZE") / 1e6
    )

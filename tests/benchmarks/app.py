"""The app under a crowd, at default settings: `python -m tests.benchmarks.app`. Linux only.

Half of the tables play Jungo and half Geier, each with five people, and a quarter have a group's board. The first
games are put into the store at a random point of their play, so that games end, and rematches begin, all the time.
"""

import argparse
import asyncio
import gc
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

import uvloop

from bot.sandbox.server import Sandbox
from engine.document import new_id
from engine.games import decision_for
from engine.opponents import choose
from engine.people.model import Chat, User
from engine.store.stale_feed import stale_marks
from engine.tables import Seat, Surface, Table, gate, in_app
from engine.tables.storing import add_table
from tests.benchmarks.app_crowd import PACES
from tests.benchmarks.load import NAMES, cpu_seconds, process_ids, resident_mb
from tests.support.app import AppStack, free_port, launch_data
from tests.support.stack import BRISK, START_SECONDS

GAMES = ("jungo", "geier")
DEALS_A_SECOND = 60
SETTLING_SECONDS = 20
PATIENCE = 180


class Run:
    def __init__(self, stack, tables, bots):
        self.stack, self.rng, tg = stack, Random(1), stack.tg
        self.parties = []
        for number in range(tables):
            language = ("en", "ru")[number // 8 % 2]
            people = [tg.user(f"{name} {number}", language, started=True) for name in NAMES]
            self.parties.append((people, tg.group(f"Club {number}", people) if number % 8 < 2 else None))
        self.people = [person for people, _ in self.parties for person in people]
        self.ports = {"bot": stack.environment["IGROTEKA_APP_PORT"]}
        self.ports |= {f"bot-{number}": str(free_port()) for number in range(2, bots + 1)}
        self.handed_over = set()
        self.crowd = None

    def start_bot(self, name):
        self.stack.start("bot", name, IGROTEKA_APP_PORT=self.ports[name])

    @asynccontextmanager
    async def with_crowd(self, pace):
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": 2**30}
        command = sys.executable, "-m", "tests.benchmarks.app_crowd"
        self.crowd = await asyncio.create_subprocess_exec(*command, **pipes, start_new_session=True)
        watching = asyncio.create_task(self._watch_panels())
        try:
            urls = [f"http://127.0.0.1:{port}/" for port in self.ports.values()]
            parties = [[launch_data(self.stack, person) for person in people] for people, _ in self.parties]
            self._tell({"urls": urls, "parties": parties, "pace": pace})
            yield
        finally:
            watching.cancel()
            with suppress(ProcessLookupError):
                self.crowd.kill()
            await self.crowd.wait()

    def _tell(self, value):
        self.crowd.stdin.write(json.dumps(value).encode() + b"\n")

    async def ask(self, question):
        self._tell(question)
        return json.loads(await self.crowd.stdout.readline())

    async def until_connected(self):
        async with asyncio.timeout(PATIENCE):
            while await self.ask("connected") < len(self.people):
                await asyncio.sleep(0.1)

    async def _watch_panels(self):
        """Notes whom the chat takes over. No page ever leaves, so each of them is the product's mistake."""
        async for marks in stale_marks(self.stack.redis.url):
            for screen in [each for each in marks if each.kind == "panel"]:
                table = self.stack.get(Table, screen.ref)
                if table and table.position and screen.chat_id not in table.audience.in_app:
                    self.handed_over.add(screen.chat_id)

    async def deal(self):
        tables = [self._part_played(GAMES[number % 2], *party) for number, party in enumerate(self.parties)]
        for table, party in zip(tables, self.parties, strict=True):
            self.stack.store.transact(lambda tx, table=table, party=party: _add(tx, table, *party))
            await asyncio.sleep(1 / DEALS_A_SECOND)

    def _part_played(self, game, people, group):
        table = Table(id=new_id(), game=game, chat_id=group.id if group else 0, opener_id=people[0].id, changed_at=0)
        table.seats = [Seat(name=person.name, user_id=person.id) for person in people]
        table.audience.surfaces = [Surface(kind="board", chat_id=group.id, home=True)] if group else []
        table.audience.surfaces += [Surface(kind="panel", chat_id=person.id) for person in people]
        gate.deal(table, f"{self.rng.random()}", "", 0)
        position, moves = table.position, []
        while position.to_move:
            seat = position.to_move[0]
            moves.append((seat, choose("easy", decision_for(position, seat), self.rng)))
            position = position.play(*moves[-1])
        for seat, move in moves[: self.rng.randrange(len(moves))]:
            gate.move(table, seat, move, 0)
        return table

    def process_ids(self):
        bots = {name: [self.stack.processes[name].pid] for name in self.ports}
        return bots | process_ids(self.stack) | {"sandbox": [os.getpid()], "load": [self.crowd.pid]}

    def bots_mb(self):
        return resident_mb([self.stack.processes[name].pid for name in self.ports])

    async def measure(self, seconds):
        """Prints the figures of so long a time. Returns the product's CPU seconds for each move."""
        pids = self.process_ids()
        await self.ask("figures")
        before, began = {role: cpu_seconds(each) for role, each in pids.items()}, time.monotonic()
        idle = _idle_seconds()
        await asyncio.sleep(seconds)
        idle = _idle_seconds() - idle
        used = {role: cpu_seconds(each) - before[role] for role, each in pids.items()}
        found, seconds = await self.ask("figures"), time.monotonic() - began
        counts, delays = Counter(found["counts"]), [1000 * each for each in found["delays"]]
        moves, cuts = counts["move"], statistics.quantiles(delays, n=100, method="inclusive")
        product = sum(spent for role, spent in used.items() if role not in ("sandbox", "load"))
        print(f"a move to the other seats: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {max(delays):.0f} ms")
        print(f"a second: {moves / seconds:.0f} moves, {counts['frame'] / seconds:.0f} frames of tables")
        print(f"refused moves and taps: {counts['refused']}")
        each = ", ".join(f"{role} {1000 * spent / moves:.2f}" for role, spent in used.items())
        print(f"CPU for a move: {1000 * product / moves:.2f} ms in the product ({each})")
        print(f"cores in use: {product / seconds:.2f} by the product, {sum(used.values()) / seconds:.2f} in all")
        print(f"cores idle: {idle / seconds:.2f} of {os.cpu_count()}")
        print(f"players handed to the chat: {len(self.handed_over)}")
        self._print_calls(found["games_ended"])
        return product / moves

    def _print_calls(self, games_ended):
        """Of the whole run. A board counts while it shows a game in progress."""
        calls = [call for call in self.stack.tg.calls if call.chat_id]
        made = Counter(call.chat_id for call in calls)
        if rates := [made[each.id] / games for each, games in zip(self.people, games_ended, strict=True) if games]:
            print(
                f"Bot API calls for a person and a game: mean {statistics.mean(rates):.2f}, most {max(rates):.2f}, "
                f"over {sum(games_ended) // len(NAMES)} games; {self.stack.store.count_stale()} still wait"
            )
        edits = defaultdict(list)
        for call in calls:
            if call.chat_id < 0 and call.method == "editMessageText" and "more:" in call.params.get("reply_markup", ""):
                edits[call.chat_id, call.params["message_id"]].append(call.time)
        most = [sum(first <= each < first + 60 for each in times) for times in edits.values() for first in times]
        print(f"edits of a board in a minute: at most {max(most, default=0)}, of {len(most)} in all")

    async def restart(self):
        """Kills the active bot. With no other, it starts it again at once."""
        self.handed_over.clear()
        began, back = time.monotonic(), ""
        self.stack.kill("bot")
        if len(self.ports) == 1:
            self.start_bot("bot")
            await _until_listening(self.ports["bot"])
            back = f"the new one listens after {time.monotonic() - began:.1f} s, and "
        await asyncio.sleep(0.5)
        await self.until_connected()
        print(f"kill -9 of the active bot: {back}all pages are back after {time.monotonic() - began:.1f} s")
        await asyncio.sleep(SETTLING_SECONDS)
        print(f"players handed to the chat meanwhile: {len(self.handed_over)}")


def _idle_seconds():
    """Of the whole machine, which shows whether other work has disturbed a run."""
    return sum(map(int, Path("/proc/stat").read_text().split()[4:6])) / os.sysconf("SC_CLK_TCK")


def _add(tx, table, people, group):
    for person in people:
        tx.put(User(id=person.id, name=person.name, app_language=person.language_code, dm_open=True))
        in_app.note_shown(table, person.id, tx.now)
    if group:
        tx.put(Chat(id=group.id, title=group.title, language=people[0].language_code))
    table.changed_at = table.started_at = tx.now
    for seat in table.awaited_people:
        seat.clock = tx.now
    add_table(tx, table)


async def _until_listening(port):
    async with asyncio.timeout(START_SECONDS):
        while True:
            with suppress(OSError):
                return (await asyncio.open_connection("127.0.0.1", port))[1].close()
            await asyncio.sleep(0.05)


async def run_with(tables, options):
    print(f"== {tables} tables, {tables * len(NAMES)} people, {options.pace} pace, bots {options.bots}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        async with AppStack(Path(folder), tg=Sandbox(history=5), **dict.fromkeys(BRISK)) as stack:
            run = Run(stack, tables, options.bots)
            for name in list(run.ports)[1:]:
                run.start_bot(name)
                await _until_listening(run.ports[name])
            empty = run.bots_mb()
            async with run.with_crowd(options.pace):
                await run.until_connected()
                await run.deal()
                await asyncio.sleep(SETTLING_SECONDS)
                cost = await run.measure(options.seconds)
                print(f"the bots' growth for each socket: {1000 * (run.bots_mb() - empty) / len(run.people):.1f} KB")
                if options.restart:
                    await run.restart()
            assert "Traceback" not in stack.logs(), stack.logs()[-4000:]
    return cost


async def main(options):
    for number in (signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, asyncio.current_task().cancel)
    (few, least), *others = [(tables, await run_with(tables, options)) for tables in options.tables]
    for tables, cost in others:
        print(f"CPU for a move at {tables} tables: {cost / least:.2f} times that at {few}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[60, 600], help="a run for each; default: 60 600")
    parser.add_argument("--pace", choices=PACES, default="usual", help="default: %(default)s")
    parser.add_argument("--bots", type=int, default=1, help="processes that serve pages; default: %(default)s")
    parser.add_argument("--seconds", type=float, default=150, help="of each measurement; default: %(default)s")
    parser.add_argument("--restart", action="store_true", help="then kill the active bot, and time the pages' return")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "workers.compiling"], check=True)  # or the pool would, beside the crowd
    gc.freeze()
    uvloop.run(main(arguments))

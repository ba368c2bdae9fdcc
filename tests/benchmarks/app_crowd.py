"""The load of `tests.benchmarks.app`, in a process of its own: parties of five who play one rematch after another.

It reads the parties as one line of JSON. It answers each further line with what it has measured since the last one,
and ends with its input.
"""

import asyncio
import gc
import json
import resource
import sys
import time
from collections import Counter
from functools import partial
from random import Random

import aiohttp
import uvloop

from tests.support.socket_players import SocketPlayer

# The seconds that a bid or a step of a turn takes. The chat's capacity is reckoned at the usual pace too.
PACES = {
    "usual": lambda rng, game: rng.uniform(3, 20),
    "brisk": lambda rng, game: rng.gammavariate(4, {"jungo": 3, "geier": 5}[game] / 4),
}
_ARRIVALS_A_SECOND = 400


class Member(SocketPlayer):
    def __init__(self, crowd, party, *arguments):
        super().__init__(*arguments)
        self.crowd, self.party = crowd, party
        self.unseen = []  # the others' moves that no frame has shown yet: when each was sent, its stamp and its seat
        self.games_ended = set()

    def next_action(self):
        frame = self.frame
        if frame["phase"] == "playing":
            return super().next_action()
        if frame["phase"] == "lobby" and (frame["own"]["seat"] or len(frame["players"]) < len(self.party)):
            return None
        verb = "start:" if frame["phase"] == "lobby" else "rematch:"
        offered = (button["data"] or "" for row in frame["notes"]["buttons"] for button in row)
        return next(({"type": "tap", "data": data} for data in offered if data.startswith(verb)), None)

    def on_sending(self, message):
        if message["type"] == "move":
            move = time.monotonic(), message["stamp"], self.frame["own"]["seat"]
            for other in self.party:
                if other is not self and other.table_id == self.table_id:
                    other.unseen.append(move)

    def on_answer(self, message, answer):
        self.crowd.counts[message["type"] if answer["ok"] else "refused"] += 1

    def on_frame(self, frame):
        self.crowd.counts["frame"] += 1
        if frame["phase"] == "ended":
            self.games_ended.add(frame["id"])
        now, unseen, self.unseen = time.monotonic(), self.unseen, []
        for sent_at, stamp, seat in unseen:
            if frame["stamp"] > stamp or (frame["stamp"] == stamp and seat not in frame["awaited"]):
                self.crowd.delays.append(now - sent_at)
            else:
                self.unseen.append((sent_at, stamp, seat))


class Crowd:
    def __init__(self, http, urls, parties, pace):
        self.counts, self.delays, self.members = Counter(), [], []
        rng = Random(1)
        think = partial(PACES[pace], rng)
        for launches in parties:
            party = []
            party += (Member(self, party, http, rng.sample(urls, len(urls)), each, think) for each in launches)
            self.members += party

    async def run(self):
        async with asyncio.TaskGroup() as playing:
            for member in self.members:
                playing.create_task(member.run())
                await asyncio.sleep(1 / _ARRIVALS_A_SECOND)

    def answer(self, question):
        if question == "connected":
            return sum(member.url is not None for member in self.members)
        # A move that is still on its way counts with its age, or a server that had stopped would look quick.
        late = [time.monotonic() - move[0] for member in self.members for move in member.unseen]
        ended = [len(member.games_ended) for member in self.members]
        found = {"counts": self.counts, "delays": self.delays + late, "games_ended": ended}
        self.counts, self.delays = Counter(), []
        return found


async def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    questions = asyncio.StreamReader(limit=2**30)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(questions), sys.stdin)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http, asyncio.TaskGroup() as tasks:
        crowd = Crowd(http, **json.loads(await questions.readline()))
        playing = tasks.create_task(crowd.run())
        async for question in questions:
            print(json.dumps(crowd.answer(json.loads(question))), flush=True)
        playing.cancel()


if __name__ == "__main__":
    gc.disable()  # its own pauses would be counted as the product's
    uvloop.run(main())

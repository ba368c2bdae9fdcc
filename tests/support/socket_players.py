"""People who play in the app with no browser. Each speaks the whole protocol over a real socket, as the page does."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from random import Random

import orjson
from aiohttp import ClientError, WSMsgType

UNHEARD_SECONDS, UNUSED_SECONDS = 10, 20  # after which the page pings
RETRY_SECONDS = (0, 0.25, 0.5, 1, 2, 3, 4)  # the last one repeats


class SocketPlayer:
    """Opens the first game on their first screen, and plays it. A subclass may follow the `on_` events."""

    def __init__(self, http, urls, init_data, think):
        """`think(game)` is the seconds that a decision takes. After a lost socket it tries the next of `urls`."""
        self.http, self.urls, self.init_data, self.think = http, urls, init_data, think
        self.rng, self._ids = Random(init_data), count()
        self.url = None  # of the open socket, once it has brought something to show
        self.table_id = self.frame = self.unanswered = None
        self._socket = self._deciding = None
        self._sent_at = self._heard_at = 0

    def on_frame(self, frame):
        """A table's frame has come."""

    def on_sending(self, message):
        """A move or a tap is about to be sent for the first time."""

    def on_answer(self, message, answer):
        """A move or a tap has been answered."""

    def next_action(self):
        """The move or the tap that the frame calls for, without its id."""
        frame = self.frame
        if frame["phase"] == "playing" and frame["own"]["seat"] in frame["awaited"] and frame["own"]["legal"]:
            return {"type": "move", "table": frame["id"], "stamp": frame["stamp"], "moves": self._choose(frame["own"])}
        return None

    def _choose(self, own):
        """Plays the longest and lowest run that it can, and takes one in four of those that it beats."""
        legal = own["legal"]
        if plays := [move.split() for move in legal if move.startswith("play")]:
            return [" ".join(max(plays, key=lambda words: (int(words[2]), -int(words[3]))))]
        if "take" in legal:
            return ["take", *own["suggested"]] if self.rng.random() < 0.25 else ["discard"]
        return own["suggested"] or [self.rng.choice(legal)]

    async def run(self):
        failures = 0
        try:
            for attempt in count():
                with suppress(ClientError, ConnectionError):
                    await self._visit(self.urls[attempt % len(self.urls)])
                failures, self.url, self._socket = 0 if self.url else failures + 1, None, None
                wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                await asyncio.sleep(wait * self.rng.uniform(0.5, 1.5) + self.rng.uniform(0, 0.2))
        finally:
            if self._deciding:
                self._deciding.cancel()

    async def _visit(self, url):
        async with self.http.ws_connect(f"{url}socket") as socket:
            self._socket = socket
            await self.send({"type": "hello", "init_data": self.init_data})
            await self._look(self.table_id)
            if self.unanswered:
                await self.send(self.unanswered)
            pinging = asyncio.create_task(self._keep_pinging())
            try:
                while (message := await socket.receive()).type is WSMsgType.TEXT:
                    frame, self._heard_at = orjson.loads(message.data), asyncio.get_running_loop().time()
                    self.url = url if frame["type"] in ("home", "table") else self.url
                    await self.take(frame)
            finally:
                pinging.cancel()

    async def send(self, message):
        if self._socket:
            self._sent_at = asyncio.get_running_loop().time()
            with suppress(ConnectionError):
                await self._socket.send_str(json.dumps(message))

    async def _keep_pinging(self):
        while True:
            due = min(max(self._sent_at, self._heard_at) + UNHEARD_SECONDS, self._sent_at + UNUSED_SECONDS)
            if (wait := due - asyncio.get_running_loop().time()) > 0.01:
                await asyncio.sleep(wait)
            else:
                await self.send({"type": "ping"})

    async def _look(self, table_id):
        self.table_id, self.frame = table_id, None
        await self.send({"type": "look", "table": table_id})

    async def take(self, frame):
        match frame["type"]:
            case "check":
                await self.send({"type": "shown"})
            case "home" if frame["games"] and self.table_id is None:
                await self._look(frame["games"][0]["id"])
            case "table" if frame["id"] == self.table_id:
                self.frame = frame
                self.on_frame(frame)
            case "answer" if self.unanswered and frame["id"] == self.unanswered["id"]:
                message, self.unanswered = self.unanswered, None
                self.on_answer(message, frame)
                if frame["table"]:
                    await self._look(frame["table"])
            case "refused":
                raise AssertionError(frame)
        if self.frame and not (self._deciding or self.unanswered) and self.next_action():
            self._deciding = asyncio.create_task(self._decide())

    async def _decide(self):
        await asyncio.sleep(self.think(self.frame["game"]))
        self._deciding = None
        if action := self.frame and self.next_action():
            self.unanswered = action | {"id": str(next(self._ids))}
            self.on_sending(self.unanswered)
            await self.send(self.unanswered)

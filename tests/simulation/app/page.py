"""A page that follows the protocol as the real one does, and all that can happen to it."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from tests.support.app import launch_data
from tests.support.socket_players import UNHEARD_SECONDS, UNUSED_SECONDS

_PAUSES = (0.3, 1, 2, 5)  # before each further attempt to connect
_RESENT_SECONDS = 300  # well within a receipt's life
PATIENCE_SECONDS = 30


class Page:
    def __init__(self, sim, person, table_id=None, init_data=None, **more):
        """`more` are further fields of the launch data, such as `chat_instance`."""
        self.sim, self.person, self.table_id = sim, person, table_id
        self._init_data = launch_data(sim, person, **more) if init_data is None else init_data
        self.frame = self.socket = None  # the last table, first screen or refusal
        self.frames, self.connections = [], 0
        self.is_visible, self.is_ended = True, False
        self._ids = (f"{sim.loop.time():.6f}-{number}".replace(".", "-") for number in count())
        self._unanswered, self._answers = {}, {}
        self._running, self._news = asyncio.Event(), asyncio.Event()
        self._running.set()
        self._task = asyncio.create_task(self._stay_connected())

    @property
    def own(self):
        return (self.frame or {}).get("own") or {}

    @property
    def is_asked(self):
        return bool(self.own.get("legal")) and self.own["seat"] in self.frame["awaited"]

    @property
    def is_watched(self):
        """Whether someone who looks at it sees a table that is connected."""
        return self.is_visible and self._running.is_set() and bool(self.socket and self.socket.is_open)

    @property
    def phase(self):
        return (self.frame or {}).get("phase")

    async def until(self, condition, timeout=PATIENCE_SECONDS):
        async with asyncio.timeout(timeout):
            while not (found := condition()):
                self._news.clear()
                await self._news.wait()
        return found

    async def look(self, table_id):
        """Returns the frame that comes for it."""
        self.table_id, self.frame = table_id, None
        self.write(type="look", table=table_id)
        return await self.until(lambda: self.frame)

    def move(self, *moves, stamp=None):
        return self.ask(
            type="move", table=self.table_id, stamp=self.frame["stamp"] if stamp is None else stamp, moves=moves
        )

    async def tap(self, data):
        """Also goes where the answer leads."""
        answer = await self.ask(type="tap", data=data)
        if answer["table"] not in (None, self.table_id):
            await self.look(answer["table"])
        return answer

    async def ask(self, timeout=PATIENCE_SECONDS, **message):
        """Sends a move or a tap, again on every new socket, and returns its answer."""
        name = message.setdefault("id", next(self._ids))
        self._unanswered[name] = self.sim.loop.time(), message
        self._answers.pop(name, None)
        self.write(**message)
        return await self.until(lambda: self._answers.get(name), timeout)

    def write(self, **message):
        if self.socket and self._running.is_set():
            self.socket.write(json.dumps(message))
            self._sent_at = self.sim.loop.time()
            self._ping_at = self._sent_at + UNHEARD_SECONDS

    def hide(self):
        self.is_visible = False
        self.write(type="hidden")

    def show(self):
        self.is_visible = True
        self._running.set()
        self.write(type="look", table=self.table_id)

    def freeze(self):
        """It neither reads nor writes, and its socket stays open. `show` wakes it."""
        self._running.clear()

    def thaw(self):
        """It goes on where it froze, without having noticed."""
        self._running.set()

    def close(self):
        self._task.cancel()
        self.is_ended = True
        if self.socket:
            self.socket.close()

    async def _stay_connected(self):
        failures = 0
        while not self.is_ended:
            await self.sim.app.is_served.wait()  # in place of trying all through a long outage
            await self._running.wait()
            heard = len(self.frames)
            if socket := self.sim.app.connect(self.person.id):
                self.socket, self.connections = socket, self.connections + 1
                await self._talk(socket)
                socket.close()
            failures = 0 if len(self.frames) > heard else min(failures + 1, len(_PAUSES) - 1)
            await asyncio.sleep(_PAUSES[failures])

    async def _talk(self, socket):
        self.write(type="hello", init_data=self._init_data)
        if self.is_visible:
            self.write(type="look", table=self.table_id)
        for asked_at, message in self._unanswered.values():
            if self.sim.loop.time() < asked_at + _RESENT_SECONDS:
                self.write(**message)
        is_answered = True
        while True:
            text = ""
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._ping_at):
                    text = await socket.read()
            await self._running.wait()
            if text:
                is_answered = True
                self._ping_at = min(self.sim.loop.time() + UNHEARD_SECONDS, self._sent_at + UNUSED_SECONDS)
                self._take(json.loads(text))
            elif text is None or not is_answered:
                return
            elif self.sim.loop.time() >= self._ping_at:
                is_answered = False
                self.write(type="ping")

    def _take(self, frame):
        self.frames.append(frame)
        match frame:
            case {"type": "check"} if self.is_visible:
                self.write(type="shown")
            case {"type": "answer", "id": name}:
                self._unanswered.pop(name, None)
                self._answers[name] = frame
            case {"type": "refused", "final": True}:
                self.frame, self.is_ended = frame, True
            case {"type": "table" | "replay" | "refused" | "home"} if (
                frame.get("id", frame.get("table")) == self.table_id
            ):
                self.frame = frame
                if self.is_visible and frame["type"] == "table":
                    self.sim.app.seen.append((self.sim.loop.time(), self.person.id, frame))
        self._news.set()

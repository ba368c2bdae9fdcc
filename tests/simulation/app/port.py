"""The app's real service behind sockets in memory. It runs in the bot's process, and dies with it."""

import asyncio
from functools import partial
from typing import NamedTuple

from bot.app.service import Service
from engine.store import keys
from engine.store.stale_feed import IDLE_SECONDS

ADDRESS = "https://cards.example/"
_ROOM = 32  # frames that a socket takes while its page reads none


class Sent(NamedTuple):
    """A frame as it left the server, whether or not its page came to read it."""

    at: float
    user_id: int
    text: str


class Port:
    def __init__(self, sim):
        self._sim, self._service, self._changes = sim, None, None
        self.reachable = True  # while it is not, open sockets carry nothing and nobody is told
        self.loses_change = lambda: False
        self.sent, self.sockets = [], []
        self.seen = []  # the tables' frames that visible pages have taken, as the time, the user and the frame
        self.is_served = asyncio.Event()
        sim.listeners.append(self._publish)

    def start(self):
        self._service = Service(self._sim.entrance, self._feed, "build")
        self._sim.bot.start(self._service.run)
        self.is_served.set()

    def stop(self):
        self._service = self._changes = None
        self.is_served.clear()
        for socket in list(self.sockets):
            socket.close()

    def connect(self, user_id):
        """A new socket, or None. `user_id` says only whose frames the checks take these for."""
        if self._service is None or not self.reachable:
            return None
        self.sockets.append(socket := Socket(self, user_id))
        self._sim.bot.start(partial(self._serve, self._service, socket))
        return socket

    async def _serve(self, service, socket):
        try:
            await service.serve(socket)
        finally:
            socket.close()

    def publish(self, changed):
        self._changes.append(changed)
        if not self._listening.done():
            self._listening.set_result(None)

    def _publish(self, commands):
        for _, channel, message in (each for each in commands if each[0] == "PUBLISH"):
            if channel == keys.CHANGE_CHANNEL and self._changes is not None and not self.loses_change():
                self.publish(message.split())

    async def _feed(self):
        self._changes = changes = []
        self._listening = self._sim.loop.create_future()
        yield []
        while True:
            if not changes:
                self._listening = self._sim.loop.idle(60 * IDLE_SECONDS)
                await self._listening
            yield changes.pop(0) if changes else []


class Socket:
    """`receive` and `send` are the server's end, and `write` and `read` the page's."""

    def __init__(self, port, user_id):
        self._port, self._user_id, self._loop = port, user_id, asyncio.get_running_loop()
        self._up, self._down, self._has_room = asyncio.Queue(), asyncio.Queue(), asyncio.Event()
        self.is_open = True
        self.loses_frames = False

    async def receive(self):
        text = await self._up.get()
        await self._loop.travel()
        return text

    async def send(self, frame):
        await self._loop.travel()
        while self._down.qsize() >= _ROOM:
            self._has_room.clear()
            await self._has_room.wait()
        if not self.is_open:
            raise ConnectionResetError
        self._port.sent.append(Sent(self._loop.time(), self._user_id, frame.decode()))
        if self._carries():
            self._down.put_nowait(frame.decode())

    def write(self, text):
        if self.is_open and self._port.reachable:
            self._up.put_nowait(text)

    async def read(self):
        text = await self._down.get()
        self._has_room.set()
        return text

    def close(self):
        if self.is_open:
            self.is_open = False
            self._port.sockets.remove(self)
            for end in (self._up, self._down) if self._port.reachable else ():
                end.put_nowait(None)

    def _carries(self):
        # A stream that has lost something carries nothing after it.
        self.loses_frames |= not self._port.reachable
        return not self.loses_frames

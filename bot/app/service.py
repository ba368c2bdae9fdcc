"""Lets pages in, within limits, and serves each until it goes. It knows nothing of HTTP."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import to_json

from bot import metrics
from bot.actions.performer import RateLimit
from bot.app import wire
from bot.app.hub import ChangeFeed, Hub
from bot.app.launch import Launch, read_launch
from bot.app.looking import Sight
from bot.app.presence import Presence
from bot.app.session import SILENCE_SECONDS, Session, Socket
from bot.intake.entrance import Entrance
from bot.locales import ENGLISH, texts
from engine.games import Refusal
from engine.store import keys

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 8192  # bytes
MOST_SOCKETS = 4  # of one person, in one process. A further one closes their oldest
MESSAGES_PER_MINUTE = 600  # of one person
HELLO_SECONDS = 5


class Service:
    def __init__(self, entrance: Entrance, feed: ChangeFeed, build: str) -> None:
        self._entrance, self._store, self._build = entrance, entrance.store, build
        self._hub: Hub[Sight] = Hub(entrance.store, feed)
        self._presence = Presence(entrance.store)
        self._limit = RateLimit(MESSAGES_PER_MINUTE)
        self._ends: defaultdict[int, list[asyncio.Future[None]]] = defaultdict(list)  # of each person's sessions

    async def run(self) -> None:
        try:
            await self._hub.run()
        finally:
            self._presence.stop()

    async def serve(self, socket: Socket) -> None:
        """Returns when the socket is to be closed. The page connects again, unless it was refused for good."""
        language = ENGLISH
        with suppress(TimeoutError, ConnectionError, ValidationError):
            try:
                if launch := await self._greet(socket):
                    language = launch.sender.language or ENGLISH
                    with metrics.APP_SOCKETS.track_inprogress():
                        await self._serve(socket, Session(socket, launch, self._entrance, self._hub, self._presence))
            except Refusal as refusal:
                text = texts(language)(f"refusal-{refusal.reason}")
                frame: wire.RefusedFrame = {
                    "type": "refused",
                    "language": language,
                    "table": None,
                    "text": text,
                    "final": True,
                }
                async with asyncio.timeout(HELLO_SECONDS):
                    await socket.send(to_json(frame))

    async def _greet(self, socket: Socket) -> Launch | None:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = wire.Hello.model_validate_json(await socket.receive() or "")
        now, stored = await self._store.transact(lambda tx: (tx.now, tx.raw(keys.FORMAT)), [keys.FORMAT])
        return read_launch(hello.init_data, self._entrance.bot.token, now) if stored in keys.READY else None

    async def _serve(self, socket: Socket, session: Session) -> None:
        ends = self._ends[session.user_id]
        ends.append(end := asyncio.get_running_loop().create_future())
        if len(ends) > MOST_SOCKETS:
            ends.pop(0).set_exception(Refusal("too-many-pages"))
        tasks = asyncio.create_task(self._keep_taking(socket, session)), asyncio.create_task(session.keep_sending())
        try:
            done, _ = await asyncio.wait([end, *tasks], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            session.close()
            with suppress(ValueError):
                ends.remove(end)
            if not ends:
                self._ends.pop(session.user_id, None)

    async def _keep_taking(self, socket: Socket, session: Session) -> None:
        clock, message = self._store.sync.clock, wire.MESSAGE.validate_python({"type": "ping"})
        while self._limit.judge(session.user_id, clock.monotonic()) == "allow":
            session.launch.require_fresh(clock.now())
            async with asyncio.timeout(SILENCE_SECONDS):
                await session.take(message)
                if message.type == "ping":
                    await session.send({"type": "time", "now": clock.now(), "build": self._build})
                if (text := await socket.receive()) is None:
                    return
            message = wire.MESSAGE.validate_json(text)

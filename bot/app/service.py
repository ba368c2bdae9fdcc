"""Lets pages in, within limits, and serves each until it goes. It knows nothing of HTTP."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

import orjson
from pydantic import ValidationError

from bot import metrics
from bot.actions.performer import RateLimit
from bot.app import wire
from bot.app.checks import Reporter
from bot.app.groups import QUESTIONS_PER_MINUTE, Groups
from bot.app.hub import ChangeFeed, Hub
from bot.app.launch import Launch, read_launch
from bot.app.session import Session, Socket
from bot.app.snapshots import Snapshot
from bot.intake.entrance import Entrance
from bot.locales import ENGLISH, texts
from engine.games import Refusal
from engine.store import keys

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 8192  # bytes
MOST_SOCKETS = 4  # of one person, in one process. A further one closes their oldest
MESSAGES_PER_MINUTE = 600  # of one person
HELLO_SECONDS = 5
SILENCE_SECONDS = 30  # a page that sends nothing or reads nothing for so long is closed


class Service:
    def __init__(self, entrance: Entrance, feed: ChangeFeed, build: str) -> None:
        self._entrance, self._store, self._build = entrance, entrance.store, build
        self._hub: Hub[Snapshot] = Hub(entrance.store, feed)
        self._reporter = Reporter(entrance.store)
        self._limit, self._question_limit = RateLimit(MESSAGES_PER_MINUTE), RateLimit(QUESTIONS_PER_MINUTE)
        self._ends: defaultdict[int, list[asyncio.Future[None]]] = defaultdict(list)  # of each person's sessions

    async def run(self) -> None:
        try:
            await self._hub.run()
        finally:
            self._reporter.stop()

    async def serve(self, socket: Socket) -> None:
        """Returns when the socket is to be closed. The page connects again, unless it was refused for good."""
        language = ENGLISH
        with suppress(TimeoutError, ConnectionError, ValidationError):
            try:
                async with asyncio.timeout(HELLO_SECONDS):
                    hello = wire.Hello.model_validate_json(await socket.receive() or "")
                launch = read_launch(hello.init_data, self._entrance.bot.token)
                language = launch.sender.language or ENGLISH
                if await self._is_store_ready():
                    with metrics.APP_SOCKETS.track_inprogress():
                        await self._serve(socket, self._new_session(socket, launch))
            except Refusal as refusal:
                text = texts(language)(f"refusal-{refusal.reason}")
                frame = wire.RefusedFrame(type="refused", language=language, table=None, text=text, final=True)
                async with asyncio.timeout(HELLO_SECONDS):
                    await socket.send(orjson.dumps(frame))

    async def _is_store_ready(self) -> bool:
        """Whether documents can be read. Asking also sets this process's clock, by which a launch's age is judged."""
        # A page does not wait for a Redis that is away, and each of its attempts would stay here.
        async with asyncio.timeout(SILENCE_SECONDS):
            return await self._store.transact(lambda tx: tx.raw(keys.FORMAT) in keys.READY, [keys.FORMAT])

    def _new_session(self, socket: Socket, launch: Launch) -> Session:
        groups = Groups(launch.sender.id, self._entrance.members, self._question_limit, self._store.sync.clock)
        return Session(socket, launch, self._entrance, self._hub, self._reporter, groups)

    async def _serve(self, socket: Socket, session: Session) -> None:
        ends = self._ends[session.user_id]
        ends.append(end := asyncio.get_running_loop().create_future())
        if len(ends) > MOST_SOCKETS:
            ends.pop(0).set_exception(Refusal("too-many-pages"))
        tasks = asyncio.create_task(self._keep_taking(socket, session)), asyncio.create_task(session.keep_sending())
        try:
            done: set[asyncio.Future[None]] = set()
            # One timer watches the session, as one for each message costs more than most messages do.
            while not done and (left := session.heard_at + SILENCE_SECONDS - self._store.sync.clock.monotonic()) > 0:
                done, _ = await asyncio.wait([end, *tasks], timeout=left, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            session.unsubscribe()
            with suppress(ValueError):
                ends.remove(end)
            if not ends and self._ends.get(session.user_id) is ends:
                del self._ends[session.user_id]

    async def _keep_taking(self, socket: Socket, session: Session) -> None:
        clock, message = self._store.sync.clock, wire.MESSAGE.validate_python({"type": "ping"})
        while self._limit.judge(session.user_id, clock.monotonic()) == "allow":
            session.launch.require_fresh(clock.now())
            await session.take(message)
            if message.type == "ping":
                await session.send({"type": "time", "now": clock.now(), "build": self._build})
            if (text := await socket.receive()) is None:
                return
            message = wire.MESSAGE.validate_json(text)

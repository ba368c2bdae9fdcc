"""The sandbox as one object: its world, served over HTTP on loopback."""

import asyncio
import json
import re
from collections import deque
from collections.abc import Awaitable
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox import opaque
from bot.sandbox.apps import Apps
from bot.sandbox.errors import ApiError, too_many_requests
from bot.sandbox.faults import CALL_FAULTS, Fault
from bot.sandbox.flood import Flood
from bot.sandbox.loopback import is_loopback_url
from bot.sandbox.methods import Methods
from bot.sandbox.model import Call
from bot.sandbox.page import PageRoutes
from bot.sandbox.params import Params
from engine.clock import SYSTEM_CLOCK, Clock

DEFAULT_TOKEN = "1000000001:sandbox"
_TOKEN = re.compile(r"([0-9]{1,18}):[\w-]+", re.ASCII)
_TELEGRAM_FLOOD = Flood()
_MAX_REQUEST_BYTES = 50 * 2**20


class Sandbox(Apps):
    def __init__(
        self,
        *,
        port: int = 0,
        token: str = DEFAULT_TOKEN,
        flood: Flood | None = _TELEGRAM_FLOOD,
        history: int | None = None,
        log: int | None = None,
        clock: Clock = SYSTEM_CLOCK,
    ) -> None:
        """`history` bounds the messages kept in each chat, and `log` the calls kept."""
        if not (parts := _TOKEN.fullmatch(token)):
            raise ValueError(f"A token is a number, a colon and a word, like {DEFAULT_TOKEN}")
        super().__init__(int(parts[1]), history, clock)
        self.port = port
        self.token = token
        self.calls: deque[Call] = deque(maxlen=log)
        self._methods = Methods(self, flood)
        self._runner: web.AppRunner | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    async def start(self) -> None:
        """Starts to listen; after a stop, on the same port and with the same world."""
        app = web.Application(middlewares=[_local_only], client_max_size=_MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve_call)
        app.add_routes(PageRoutes(self).routes())
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await runner.setup()
        self._runner = runner
        try:
            await web.TCPSite(runner, "127.0.0.1", self.port, backlog=1024).start()
        except OSError:
            await self.stop()
            raise
        self.port = runner.addresses[0][1]

    async def stop(self) -> None:
        self.updates.end_poll()
        if self._runner:
            await self._runner.cleanup()
            self._runner = None
        await self._methods.webhook.stop()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def call(self, token: str, method: str, request: Awaitable[Params]) -> tuple[int, str] | None:
        """Handles one Bot API call without HTTP. Returns the status and body, or None to break the connection."""
        arrived, method, params = self.clock.monotonic(), self._methods.spelled(method), Params()
        fault, status, error = None, 200, None
        try:
            params = await request
            if token != self.token:
                raise ApiError(401, "Unauthorized" + ("" if _TOKEN.fullmatch(token) else ": invalid token specified"))
            fault = self.faults.draw(CALL_FAULTS, method)
            self._refuse_for(fault)
            body = f'{{"ok":true,"result":{await self._methods.call(method, params)}}}'
        except ApiError as refusal:
            status, error, body = refusal.status, str(refusal), json.dumps(refusal.body())
        chat_id = params.number("chat_id") or opaque.place_of(params.text("inline_message_id"))[0]
        self.calls.append(Call(arrived, method, chat_id or None, params.values, status, error, fault))
        self.wake(None)
        if fault == "not_json":
            body = "<html><h1>502 Bad Gateway</h1></html>"
        if fault == "cut_json":
            body = body[: len(body) // 2]
        if fault == "hang":
            await asyncio.sleep(self.faults.hang_seconds)
        return None if fault in ("hang", "drop") else (status, body)

    async def _serve_call(self, request: web.Request) -> web.Response:
        reply = await self.call(request.match_info["token"], request.match_info["method"], Params.read(request))
        if reply is None and request.transport:
            request.transport.abort()
        status, body = reply or (502, "")
        kind = "text/html" if body.startswith("<") else "application/json"
        return web.Response(status=status, body=body.encode(), content_type=kind)

    def _refuse_for(self, fault: Fault | None) -> None:
        """Raises the error for a fault that stops the call from taking effect."""
        if fault == "429":
            raise too_many_requests(self.faults.retry_after)
        if fault == "not_json":
            raise ApiError(502, "Bad Gateway")
        if fault == "5xx":
            raise ApiError(*self.faults.random.choice([(500, "Internal Server Error: restart"), (502, "Bad Gateway")]))


@web.middleware
async def _local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses requests from other sites in the browser, even from one whose name resolves to loopback."""
    own = f"http://{request.headers.get('Host', '')}"
    if not is_loopback_url(own) or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The sandbox answers only at its own loopback address.")
    return await handler(request)

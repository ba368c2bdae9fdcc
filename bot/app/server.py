"""The app's HTTP: its page, its files and its socket, all from one origin."""

import asyncio
import gc
import gzip
import resource
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count

from aiohttp import WSMsgType, web
from yarl import URL

from bot.app.files import Files, load_files
from bot.app.hub import ChangeFeed
from bot.app.port import MARK, mark_of, serving_in_turn
from bot.app.service import LONGEST_MESSAGE, Service
from bot.app.session import Socket
from bot.config import BotConfig
from bot.intake.entrance import Entrance

_CLOSING_SECONDS = 1
_COLLECTING_SECONDS = 0.25
_YOUNG_COLLECTIONS = 2400  # for each full one, which makes that every ten minutes
_FOR_GOOD = "public, max-age=31536000, immutable"


@asynccontextmanager
async def serving_app(entrance: Entrance, feed: ChangeFeed, config: BotConfig) -> AsyncIterator[None]:
    # Each socket is an open file, and the usual limit is 1,024.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    files = load_files()
    service = Service(entrance, feed, files.build)
    running = asyncio.create_task(service.run()), asyncio.create_task(_collect_garbage_often())
    try:
        mark = mark_of(entrance.bot.token)
        app = application(service.serve, files, URL(config.tuning.app_url or ""), mark)
        async with serving_in_turn(app, config.app_host, config.app_port, mark):
            yield
    finally:
        for task in running:
            task.cancel()


async def _collect_garbage_often() -> None:
    """Python waits until objects have grown in number. Sessions only replace theirs, and so all would be young then,
    and a crowd's would take over 100 ms to walk."""
    for number in count(1):
        await asyncio.sleep(_COLLECTING_SECONDS)
        gc.collect(1 if number % _YOUNG_COLLECTIONS else 2)


def content_policy(address: URL) -> str:
    """Only our own files and socket, inside Telegram's web client or, on loopback, inside the sandbox."""
    socket = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
    parents = "https://web.telegram.org" + " http://localhost:* http://127.0.0.1:*" * (address.scheme == "http")
    own = "; ".join(f"{kind}-src 'self'" for kind in ("script", "style", "img"))
    return (
        f"default-src 'none'; {own}; connect-src 'self' {socket}; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {parents}"
    )


class _Socket:
    def __init__(self, response: web.WebSocketResponse) -> None:
        self._response = response

    async def receive(self) -> str | None:
        message = await self._response.receive()
        return str(message.data) if message.type is WSMsgType.TEXT else None

    async def send(self, frame: bytes) -> None:
        await self._response.send_frame(frame, WSMsgType.TEXT)


def application(serve: Callable[[Socket], Awaitable[None]], files: Files, address: URL, mark: str) -> web.Application:
    headers = {
        "Content-Security-Policy": content_policy(address),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }

    async def index(_: web.Request) -> web.Response:
        own = {"Cache-Control": "no-store", MARK: mark}
        response = web.Response(text=files.page, content_type="text/html", headers=headers | own)
        response.enable_compression()
        return response

    async def file(request: web.Request) -> web.Response:
        if (found := files.by_path.get(request.match_info["path"])) is None:
            raise web.HTTPNotFound
        kept = {"Cache-Control": _FOR_GOOD, "Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
        # Only a file that can be opened as a document needs a policy. On all, it would be a tenth of a first table.
        kept |= headers if found.content_type == "image/svg+xml" else {}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, kept["Content-Encoding"] = found.gzipped, "gzip"
        else:
            body = gzip.decompress(found.gzipped)
        return web.Response(body=body, content_type=found.content_type, charset="utf-8", headers=kept)

    async def socket(request: web.Request) -> web.WebSocketResponse:
        # Compression would cost each socket some 300 KB.
        response = web.WebSocketResponse(timeout=_CLOSING_SECONDS, compress=False, max_msg_size=LONGEST_MESSAGE)
        await response.prepare(request)
        transport = request.transport
        await serve(_Socket(response))
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await response.close(drain=False)
        if transport and transport.get_write_buffer_size():
            transport.abort()  # closing would wait for ever for a page that does not read
        return response

    app = web.Application()
    # A proxy may or may not take the address's path off.
    for base in {"/", address.path}:
        app.add_routes([web.get(base, index), web.get(f"{base}socket", socket)])
        app.router.add_get(f"{base}{files.build}/{{path:.+}}", file)
    return app

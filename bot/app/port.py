"""The app's port, at which the processes of one bot on one machine take turns."""

import asyncio
import hmac
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from yarl import URL

from bot.http import PortTaken, serving

log = logging.getLogger(__name__)

MARK = "Igroteka-Mark"  # a header of the page

_ASKING_SECONDS = 5
_RETRY_SECONDS = 0.5
_GRACE_SECONDS = 0.1  # a socket never ends by itself, and its page sends again what has not been answered


def mark_of(token: str) -> str:
    """Tells this bot's app from any other to whoever has the token, and names no bot to anyone else."""
    return hmac.digest(token.encode(), MARK.encode(), "sha256").hex()[:16]


@asynccontextmanager
async def serving_in_turn(app: web.Application, host: str, port: int, mark: str) -> AsyncIterator[None]:
    """Serves at once, or when another process of this bot lets the port go. If a stranger has it, raises."""
    listen = partial(serving, app, host, port, "APP", _GRACE_SECONDS)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(listen())
        except PortTaken:
            if await mark_at(host, port) == mark:
                log.info("Another process of this bot serves the app; standing by for its port", extra={"port": port})
                stack.callback(asyncio.create_task(_serve_when_free(listen)).cancel)
            else:
                await stack.enter_async_context(listen())  # its holder may have just ended
        yield


async def mark_at(host: str, port: int) -> str | None:
    """The mark of whatever listens there, if it is an app."""
    address = URL.build(scheme="http", host={"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port=port)
    with suppress(ClientError, TimeoutError):
        async with ClientSession(timeout=ClientTimeout(_ASKING_SECONDS)) as http:
            return (await http.head(address)).headers.get(MARK)
    return None


async def _serve_when_free(listen: Callable[[], AbstractAsyncContextManager[None]]) -> None:
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        with suppress(PortTaken):
            async with listen():
                log.info("This process now serves the app")
                await asyncio.Event().wait()

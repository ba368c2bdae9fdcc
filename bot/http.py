"""Serving a small HTTP application for a while."""

import errno
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.config import StartupError

IDLE_SECONDS = 130  # longer than Caddy and nginx keep a spare connection, so that they are the ones to close it
_BACKLOG = 4096  # after a restart all pages connect at once, and one that finds no room waits for seconds


class PortTaken(StartupError):
    pass


@asynccontextmanager
async def serving(app: web.Application, host: str, port: int, name: str, grace: float = 2) -> AsyncIterator[None]:
    """`name` is that of its settings, as in IGROTEKA_APP_PORT. At the end, requests get twice `grace` to finish."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=grace, keepalive_timeout=IDLE_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
        except OSError as error:
            raise _cannot_listen(f"Cannot listen on {host}:{port}", f"IGROTEKA_{name}", error) from None
        yield
    finally:
        await runner.cleanup()


def _cannot_listen(what: str, setting: str, error: OSError) -> StartupError:
    if error.errno == errno.EADDRINUSE:
        return PortTaken(f"{what}, as another program has the port. Stop it, or change {setting}_PORT.")
    if error.errno == errno.EACCES:
        return StartupError(f"{what} ({os.strerror(errno.EACCES)}). Set {setting}_PORT above 1023.")
    return StartupError(f"{what} ({error.strerror or error}). Set {setting}_HOST to an address of this machine.")

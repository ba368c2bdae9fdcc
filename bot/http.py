"""Serving a small HTTP application for a while."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.config import StartupError


@asynccontextmanager
async def serving(app: web.Application, host: str, port: int, purpose: str) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise StartupError(
                f"Cannot listen on {host}:{port} for {purpose} ({error.strerror}): pick another."
            ) from None
        yield
    finally:
        await runner.cleanup()

"""Webhooks without sockets: the sandbox calls the bot's own handler."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

from pydantic import SecretStr


class Webhooks:
    def __init__(self, monkeypatch):
        self.refuses = lambda update: False  # as a reverse proxy may
        self._handlers = {}
        monkeypatch.setattr("bot.intake.webhook.serving", self._serving)
        monkeypatch.setattr("aiohttp.ClientSession", lambda **_: _Client(self._answer))
        monkeypatch.setattr("aiohttp.TCPConnector", lambda **_: None)

    @staticmethod
    def at(port):
        """The settings of a bot."""
        return {"webhook_url": f"http://127.0.0.1:{port}/", "webhook_secret": SecretStr("s"), "webhook_port": port}

    @asynccontextmanager
    async def _serving(self, app, host, port, purpose):
        (route,) = app.router.routes()
        self._handlers[url := self.at(port)["webhook_url"]] = route.handler
        try:
            yield
        finally:
            del self._handlers[url]

    async def _answer(self, url, body, headers):
        if url not in self._handlers or self.refuses(body):
            return 502
        request = SimpleNamespace(headers=headers, read=lambda: asyncio.sleep(0, body.encode()))
        return (await self._handlers[url](request)).status


class _Client:
    def __init__(self, answer):
        self._answer = answer

    @asynccontextmanager
    async def post(self, url, data, headers, **_):
        status = await self._answer(url, data, headers)
        yield SimpleNamespace(status=status, reason="", headers={}, read=lambda: asyncio.sleep(0))

    async def close(self):
        pass


async def restart_with_webhook(sim, settings):
    await sim.kill_bot()
    sim._config, sim.loop.may_skip = sim._config.model_copy(update=settings), lambda: False
    await sim.start_bot()

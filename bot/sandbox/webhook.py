"""Delivery of updates to the bot's webhook."""

import asyncio
from collections import deque

import aiohttp

from bot.sandbox import wire
from bot.sandbox.model import Json
from bot.sandbox.updates import Update, Updates

_MAX_PAUSE_SECONDS = 60
_MAX_RETRY_AFTER_SECONDS = 3600


class Webhook:
    def __init__(self, updates: Updates) -> None:
        self.url = ""
        self._updates, self._now = updates, updates.clock.now
        self._headers: dict[str, str] = {}
        self._max_connections = 0
        self._last_error: Json = {}
        self._session: aiohttp.ClientSession | None = None
        self._lanes: dict[str, tuple[deque[Update], asyncio.Task[None]]] = {}

    async def start(self, url: str, secret: str, max_connections: int) -> None:
        await self.stop()
        self.url, self._max_connections = url, max_connections
        self._headers = {"Content-Type": "application/json"}
        if secret:
            self._headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections), timeout=aiohttp.ClientTimeout(sock_read=60)
        )
        self._updates.on_update = self._enqueue
        for update in self._updates.pending.values():
            self._enqueue(update)

    async def stop(self) -> None:
        tasks, session = [task for _, task in self._lanes.values()], self._session
        self.url, self._last_error, self._lanes, self._session = "", {}, {}, None
        self._updates.on_update = None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if session:
            await session.close()

    def info(self) -> Json:
        return {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending),
            **wire.present(max_connections=self.url and self._max_connections, allowed_updates=self._updates.allowed),
            **self._last_error,
        }

    def _enqueue(self, update: Update) -> None:
        if update.lane not in self._lanes:
            self._lanes[update.lane] = (deque(), asyncio.create_task(self._drain(update.lane)))
        self._lanes[update.lane][0].extend([update, update] if update.repeat else [update])

    async def _drain(self, lane: str) -> None:
        queue, _ = self._lanes[lane]
        while queue:
            update, pause = queue.popleft(), 0
            while self._now() < update.expires and (retry_after := await self._post(update)) is not None:
                await asyncio.sleep(retry_after or pause)
                pause = min(pause * 2 or 2, _MAX_PAUSE_SECONDS)
            self._updates.pending.pop(update.id, None)
        del self._lanes[lane]

    async def _post(self, update: Update) -> int | None:
        """Posts an update. Returns None if the bot accepted it, and otherwise its Retry-After in seconds, or 0."""
        assert self._session
        retry_after = ""
        try:
            # A redirect could lead off this machine.
            request = self._session.post(self.url, data=update.body, headers=self._headers, allow_redirects=False)
            async with request as response:
                await response.read()
            if 200 <= response.status < 300:
                return None
            reason = f"Wrong response from the webhook: {response.status} {response.reason}"
            retry_after = response.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError) as error:
            reason = f"Connection failed: {type(error).__name__}"
        self._last_error = {"last_error_date": int(self._now()), "last_error_message": reason}
        return min(int(retry_after), _MAX_RETRY_AFTER_SECONDS) if retry_after.isdecimal() else 0

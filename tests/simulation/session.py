"""aiogram's way to the sandbox, with no HTTP between them."""

import asyncio

from aiogram.client.session.base import BaseSession
from aiogram.exceptions import TelegramNetworkError

from bot.delivery.telegram import CALL_SECONDS
from bot.sandbox.params import Params


class DirectSession(BaseSession):
    def __init__(self, tg):
        super().__init__(timeout=CALL_SECONDS)
        self._tg, self.reachable, self.tells_time = tg, True, True
        self._short_polls, tg.updates.short_polls = tg.updates.short_polls, None  # the waiting is done here

    async def make_request(self, bot, method, timeout=None):
        loop, name = asyncio.get_running_loop(), method.__api_method__
        params, patience = self._params(bot, method), timeout or self.timeout
        await loop.travel()
        if name == "getUpdates" and self.reachable:
            await self._wait_for_updates(params)
        try:
            async with asyncio.timeout(patience):
                reply = await self._tg.call(bot.token, name, asyncio.sleep(0, params)) if self.reachable else None
        except TimeoutError:
            reply = None
        await loop.travel()
        if reply is None:
            raise TelegramNetworkError(method=method, message="The connection broke")
        return self.check_response(bot, method, *reply).result

    async def server_time(self, bot):
        await asyncio.get_running_loop().travel()
        if not self.reachable:
            raise TelegramNetworkError(method=None, message="The connection broke")
        return int(self._tg.clock.now()) if self.tells_time else None

    async def close(self):
        pass

    def stream_content(self, *_):
        raise NotImplementedError

    def _params(self, bot, method):
        files = {}
        fields = method.model_dump(warnings=False)
        values = {name: text for name, value in fields.items() if (text := self.prepare_value(value, bot, files))}
        return Params(values, {name: (file.filename, file.data) for name, file in files.items()})

    async def _wait_for_updates(self, params):
        """The long poll's wait, in a form that the loop can skip."""
        offset = params.number("offset")
        seconds = self._short_polls.stretch(offset, params.number("timeout"))
        params.values.pop("timeout", None)
        if not offset and not self._tg.updates.pending:
            woken = asyncio.get_running_loop().idle(seconds)
            self._tg.updates.on_update = lambda _: woken.done() or woken.set_result(None)
            await woken

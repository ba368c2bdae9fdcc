"""How long a message has waited, by Telegram's clock, which this machine's may differ from."""

from typing import Any

from aiogram import Bot
from aiogram.methods import TelegramMethod

from bot.delivery.methods import SendMessage
from engine.clock import Clock

_NOISE_SECONDS = 60


class MessageAges:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._ahead = clock, 0.0

    async def learn(self, make_request: Any, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """A middleware for the bot's session: each message that it sends comes back with Telegram's date."""
        result = await make_request(bot, method)
        if isinstance(method, SendMessage) and "date" in result:
            self._ahead = self._clock.now() - result["date"]
        return result

    def of(self, date: float) -> float:
        age = self._clock.now() - self._ahead - date
        return age if age > _NOISE_SECONDS else 0

"""Giving way to a copy of the bot that has the same token and other data.

Telegram does not say who else has the token. But a running copy, polling or not, takes its updates back as soon as
they are taken from it, which ends our poll with a 409, and it confirms what it gets. We confirm nothing, so it loses
no update.
"""

import asyncio
import logging

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError

from bot.async_store import AsyncStore
from bot.config import StartupError
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.intake.polling import BATCH, REQUEST_SECONDS, fetch, ids_of, pause_after
from bot.session import cause_of
from engine.uptime import SHORT_POLL_SECONDS

log = logging.getLogger(__name__)

_RESTART_SECONDS = 60  # data that was in touch so lately is no newcomer's
_PATIENT_SECONDS = 5  # a webhook is looked at once a second, and Telegram holds a second 409 back for three
_SIGNS = 2  # one could be somebody trying the token by hand, or a tap that has expired


class AnotherCopy(StartupError):
    def __init__(self) -> None:
        super().__init__(
            "Another program is already taking this bot's updates, such as a copy with the same BOT_TOKEN and other "
            "data, so this one gives way. Stop the other first, or give this one a bot of its own. "
            "A standby needs the same REDIS_URL as the active bot."
        )


async def give_way_to_a_rival(bot: Bot, store: AsyncStore) -> float | None:
    """Raises `AnotherCopy`, or else returns a moment at which no update was waiting, if it has seen one."""
    clock = store.sync.clock
    if (await store.run(store.sync.uptime)).last > clock.now() - _RESTART_SECONDS:
        return None
    signs, failures, patient = 0, 0, False
    while signs < _SIGNS:
        try:
            if (await bot.get_webhook_info(request_timeout=REQUEST_SECONDS)).url:
                patient = True
                await bot.delete_webhook(request_timeout=REQUEST_SECONDS)
            asked, seconds = clock.now(), _PATIENT_SECONDS if patient or signs else SHORT_POLL_SECONDS
            if not (waiting := ids_of(await fetch(bot, None, seconds))):
                return min(clock.now(), asked + seconds)
            # A poll does not wait while there are updates, so see whether somebody takes them. A full batch is the
            # old end of a backlog, which may expire whole.
            await asyncio.sleep(seconds)
            if len(waiting) >= BATCH or waiting & ids_of(await fetch(bot, None, 0)):
                return None
            signs += 1
            await asyncio.sleep(SHORT_POLL_SECONDS)  # a poll that is repeated at once gets only the oldest update
        except TelegramUnauthorizedError:
            raise
        except TelegramConflictError:
            signs += 1
        except TELEGRAM_ERRORS as error:
            if not failures:
                log.warning("Cannot get updates; clocks are stopped", extra={"error": cause_of(error)})
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
    raise AnotherCopy

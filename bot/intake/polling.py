"""Long polling. aiogram's own loop confirms updates before they are handled, and stalls on one it cannot decode."""

import asyncio
import logging
import time

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError

from bot.delivery.methods import GetUpdates
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.handlers.incoming import ALLOWED_UPDATES
from bot.intake.contact import ContactKeeper
from bot.intake.desk import Desk

log = logging.getLogger(__name__)

_POLL_SECONDS = 1  # short, as a clock can run out only after a poll has shown that no tap beat it
_REQUEST_SECONDS = 6
_BATCH = 100
_LONGEST_PAUSE_SECONDS = 3


async def poll(bot: Bot, desk: Desk, contact: ContactKeeper) -> None:
    offset, failures, webhook_may_be_set = None, 0, True
    while True:
        asked = time.time()
        try:
            if webhook_may_be_set:
                await bot.delete_webhook(request_timeout=_REQUEST_SECONDS)
                webhook_may_be_set = False
            call = GetUpdates(offset=offset, timeout=_POLL_SECONDS, allowed_updates=ALLOWED_UPDATES)
            updates = await bot(call, request_timeout=_REQUEST_SECONDS)
        except TelegramUnauthorizedError:
            raise
        except TELEGRAM_ERRORS as error:
            webhook_may_be_set |= isinstance(error, TelegramConflictError)
            if not failures:
                log.warning("Cannot get updates; clocks are stopped", extra={"error": type(error).__name__})
            await asyncio.sleep(getattr(error, "retry_after", min(_LONGEST_PAUSE_SECONDS, 0.1 * 2 ** min(failures, 9))))
            failures += 1
            continue
        failures = 0
        await desk.accept(updates)
        # Telegram's ids may restart lower, so an offset is used once and never kept as a high-water mark.
        ids = [update["update_id"] for update in updates if isinstance(update, dict) and "update_id" in update]
        offset = max(ids) + 1 if ids else None
        if len(updates) < _BATCH:
            await contact.caught_up_to(asked if updates else min(time.time(), asked + _POLL_SECONDS))

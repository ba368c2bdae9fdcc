"""Long polling. aiogram's own loop confirms updates before they are handled, and stalls on one it cannot decode."""

import asyncio
import logging

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError

from bot.delivery.methods import GetUpdates
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.handlers.routers import ALLOWED_UPDATES
from bot.intake.contact import ContactKeeper
from bot.intake.receiver import Receiver
from bot.session import cause_of
from engine.tables.contact import POLL_SECONDS, SHORT_POLL_SECONDS, SLOW_REPLY_SECONDS

log = logging.getLogger(__name__)

_REQUEST_SECONDS = POLL_SECONDS + SLOW_REPLY_SECONDS + 1
_BATCH = 100
_LONGEST_PAUSE_SECONDS = 3


async def poll(bot: Bot, receiver: Receiver, contact: ContactKeeper) -> None:
    offset, failures, webhook_may_be_set = None, 0, True
    seconds = SHORT_POLL_SECONDS
    while True:
        asked = contact.clock.now()
        try:
            if webhook_may_be_set:
                await bot.delete_webhook(request_timeout=_REQUEST_SECONDS)
                webhook_may_be_set = False
            call = GetUpdates(offset=offset, timeout=seconds, allowed_updates=ALLOWED_UPDATES)
            updates = await bot(call, request_timeout=_REQUEST_SECONDS)
        except TelegramUnauthorizedError:
            raise
        except TELEGRAM_ERRORS as error:
            webhook_may_be_set |= isinstance(error, TelegramConflictError)
            if not failures:
                log.warning("Cannot get updates; clocks are stopped", extra={"error": cause_of(error)})
            await asyncio.sleep(getattr(error, "retry_after", min(_LONGEST_PAUSE_SECONDS, 0.1 * 2 ** min(failures, 9))))
            failures += 1
            continue
        # A poll that is repeated at once, as after a failure, gets one update however many are waiting.
        more_may_wait, failures = len(updates) >= (1 if failures else _BATCH), 0
        await receiver.accept(updates)
        # Telegram's ids may restart lower, so an offset is used once and never kept as a high-water mark.
        ids = [update["update_id"] for update in updates if isinstance(update, dict) and "update_id" in update]
        offset = max(ids) + 1 if ids else None
        if not more_may_wait:
            await contact.caught_up_to(asked if updates else min(contact.clock.now(), asked + seconds))
        seconds = SHORT_POLL_SECONDS if updates else await contact.seconds_to_poll()

"""Long polling. aiogram's own loop confirms updates before they are handled, and stalls on one it cannot decode."""

import asyncio
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError

from bot.delivery.methods import GetUpdates
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.intake.reading import salvaged
from bot.intake.receiver import Receiver
from bot.intake.routing import ALLOWED_UPDATES
from bot.intake.uptime import UptimeKeeper
from bot.session import cause_of
from engine.uptime import POLL_SECONDS, SHORT_POLL_SECONDS, SLOW_REPLY_SECONDS

log = logging.getLogger(__name__)

REQUEST_SECONDS = POLL_SECONDS + SLOW_REPLY_SECONDS + 1
BATCH = 100
_LONGEST_PAUSE_SECONDS = 3


async def poll(bot: Bot, receiver: Receiver, uptime: UptimeKeeper) -> None:
    offset, failures, webhook_may_be_set = None, 0, True
    seconds = SHORT_POLL_SECONDS
    while True:
        asked = uptime.clock.now()
        try:
            if webhook_may_be_set:
                await bot.delete_webhook(request_timeout=REQUEST_SECONDS)
                webhook_may_be_set = False
            updates = await fetch(bot, offset, seconds)
        except TelegramUnauthorizedError:
            raise
        except TELEGRAM_ERRORS as error:
            webhook_may_be_set |= isinstance(error, TelegramConflictError) and "webhook" in error.message.lower()
            if not failures:
                log.warning("Cannot get updates; clocks are stopped", extra={"error": cause_of(error)})
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
            continue
        # A poll that is repeated at once, as after a failure, gets one update however many are waiting.
        more_may_wait, failures = len(updates) >= (1 if failures else BATCH), 0
        await receiver.accept(updates)
        offset = offset_after(updates)
        if not more_may_wait:
            await uptime.caught_up_to(asked if updates else min(uptime.clock.now(), asked + seconds))
        seconds = SHORT_POLL_SECONDS if updates else await uptime.seconds_to_poll()


async def poll_what_waits(bot: Bot, receiver: Receiver) -> None:
    """Takes and confirms the updates that Telegram holds now. It ends the webhook."""
    await bot.delete_webhook(request_timeout=REQUEST_SECONDS)
    # The first poll may repeat one that failed, and then gets one update however many are waiting.
    updates, more_may_wait, full = await fetch(bot, None, 0), True, 1
    while updates and more_may_wait:
        await receiver.accept(updates)
        more_may_wait, full = len(updates) >= full, BATCH
        updates = await fetch(bot, offset_after(updates), 0)


async def fetch(bot: Bot, offset: int | None, seconds: int) -> list[Any]:
    """One poll, which confirms the updates below `offset`."""
    call = GetUpdates(offset=offset, timeout=seconds, allowed_updates=ALLOWED_UPDATES)
    try:
        return list(await bot(call, request_timeout=REQUEST_SECONDS + max(0, seconds - POLL_SECONDS)))
    except TELEGRAM_ERRORS as error:
        if updates := salvaged(error):
            return updates
        raise


def offset_after(updates: list[Any]) -> int | None:
    """The offset that confirms these updates. Ids may restart lower, so it is used once and never kept."""
    return max(ids) + 1 if (ids := ids_of(updates)) else None


def ids_of(updates: list[Any]) -> set[int]:
    ids = (update.get("update_id") for update in updates if isinstance(update, dict))
    return {each for each in ids if isinstance(each, int)}


def pause_after(error: Exception, earlier_failures: int) -> float:
    return getattr(error, "retry_after", min(_LONGEST_PAUSE_SECONDS, 0.1 * 2.0 ** min(earlier_failures, 9)))

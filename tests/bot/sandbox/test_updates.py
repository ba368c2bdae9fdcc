import asyncio
from contextlib import asynccontextmanager
from itertools import pairwise

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiogram.types import Update
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.sandbox.faults import Faults
from bot.sandbox.updates import Updates
from tests.simulation.loop import SimulatedClock, VirtualLoop


def texts(updates):
    return [update.message.text for update in updates]


@asynccontextmanager
async def webhook(statuses):
    """A receiver that answers with these statuses and then with 200."""
    received = asyncio.Queue()

    async def receive(request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        received.put_nowait((secret, Update.model_validate(await request.json()).message.text))
        return web.Response(status=statuses.pop(0) if statuses else 200)

    app = web.Application()
    app.router.add_post("/", receive)
    async with Server(app) as server:
        yield str(server.make_url("/")), received


async def test_updates_stay_until_an_offset_confirms_them(tg, bot, ann):
    for text in "abcd":
        tg.say(ann, tg.dm(ann), text)
    first, _ = await bot.get_updates(limit=2)
    assert texts(await bot.get_updates(first.update_id + 1000)) == list("abcd")
    assert texts(await bot.get_updates(first.update_id + 1)) == list("bcd")
    assert texts(await bot.get_updates(-1)) == ["d"]
    assert (await bot.get_webhook_info()).pending_update_count == 1


async def test_an_offset_repeated_at_once_gets_one_update(tg, ann):
    for text in "abc":
        tg.say(ann, tg.dm(ann), text)
    assert [len(await tg.updates.poll(1, 100, 0)) for _ in range(2)] == [3, 1]


def test_a_short_poll_that_repeats_an_offset_within_three_seconds_lasts_three():
    async def lengths(*polls):
        clock, ends = SimulatedClock(asyncio.get_running_loop()), [0]
        updates = Updates(Faults(), clock)
        for offset, seconds in polls:
            await updates.poll(offset, 100, seconds)
            ends.append(clock.monotonic())
        return [round(end - start) for start, end in pairwise(ends)]

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        assert runner.run(lengths((0, 1), (0, 1), (0, 1), (7, 1), (7, 0), (7, 0), (7, 5))) == [1, 3, 1, 1, 3, 0, 5]


async def test_a_second_poll_ends_the_first_and_wakes_on_an_update(tg, bot, ann):
    polls = [asyncio.create_task(bot.get_updates(timeout=30)) for _ in range(2)]
    (older,), (newer,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates"):
        await older
    tg.say(ann, tg.dm(ann), "Hi")
    assert texts(await newer) == ["Hi"]


async def test_allowed_updates_are_remembered_and_taps_expire(tg, news, ann):
    await news(allowed_updates=["callback_query"])
    await news()
    message = tg.say(ann, tg.dm(ann), "unheard")
    tg.fire(ann, message, data="kept")
    tg.updates.callback_retention = 0
    tg.fire(ann, message, data="expired")
    assert [update.callback_query.data for update in await news()] == ["kept"]


async def test_a_webhook_gets_a_chat_in_order_with_the_secret_and_retries(tg, bot, ann):
    tg.say(ann, tg.dm(ann), "a")
    async with webhook([500]) as (url, received):
        await bot.set_webhook(url, secret_token="s3cret")
        tg.faults.once("repeat")
        tg.say(ann, tg.dm(ann), "b")
        tg.say(ann, tg.dm(ann), "c")
        assert [await received.get() for _ in range(5)] == [("s3cret", text) for text in "aabbc"]
        with pytest.raises(TelegramConflictError, match="webhook is active"):
            await bot.get_updates()
        while (info := await bot.get_webhook_info()).pending_update_count:
            pass
        assert (info.url, info.last_error_message) == (
            url,
            "Wrong response from the webhook: 500 Internal Server Error",
        )


async def test_what_a_webhook_refused_is_left_for_polling(tg, bot, news, ann):
    async with webhook([500] * 9) as (url, received):
        await bot.set_webhook(url)
        tg.say(ann, tg.dm(ann), "kept")
        await received.get()
        await bot.delete_webhook()
    assert texts(await news()) == ["kept"]
    tg.say(ann, tg.dm(ann), "dropped")
    await bot.delete_webhook(drop_pending_updates=True)
    assert await news() == []


async def test_a_webhook_is_an_http_address_on_loopback_with_a_plain_secret(tg, bot):
    with pytest.raises(TelegramBadRequest, match="loopback"):
        await bot.set_webhook("nonsense")
    with pytest.raises(TelegramBadRequest, match="secret token"):
        await bot.set_webhook(tg.url, secret_token="a b")

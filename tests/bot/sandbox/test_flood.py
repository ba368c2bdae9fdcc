import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramRetryAfter

from bot.sandbox.errors import ApiError
from bot.sandbox.flood import Flood, FloodControl
from bot.sandbox.server import Sandbox


def waits(calls):
    """The retry_after of each (chat, time), or 0."""
    control, result = FloodControl(Flood()), []
    for chat, now in calls:
        try:
            control.spend(chat, now)
            result.append(0)
        except ApiError as refusal:
            result.append(refusal.parameters["retry_after"])
    return result


def test_a_chat_takes_a_burst_of_five_and_then_one_a_second():
    assert waits((1, now) for now in [0] * 6 + [1, 1.5, 2]) == [0] * 5 + [1, 0, 1, 0]


def test_a_group_takes_twenty_in_any_minute():
    assert waits((-1, now) for now in [*range(21), 60, 60.5, 61]) == [0] * 20 + [40, 0, 1, 0]
    assert not any(waits((1, now) for now in range(100)))


def test_all_chats_take_thirty_a_second():
    assert waits([*((chat, 0) for chat in range(31)), (99, 1)]) == [0] * 30 + [1, 0]


async def test_sends_and_edits_share_the_budget_and_deletes_are_free():
    async with Sandbox(flood=Flood(group_messages=2)) as tg:
        group = tg.group("Family", [tg.user("Ann")])
        async with Bot(tg.token, AiohttpSession(api=TelegramAPIServer.from_base(tg.url))) as bot:
            sent = await bot.send_message(group.id, "One")
            await sent.edit_text("Two")
            with pytest.raises(TelegramRetryAfter) as refusal:
                await sent.edit_text("Three")
            assert 0 < refusal.value.retry_after <= 60
            assert group.find().text == "Two"
            assert await sent.delete()

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.async_store import AsyncStore
from bot.delivery import profile
from bot.sandbox.server import Sandbox


@pytest.fixture
async def tg(store):
    async with Sandbox(flood=None) as sandbox:
        sandbox.store = AsyncStore(store)
        yield sandbox


async def publish(tg):
    async with Bot(tg.token, AiohttpSession(api=TelegramAPIServer.from_base(tg.url))) as bot:
        await profile.publish_profile(bot, tg.store)


def changes(tg):
    return [call for call in tg.calls if call.method.startswith("set")]


async def test_a_restart_sets_only_what_differs(tg):
    await publish(tg)
    assert (len(tg.menus), len(tg.descriptions), len(changes(tg))) == (6, 4, 10)
    await publish(tg)
    assert len(changes(tg)) == 10
    tg.menus["all_group_chats|ru"].pop()
    await publish(tg)
    assert [call.method for call in changes(tg)[10:]] == ["setMyCommands"]


async def test_retry_after_is_obeyed(tg):
    tg.faults.once("429", on="setMyCommands")
    await publish(tg)
    refused, again = changes(tg)[:2]
    assert (refused.status, again.params) == (429, refused.params)
    assert again.time - refused.time >= tg.faults.retry_after - 0.01


async def test_a_part_that_keeps_failing_is_given_up_and_the_rest_are_set(tg, monkeypatch):
    monkeypatch.setattr(profile, "_WAITS_SECONDS", (0,))
    tg.faults.once("not_json", on="setMyCommands")
    tg.faults.once("5xx", on="setMyCommands")
    await publish(tg)
    assert (len(tg.menus), len(tg.descriptions)) == (5, 4)

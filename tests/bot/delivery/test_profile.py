import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import MenuButtonCommands, MenuButtonWebApp, WebAppInfo

from bot.async_store import AsyncStore
from bot.delivery import profile
from bot.locales import LANGUAGES
from bot.sandbox.profile import menu_button_for
from bot.sandbox.server import Sandbox

FIRST, SECOND, THEIRS = (f"https://{name}.example/" for name in ("first", "second", "theirs"))


@pytest.fixture
async def tg(store, monkeypatch):
    monkeypatch.setattr(profile, "LANGUAGES", ("en", "ru"))
    monkeypatch.setattr(profile, "_PAUSE_SECONDS", 0)
    async with Sandbox(flood=None) as sandbox:
        sandbox.store = AsyncStore(store)
        yield sandbox


async def publish(tg, app_url=None):
    async with Bot(tg.token, AiohttpSession(api=TelegramAPIServer.from_base(tg.url))) as bot:
        await profile.publish_profile(bot, tg.store, app_url=app_url)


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


async def test_every_language_gets_its_menus_and_descriptions_and_a_restart_sets_none(tg, monkeypatch):
    monkeypatch.setattr(profile, "LANGUAGES", LANGUAGES)
    for _ in range(2):
        await publish(tg)
        assert [call.status for call in changes(tg)] == [200] * 5 * len(LANGUAGES)
    assert len(set(tg.descriptions.values())) == 2 * len(LANGUAGES)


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


async def operator_sets(tg, label=None, url=None):
    button = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=url)) if url else MenuButtonCommands()
    async with Bot(tg.token, AiohttpSession(api=TelegramAPIServer.from_base(tg.url))) as bot:
        await bot.set_chat_menu_button(menu_button=button)


async def menu_after_a_start(tg, app_url):
    await publish(tg, app_url)
    button = menu_button_for(tg, tg.user("Ann", started=True))
    return button and (button.text, button.app)


async def test_the_menu_button_follows_the_apps_address_and_costs_no_call_while_that_stays(tg):
    def calls():
        return sum("MenuButton" in call.method for call in tg.calls)

    assert (await menu_after_a_start(tg, None), calls()) == (None, 0)
    for address in (FIRST, SECOND, None, FIRST):
        assert await menu_after_a_start(tg, address) == (address and ("🃏", address))
        before = calls()
        await publish(tg, address)
        assert calls() == before


@pytest.mark.parametrize("earlier", [None, FIRST])
async def test_a_menu_button_of_the_operators_own_is_left_alone(tg, earlier):
    await publish(tg, earlier)
    await operator_sets(tg, "Shop", THEIRS)
    for address in (FIRST, SECOND, None):
        assert await menu_after_a_start(tg, address) == ("Shop", THEIRS)


async def test_the_operator_can_name_the_menu_button_or_turn_it_off(tg):
    await publish(tg, FIRST)
    await operator_sets(tg, "Играть", FIRST)
    assert await menu_after_a_start(tg, SECOND) == ("Играть", SECOND)
    await operator_sets(tg)
    assert await menu_after_a_start(tg, SECOND) is None

"""Mini Apps: which buttons the Bot API takes, and what a person who opens one is given."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    MenuButtonCommands,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.sandbox.saving import load, save
from bot.sandbox.server import Sandbox

APP = "https://cards.example/play/"
LINK = "https://t.me/igroteka_sandbox_bot?startapp"


def keyboard(**action):
    action = action or {"web_app": WebAppInfo(url=APP)}
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Open", **action)]])


def menu(url=APP, text="Play"):
    return MenuButtonWebApp(text=text, web_app=WebAppInfo(url=url))


def checked(tg, launch):
    """The launch data in the address, as aiogram reads it once the signature holds."""
    return safe_parse_webapp_init_data(tg.token, dict(parse_qsl(urlsplit(launch.address()).fragment))["tgWebAppData"])


async def test_a_button_opens_the_app_for_the_owner_of_the_chat(tg, bot, ann, boris):
    sent = await bot.send_message(ann.id, "Hi", reply_markup=keyboard())
    assert sent.reply_markup.inline_keyboard[0][0].web_app.url == APP
    launch = tg.open_app(ann, message := tg.dm(ann).find("Hi"), "Open")
    data = checked(tg, launch)
    assert (data.user.id, data.user.first_name, data.user.allows_write_to_pm) == (ann.id, "Ann", True)
    assert data.query_id and (data.chat_type, data.chat_instance, data.start_param) == (None, None, None)
    url, _, fragment = launch.address("ios", {"bg_color": "#000000"}).partition("#")
    given = dict(parse_qsl(fragment))
    assert (url, given["tgWebAppPlatform"]) == (APP, "ios")
    assert json.loads(given["tgWebAppThemeParams"]) == {"bg_color": "#000000"}
    with pytest.raises(ValueError, match="No button"):
        tg.open_app(boris, message, "Open")


async def test_such_a_button_is_refused_outside_the_bot_s_own_private_messages(tg, bot, ann, group):
    def article(markup):
        content = InputTextMessageContent(message_text="Hi")
        return [InlineQueryResultArticle(id="1", title="Hi", input_message_content=content, reply_markup=markup)]

    board = await bot.send_message(group.id, "Hi")
    inline = tg.post(tg.dm(ann), ann, text="Hi", via=tg.bot)
    tg.open_queries["7"] = (ann, "", tg.open_tap()[1])
    for call in (
        bot.send_message(group.id, "Hi", reply_markup=keyboard()),
        bot.edit_message_reply_markup(chat_id=group.id, message_id=board.message_id, reply_markup=keyboard()),
        bot.edit_message_text("Ho", inline_message_id=inline.inline_id, reply_markup=keyboard()),
        bot.answer_inline_query("7", article(keyboard())),
    ):
        with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
            await call


@pytest.mark.parametrize("url", ["http://cards.example/", "http://localhost.example/", "javascript:1", "https://", ""])
async def test_an_address_must_be_https_or_on_loopback(bot, ann, url):
    await bot.send_message(ann.id, "Hi", reply_markup=keyboard(web_app=WebAppInfo(url="http://localhost:1/")))
    with pytest.raises(TelegramBadRequest, match="Only HTTPS"):
        await bot.send_message(ann.id, "Hi", reply_markup=keyboard(web_app=WebAppInfo(url=url)))
    with pytest.raises(TelegramBadRequest, match="Only HTTPS"):
        await bot.set_chat_menu_button(menu_button=menu(url))


async def test_a_person_s_menu_button_comes_before_everyone_s(tg, bot, ann, boris, group):
    assert [(await bot.get_chat_menu_button(who)).type for who in (None, ann.id)] == ["commands", "default"]
    await bot.set_chat_menu_button(menu_button=menu())
    assert (await bot.get_chat_menu_button()).web_app.url == tg.open_menu_app(ann).url == APP
    assert checked(tg, tg.open_menu_app(ann)).query_id
    with pytest.raises(ValueError, match="no menu button"):
        tg.open_menu_app(boris)  # who has not pressed Start
    await bot.set_chat_menu_button(ann.id, menu(f"{APP}ann"))
    assert tg.open_menu_app(ann).url == f"{APP}ann"
    await bot.set_chat_menu_button(ann.id, MenuButtonCommands())
    with pytest.raises(ValueError, match="no menu button"):
        tg.open_menu_app(ann)
    await bot.set_chat_menu_button(ann.id, MenuButtonDefault())
    assert tg.open_menu_app(ann).url == APP
    for chat_id, button, error in ((group.id, menu(), "chat_id"), (None, menu(text=" "), "non-empty")):
        with pytest.raises(TelegramBadRequest, match=error):
            await bot.set_chat_menu_button(chat_id, button)


async def test_a_link_opens_the_main_app_and_names_its_chat_as_a_tap_does(tg, bot, news, ann, boris, group):
    await bot.send_message(group.id, "Hi", reply_markup=keyboard(url=f"{LINK}=table-7"))
    board = group.find("Hi")
    assert not (await bot.get_me()).has_main_web_app
    with pytest.raises(ValueError, match="no main app"):
        tg.open_app(boris, board, "Open")
    tg.main_app = APP
    assert (await bot.get_me()).has_main_web_app
    tg.fire(boris, board, data="any")
    (tap,) = await news()
    data = checked(tg, launch := tg.open_app(boris, board, "Open"))
    assert launch.url == f"{APP}?tgWebAppStartParam=table-7"
    assert (data.start_param, data.chat_type, data.query_id) == ("table-7", "supergroup", None)
    assert data.chat_instance == tap.callback_query.chat_instance
    assert (data.user.first_name, data.user.language_code, data.user.allows_write_to_pm) == ("Борис", "ru", None)
    data = checked(tg, launch := tg.open_app_link(ann, LINK, tg.dm(ann)))
    assert (launch.url, data.start_param, data.chat_type) == (APP, None, "sender")
    for wrong in (f"{LINK}=a.b", f"{LINK}={'a' * 513}", LINK.replace("igroteka", "other")):
        with pytest.raises(ValueError, match="Not a valid link"):
            tg.open_app_link(ann, wrong, group)


async def test_every_way_in_outlasts_a_restart(tg, bot, ann, tmp_path):
    tg.main_app = f"{APP}main"
    await bot.set_chat_menu_button(menu_button=menu(f"{APP}menu"))
    await bot.send_message(ann.id, "Hi", reply_markup=keyboard())
    save(tg, tmp_path / "state")
    load(later := Sandbox(), tmp_path / "state")
    assert later.open_app(ann, later.dm(ann).find("Hi"), "Open").url == APP
    assert later.open_menu_app(ann).url == f"{APP}menu"
    assert later.open_app_link(ann, LINK, later.dm(ann)).url == f"{APP}main"

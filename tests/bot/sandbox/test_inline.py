import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.types import InlineKeyboardMarkup, InlineQueryResultArticle, InputTextMessageContent

from bot.sandbox.flood import Flood
from bot.sandbox.saving import load, save
from bot.sandbox.server import Sandbox

JOIN = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Join", "callback_data": "join"}]])


def article(name="geier"):
    content = InputTextMessageContent(message_text="<b>Lobby</b>")
    return InlineQueryResultArticle(id=name, title=name.title(), input_message_content=content, reply_markup=JOIN)


@pytest.fixture
async def tg():
    async with Sandbox(flood=Flood(chat_per_second=0.01, chat_burst=3)) as sandbox:
        yield sandbox


@pytest.fixture
def chat(tg, ann, boris):
    return tg.friends_chat("Ann and Борис", [ann, boris])


@pytest.fixture
def offered(tg, news):
    """Types a query that must reach the bot, which answers with one article."""

    async def ask(user, chat, text="gei", **options):
        asking = asyncio.ensure_future(tg.query(user, chat, text))
        await asyncio.sleep(0)
        (update,) = await news()
        assert (update.inline_query.query, update.inline_query.from_user.id) == (text, user.id)
        await update.inline_query.answer([article()], **options)
        return await asking

    return ask


async def test_a_result_becomes_a_message_that_the_bot_knows_only_by_taps(tg, bot, news, offered, ann, boris, chat):
    (result,) = await offered(ann, chat)
    first, second = tg.choose(ann, chat, result), tg.choose(boris, chat, result)
    assert (result.title, first.sender, first.text) == ("Geier", ann, "Lobby")
    assert await tg.sees(chat, button="Join") is second
    assert await news() == []

    for message in (first, second):
        tg.fire(boris, message, "Join")
    taps = [update.callback_query for update in await news()]
    assert [(tap.inline_message_id, tap.message) for tap in taps] == [(first.inline_id, None), (second.inline_id, None)]
    assert taps[0].chat_instance == taps[1].chat_instance != str(chat.id)

    assert await bot.edit_message_text("Board", inline_message_id=first.inline_id) is True
    assert (first.text, first.keyboard, second.text, tg.calls[-1].chat_id) == ("Board", [], "Lobby", chat.id)
    tg.delete(second)
    for gone in (second.inline_id, "unknown", "я", first.inline_id[::-1]):
        with pytest.raises(TelegramBadRequest, match="MESSAGE_ID_INVALID"):
            await bot.edit_message_text("Board", inline_message_id=gone)
    for text in ("2", "3"):
        await bot.edit_message_text(text, inline_message_id=first.inline_id)
    with pytest.raises(TelegramRetryAfter):
        await bot.edit_message_text("4", inline_message_id=first.inline_id)


async def test_results_are_shared_unless_they_are_personal_or_not_cached(tg, news, offered, ann, boris, chat):
    shared = await offered(ann, chat, "shared")
    assert await tg.query(boris, chat, "shared") == shared
    personal = await offered(ann, chat, "mine", is_personal=True)
    assert await tg.query(ann, chat, "mine") == personal
    assert await news() == []
    await offered(boris, chat, "mine", cache_time=0)
    await offered(boris, chat, "mine")


async def test_botfathers_switches_and_a_chat_that_the_bot_is_in(tg, bot, news, offered, ann, chat, group):
    (result,) = await offered(ann, chat)
    tg.choose(ann, group, result)
    assert [update.message.via_bot.id for update in await news()] == [tg.bot.id]
    tg.inline_feedback = True
    message = tg.choose(ann, chat, result)
    assert [update.chosen_inline_result.inline_message_id for update in await news()] == [message.inline_id]
    assert (await bot.get_me()).supports_inline_queries
    tg.inline_mode = False
    assert not (await bot.get_me()).supports_inline_queries
    with pytest.raises(ValueError, match="inline mode is off"):
        await tg.query(ann, chat, "gei")


async def test_only_the_bot_can_edit_an_inline_message(tg, offered, ann, chat):
    message = tg.choose(ann, chat, *await offered(ann, chat))
    with pytest.raises(ValueError, match="via a bot"):
        tg.edit(message, "Mine")
    assert message.text == "Lobby"


async def test_an_inline_message_is_saved(tg, offered, ann, chat, tmp_path):
    message = tg.choose(ann, chat, *await offered(ann, chat))
    save(tg, tmp_path / "state")
    load(later := Sandbox(), tmp_path / "state")
    assert later.chats[chat.id].find("Lobby").inline_id == message.inline_id

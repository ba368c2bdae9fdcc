import io

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, ReplyParameters
from PIL import Image

from bot.sandbox.model import Button


def markup(*rows):
    return InlineKeyboardMarkup(inline_keyboard=list(rows))


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


async def test_a_wrong_token_and_an_unknown_method(tg, bot, group):
    assert (await bot.get_me()).username == tg.bot.username
    with pytest.raises(TelegramNotFound, match="method not found"):
        await bot.send_dice(group.id)
    tg.token += "x"
    with pytest.raises(TelegramUnauthorizedError):
        await bot.get_me()


async def test_html_becomes_text_and_entities(bot, ann, group):
    sent = await bot.send_message(
        group.id,
        f'\n🦅 <b>a &lt;<i>b</i>&#x27;&nbsp;</b> <a href="tg://user?id={ann.id}">Ann</a> <code>/no</code> /yes '
        '<tg-time unix="1800000000" format="wt">soon</tg-time><blockquote expandable>log </blockquote>',
    )
    assert sent.text == "🦅 a <b'&nbsp; Ann /no /yes soonlog"
    assert [(entity.type, entity.extract_from(sent.text)) for entity in sent.entities] == [
        ("bold", "a <b'&nbsp;"),
        ("italic", "b"),
        ("text_mention", "Ann"),
        ("code", "/no"),
        ("bot_command", "/yes"),
        ("date_time", "soon"),
        ("expandable_blockquote", "log"),
    ]
    assert (sent.entities[5].unix_time, sent.entities[5].date_time_format) == (1800000000, "wt")


async def test_bad_texts(bot, group):
    for text, reason in {
        "я<br>": 'Unsupported start tag "br" at byte offset 2',
        "1 < 2": 'Unsupported start tag "" at byte offset 2',
        "a <b": "Unclosed start tag at byte offset 2",
        "a</b>": "Unexpected end tag at byte offset 1",
        "<b>a": 'Can\'t find end tag corresponding to start tag "b"',
        "<b><i>a</b></i>": 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"',
        "<span>a</span>": 'must have class "tg-spoiler"',
        '<tg-time unix="1" format="rt">a</tg-time>': "Invalid date format",
        f'<tg-time unix="1" format="t">{"a" * 32}</tg-time>': "ENTITY_DATE_TOO_LONG",
        '<tg-time unix="9000000000" format="t">a</tg-time>': "ENTITY_DATE_INVALID",
        "<b> </b>": "message text is empty",
        "🦅" * 2049: "message is too long",
        "<b></b>" * 5000: "text is too long",
    }.items():
        with refused(reason):
            await bot.send_message(group.id, text)
    await bot.send_message(group.id, f"<b>{'я' * 4096}</b>")
    assert (await bot.send_message(group.id, "<br>", parse_mode=None)).text == "<br>"
    with refused("chat not found"):
        await bot.send_message(42, "Hi")


async def test_buttons(bot, group):
    good = [
        {"text": "a", "callback_data": "я" * 32, "style": "danger"},
        {"text": "b", "url": "https://t.me/x"},
        {"text": "c", "disabled": {}},
    ]
    sent = await bot.send_message(group.id, "Hi", reply_markup=markup(good))
    assert sent.reply_markup.model_dump(exclude_none=True) == {"inline_keyboard": [good]}
    assert group.find().button("c") == Button("c", disabled=True)
    for fields, reason in [
        ({"callback_data": "я" * 33}, "BUTTON_DATA_INVALID"),
        ({"callback_data": ""}, "Text buttons are unallowed"),
        ({"callback_data": "x", "disabled": {}}, "Exactly one"),
        ({"callback_data": "x", "style": "pink"}, "style"),
        ({"url": "javascript:alert(1)"}, "BUTTON_URL_INVALID"),
    ]:
        with refused(reason):
            await bot.send_message(group.id, "Hi", reply_markup=markup([{"text": "a", **fields}]))
    with refused("reply markup is too long"):
        await bot.send_message(group.id, "Hi", reply_markup=markup(*[[good[0]] * 8] * 25))
    await bot.send_message(group.id, "Hi", reply_markup=markup([good[2]] * 13, [{"text": "", "callback_data": "x"}]))
    assert [len(row) for row in group.find().keyboard] == [12]


async def test_edits_and_deletes(tg, bot, ann, group):
    buttons = markup([{"text": "a", "callback_data": "a"}])
    sent = await bot.send_message(group.id, "<b>Hi</b>", reply_markup=buttons, disable_notification=True)
    board, chatter = group.find(), tg.say(ann, group, "Hello")
    with refused("message is not modified"):
        await sent.edit_text("<strong>Hi</strong>", reply_markup=buttons)
    assert (await sent.edit_reply_markup()).reply_markup is None
    assert (board.html, board.silent, board.edits) == ("<b>Hi</b>", True, 1)
    with refused("message can't be edited"):
        await bot.edit_message_text("Mine", chat_id=group.id, message_id=chatter.id)
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, chatter.id)
    board.date -= 49 * 3600
    with refused("message can't be deleted"):
        await sent.delete()
    board.date += 2 * 3600
    await sent.delete()
    assert group.messages == [chatter]
    for call, what in [(sent.edit_text("x"), "edit"), (sent.delete(), "delete"), (sent.reply("x"), "be replied")]:
        with refused(f"message to {what} not found"):
            await call
    reply = ReplyParameters(message_id=sent.message_id, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "x", reply_parameters=reply)).reply_to_message is None


async def test_photos_and_documents(bot, group):
    picture = io.BytesIO()
    Image.new("RGB", (30, 20)).save(picture, "PNG")
    sent = await bot.send_photo(group.id, BufferedInputFile(picture.getvalue(), "a.png"), caption="<b>Top</b>")
    assert (sent.photo[0].width, sent.photo[0].height, sent.caption) == (30, 20, "Top")
    assert group.find("Top").photo.content == picture.getvalue()
    with refused("no text in the message to edit"):
        await sent.edit_text("x")
    game = BufferedInputFile(b"{}", "game.json")
    assert (await bot.send_document(group.id, game)).document.file_name == "game.json"
    assert group.find().document.content == b"{}"
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(group.id, game)
    with refused("caption is too long"):
        await bot.send_document(group.id, game, caption="x" * 1025)


async def test_a_tap_is_answered_once_and_in_time(tg, bot, news, ann, group):
    await bot.send_message(group.id, "Board")
    answered, late = tg.fire(ann, group.find(), data="a"), tg.fire(ann, group.find(), data="b")
    first, second = [update.callback_query for update in await news()]
    with refused("MESSAGE_TOO_LONG"):
        await first.answer("x" * 201)
    with refused("URL_INVALID"):
        await first.answer(url="https://t.me/another_bot?start=x")
    await first.answer("x" * 200, url=(url := f"https://t.me/{tg.bot.username}?start=hand"))
    assert (await answered).url == url
    with refused("query is too old"):
        await first.answer()
    tg.answer_seconds = 0
    with refused("query is too old"):
        await second.answer()
    assert not late.done()

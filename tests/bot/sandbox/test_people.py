import asyncio
import subprocess
import sys

import pytest
from aiogram import Dispatcher
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.filters import Command
from aiogram.types import InaccessibleMessage
from aiogram.utils.keyboard import InlineKeyboardBuilder

from bot.sandbox.server import Sandbox


def keyboard(*labels):
    builder = InlineKeyboardBuilder()
    for label in labels:
        builder.button(text=label, callback_data=f"do:{label}")
    return builder.as_markup()


async def test_an_aiogram_bot_polls_answers_and_edits(tg, bot, ann, boris, group):
    dispatcher = Dispatcher()

    @dispatcher.message(Command("play"))
    async def play(message):
        await message.answer("<b>Lobby</b>", reply_markup=keyboard("➕ Join"))

    @dispatcher.callback_query()
    async def join(query):
        await query.answer(query.from_user.language_code, show_alert=True)
        await query.message.edit_text(f"Seated: {query.from_user.mention_html()}")

    polling = asyncio.create_task(dispatcher.start_polling(bot, handle_signals=False))
    tg.command(ann, group, "/play")
    lobby = await tg.sees(group, "Lobby", button="Join")
    answer = await tg.tap(boris, lobby, "Join")
    await tg.until(lambda: lobby.edits, chat=group)
    await dispatcher.stop_polling()
    await polling
    assert (answer.text, answer.alert, answer.url) == ("ru", True, None)
    assert answer.latency > 0
    assert (lobby.text, lobby.mentions, lobby.buttons) == ("Seated: Борис", [boris.id], [])
    in_group = [(call.method, call.status) for call in tg.calls if call.chat_id == group.id]
    assert in_group == [("sendMessage", 200), ("editMessageText", 200)]


def test_the_sandbox_loads_neither_aiogram_nor_the_rest_of_the_bot():
    code = "import sys, bot.sandbox.server; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "aiogram" not in modules
    assert {name.split(".")[1] for name in modules if name.startswith("bot.")} == {"sandbox"}


async def test_a_timeout_shows_the_chat(tg, bot, ann, group):
    await bot.send_message(group.id, "Your turn", reply_markup=keyboard("15"))
    with pytest.raises(TimeoutError, match=r"(?s)button='1'.*Family.*Your turn.*\[15\]"):
        await tg.sees(group, button="1", timeout=0.01)
    with pytest.raises(TimeoutError, match=r"(?s)No answer to Ann's '15'.*Your turn"):
        await tg.tap(ann, group.find(), "15", timeout=0.01)


async def test_privacy_mode(tg, bot, news, ann, group):
    for text in ("hello", "/bare", "/x@another_bot", f"see /x@{tg.bot.username}", f"/x@{tg.bot.username.upper()}"):
        tg.say(ann, group, text)
    await bot.send_message(group.id, "Hello")
    tg.say(ann, group, "/now")
    tg.say(ann, group, "a reply", reply_to=group.find())
    tg.set_status(group, tg.bot, "administrator")
    tg.say(ann, group, "chatter")
    heard = [update.message.text for update in await news() if update.message]
    assert heard == [f"/x@{tg.bot.username.upper()}", "/now", "a reply", "chatter"]


async def test_a_dm_needs_start_and_ends_with_a_block(tg, bot, news, boris):
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_message(boris.id, "Hi")
    tg.follow(boris, f"https://t.me/{tg.bot.username}?start=seat_1")
    await bot.send_message(boris.id, "Hi")
    tg.block(boris)
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await bot.send_message(boris.id, "Hi")
    tg.unblock(boris)
    await bot.send_message(boris.id, "Hi")
    start, *changes = await news()
    assert (start.message.text, start.message.chat.type) == ("/start seat_1", "private")
    assert [update.my_chat_member.new_chat_member.status for update in changes] == ["kicked", "member"]


@pytest.mark.parametrize("query", ["start=" + "x" * 65, "start=a:b", "start=я", "startgroup=x"])
async def test_a_bad_deep_link_leads_nowhere(tg, boris, query):
    with pytest.raises(ValueError, match="link"):
        tg.follow(boris, f"https://t.me/{tg.bot.username}?{query}")


async def test_a_startgroup_link_adds_the_bot(tg, news, ann):
    group = tg.group("New", [ann], bot="left")
    tg.follow(ann, f"https://t.me/{tg.bot.username}?startgroup=go", group)
    added, joined, start = await news()
    assert added.my_chat_member.old_chat_member.status == "left"
    assert joined.message.new_chat_members[0].id == tg.bot.id
    assert start.message.text == f"/start@{tg.bot.username} go"


async def test_a_muted_kicked_and_returned_bot(tg, bot, news, group):
    tg.mute_bot(group)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send text messages"):
        await bot.send_message(group.id, "Hi")
    tg.kick_bot(group)
    with pytest.raises(TelegramForbiddenError, match="kicked from the supergroup chat"):
        await bot.send_message(group.id, "Hi")
    tg.add_bot(group)
    await bot.leave_chat(group.id)
    with pytest.raises(TelegramForbiddenError, match="not a member of the supergroup chat"):
        await bot.send_message(group.id, "Hi")
    statuses = [update.my_chat_member.new_chat_member.status for update in await news() if update.my_chat_member]
    assert statuses == ["restricted", "kicked", "member", "left"]


async def test_members_come_and_go(tg, bot, news, boris, group):
    await news(allowed_updates=["message", "chat_member"])
    tg.leave(boris, group)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "left"
    tg.set_status(group, tg.bot, "administrator")
    tg.join(boris, group)
    left, change, joined = await news()
    assert left.message.left_chat_member.id == joined.message.new_chat_members[0].id == boris.id
    assert change.chat_member.new_chat_member.status == "member"


async def test_an_anonymous_admin_writes_as_the_group_and_taps_as_a_person(tg, bot, news, ann, boris):
    group = tg.group("Club", [], admins=[ann], anonymous=[boris])
    await bot.send_message(group.id, "Settings", reply_markup=keyboard("Save"))
    tg.command(boris, group, "/stop")
    tg.fire(boris, group.find(), "Save")
    said, tapped = await news()
    assert (said.message.from_user.id, said.message.sender_chat.id) == (1087968824, group.id)
    assert tapped.callback_query.from_user.id == boris.id
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]
    tg.set_status(group, tg.bot, "administrator")
    admins = [(admin.status, admin.is_anonymous) for admin in await bot.get_chat_administrators(group.id)][:2]
    assert admins == [("creator", False), ("administrator", True)]


async def test_topics(tg, bot, news, ann):
    forum = tg.group("Forum", [ann], kind="forum")
    topic = tg.open_topic(forum, "Games")
    tg.command(ann, forum, "/play", topic=topic)
    tg.command(ann, forum, "/play")
    tg.close_topic(forum, topic)
    for thread, reason in [(topic, "TOPIC_CLOSED"), (1, "message thread not found")]:
        with pytest.raises(TelegramBadRequest, match=reason):
            await bot.send_message(forum.id, "Hi", message_thread_id=thread)
    tg.reopen_topic(forum, topic)
    sent = await bot.send_message(forum.id, "Hi", message_thread_id=topic)
    created, inside, general, closed, reopened = [update.message for update in await news()]
    assert {(m.message_thread_id, m.is_topic_message) for m in (created, inside, closed, sent)} == {(topic, True)}
    assert (general.message_thread_id, general.is_topic_message) == (None, None)
    assert inside.reply_to_message.forum_topic_created.name == "Games"
    assert (closed.content_type, reopened.content_type) == ("forum_topic_closed", "forum_topic_reopened")
    assert (await bot.get_chat(forum.id)).is_forum


async def test_a_reply_thread_is_no_topic(tg, bot, news, ann, group):
    sent = await bot.send_message(group.id, "Hi", message_thread_id=77)
    tg.say(ann, group, "/play", reply_to=group.find())
    (update,) = await news()
    assert sent.message_thread_id is None
    assert (update.message.message_thread_id, update.message.is_topic_message) == (sent.message_id, None)


async def test_migration(tg, bot, news, ann):
    old = tg.group("Family", [ann], kind="group")
    board = await bot.send_message(old.id, "Board")
    new = tg.migrate(old)
    for call in (board.answer("Hi"), board.delete()):
        with pytest.raises(TelegramMigrateToChat) as refusal:
            await call
        assert refusal.value.migrate_to_chat_id == new.id
    with pytest.raises(TelegramBadRequest, match="can't be edited"):
        await board.edit_text("New")
    member, to, came = await news()
    assert (member.my_chat_member.chat.id, member.my_chat_member.chat.type) == (new.id, "supergroup")
    assert (to.message.chat.id, to.message.migrate_to_chat_id) == (old.id, new.id)
    assert (came.message.chat.id, came.message.migrate_from_chat_id) == (new.id, old.id)


async def test_a_forged_tap_on_a_deleted_message(tg, bot, news, ann, group):
    await bot.send_message(group.id, "Board")
    tg.delete(board := group.find())
    tg.fire(ann, board, data="forged")
    (update,) = await news()
    assert isinstance(update.callback_query.message, InaccessibleMessage)
    assert update.callback_query.data == "forged"


async def test_history_is_bounded_and_a_new_run_repeats_no_id():
    runs = []
    for _ in range(2):
        tg = Sandbox(history=2)
        ann = tg.user("Ann")
        said = [tg.say(ann, tg.dm(ann), "Hi") for _ in range(5)]
        tg.fire(ann, said[-1], data="x")
        assert tg.dm(ann).messages == said[-2:]
        runs.append({*(message.id for message in said), *tg.updates.pending, *tg.open_taps})
        await asyncio.sleep(0.01)
    assert not runs[0] & runs[1]

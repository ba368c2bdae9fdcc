"""Delivery's lanes and budgets, with the marks made by hand."""

import asyncio
from itertools import pairwise

import pytest

from bot.actions.context import screen_notice
from bot.delivery.drawing import Drawing, Source
from bot.delivery.redraw import sources
from bot.screens.parts import Screen
from engine.store.effects import ScreenId
from tests.support.stale import stale_screens


@pytest.fixture
def shown(monkeypatch):
    """What each screen of the kind `test` should say."""
    wanted = {}

    def source(reader, name):
        screen = ScreenId(reader.chat_id, "test", name)
        return Drawing(lambda: Screen(wanted[screen]), plain=lambda: Screen("plain"))

    monkeypatch.setitem(sources(), "test", Source(source))
    return wanted


def change(sim, shown, chat, name, text, urgent=True):
    shown[screen := ScreenId(chat.id, "test", name)] = text
    sim.store.transact(lambda tx: tx.mark_stale(screen, urgent))


def notify(sim, chat, *texts):
    sim.store.transact(lambda tx: [tx.notify(screen_notice(chat.id, Screen(text))) for text in texts])


def writes(sim, *chats):
    ids = {chat.id for chat in chats}
    return [call for call in sim.tg.calls if call.chat_id in ids and call.method in ("sendMessage", "editMessageText")]


async def test_moves_go_before_notices_and_those_before_cosmetic_edits(sim, shown):
    group, _ = sim.party("Ann")
    notify(sim, group, "a", "b", "c")
    await asyncio.sleep(0.5)
    change(sim, shown, group, "1", "cosmetic", urgent=False)
    notify(sim, group, "notice")
    change(sim, shown, group, "2", "move")
    await asyncio.sleep(5)
    assert [call.params["text"] for call in writes(sim, group)][3:] == ["move", "notice", "cosmetic"]


async def test_changes_that_wait_for_the_budget_become_one_edit(sim, shown):
    group, _ = sim.party("Ann")
    for number in range(23):
        change(sim, shown, group, "board", str(number))
        await asyncio.sleep(0.1)
    await asyncio.sleep(5)
    assert [call.params["text"] for call in writes(sim, group)] == ["0", "1", "2", "22"]
    assert len(group.messages) == 1 and not stale_screens(sim.store)


async def test_a_flood_in_one_chat_keeps_to_its_budget_and_holds_up_no_other(sim):
    (busy, _), (quiet, _) = sim.party("Ann"), sim.party("Bob")
    notify(sim, busy, *map(str, range(60)))
    await asyncio.sleep(20)
    notify(sim, quiet, "hello")
    await sim.tg.sees(quiet, "hello", timeout=0.1)
    await asyncio.sleep(200)
    times = [call.time for call in writes(sim, busy)]
    assert [call.status for call in writes(sim, busy)] == [200] * 60
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) > 60
    assert max(later - earlier for earlier, later in pairwise(times)) < 9


async def test_all_chats_together_get_nearly_thirty_a_second_and_no_more(sim):
    groups = [sim.party("Ann")[0] for _ in range(150)]
    for group in groups:
        notify(sim, group, "hello")
    await asyncio.sleep(4.5)
    times = [call.time for call in writes(sim, *groups)]
    assert [call.status for call in writes(sim, *groups)] == [200] * 150
    assert min(later - earlier for earlier, later in zip(times, times[30:], strict=False)) > 1


async def test_a_cosmetic_edit_gives_way_for_eight_seconds_in_a_busy_chat(sim, shown):
    group, _ = sim.party("Ann")
    notify(sim, group, *map(str, range(12)))
    await asyncio.sleep(15)
    change(sim, shown, group, "board", "cosmetic", urgent=False)
    marked = sim.loop.time()
    await sim.tg.sees(group, "cosmetic")
    assert sim.loop.time() - marked == pytest.approx(8, abs=0.1)


async def test_a_429_pauses_its_chat_for_as_long_as_telegram_asks(sim):
    (group, _), (other, _) = sim.party("Ann"), sim.party("Bob")
    sim.tg.faults.retry_after = 17
    sim.tg.faults.once("429", on="sendMessage")
    notify(sim, group, "first", "second")
    await asyncio.sleep(1)
    notify(sim, other, "hello")
    await asyncio.sleep(20)
    refused, *accepted = writes(sim, group)
    assert [round(call.time - refused.time) for call in (*accepted, *writes(sim, other))] == [17, 17, 1]


async def test_a_mark_whose_news_is_lost_is_found_within_seconds(sim):
    group, _ = sim.party("Ann")
    sim.loses_marks = lambda: True
    notify(sim, group, "hello")
    await sim.tg.sees(group, "hello", timeout=6.5)


async def test_a_muted_chat_is_tried_once_a_minute_and_given_up_after_an_hour(sim, shown):
    group, _ = sim.party("Ann")
    sim.tg.mute_bot(group)
    change(sim, shown, group, "board", "move")
    await asyncio.sleep(3 * 3600)
    first, *_, before_last, last = (call.time for call in writes(sim, group))
    assert (round(last - before_last), round((last - first) / 3600, 1)) == (60, 1)
    assert not stale_screens(sim.store)


async def test_a_notice_that_waited_ten_minutes_is_dropped(sim):
    group, _ = sim.party("Ann")
    await sim.kill_bot()
    notify(sim, group, "old")
    await asyncio.sleep(400)
    notify(sim, group, "fresh")
    await asyncio.sleep(201)
    await sim.start_bot()
    await asyncio.sleep(1)
    assert [message.text for message in group.messages] == ["fresh"]
    assert not stale_screens(sim.store)

import pytest
from aiogram.exceptions import ClientDecodeError, TelegramNetworkError, TelegramRetryAfter, TelegramServerError

from bot.sandbox.faults import CALL_FAULTS, Faults


@pytest.mark.parametrize(
    ("fault", "error", "takes_effect"),
    [
        ("429", TelegramRetryAfter, False),
        ("5xx", TelegramServerError, False),
        ("not_json", ClientDecodeError, False),
        ("cut_json", ClientDecodeError, True),
        ("drop", TelegramNetworkError, True),
        ("hang", TelegramNetworkError, True),
    ],
)
async def test_a_spoiled_call(tg, bot, group, fault, error, takes_effect):
    tg.faults.hang_seconds = 0.05
    tg.faults.once(fault, on="sendMessage")
    await bot.get_me()
    with pytest.raises(error):
        await bot.send_message(group.id, "Hi")
    assert len(group.messages) == takes_effect
    assert tg.calls[-1].fault == fault
    await bot.send_message(group.id, "Hi")


@pytest.mark.parametrize(("fault", "order"), [("repeat", "aba"), ("reorder", "ba")])
async def test_repeated_and_reordered_updates(tg, news, ann, fault, order):
    tg.faults.once(fault)
    for text in "ab":
        tg.say(ann, tg.dm(ann), text)
    updates = await news()
    assert "".join(update.message.text for update in updates) == order
    assert len({update.update_id for update in updates}) == 2


async def test_a_held_update_comes_even_if_no_other_follows(tg, bot, ann):
    tg.faults.once("reorder")
    tg.say(ann, tg.dm(ann), "a")
    assert [update.message.text for update in await bot.get_updates(timeout=10)] == ["a"]


async def test_an_undecodable_update_loses_no_other(tg, bot, ann):
    tg.faults.once("undecodable")
    tg.say(ann, tg.dm(ann), "a")
    with pytest.raises(ClientDecodeError):
        await bot.get_updates()
    assert [update.message.text for update in await bot.get_updates(-1)] == ["a"]


async def test_after_a_restart_of_ids_the_old_offset_confirms_nothing(tg, bot, news, ann):
    tg.say(ann, tg.dm(ann), "a")
    (old,) = await news()
    tg.faults.once("id_restart")
    tg.say(ann, tg.dm(ann), "b")
    (new,) = await bot.get_updates(old.update_id + 1)
    assert new.update_id < old.update_id


def test_rates_follow_their_seed():
    def drawn(seed):
        faults = Faults()
        faults.at_rates({"5xx": 0.2, "repeat": 1}, seed)
        return [faults.draw(CALL_FAULTS, "getMe") for _ in range(500)]

    assert drawn(1) == drawn(1) != drawn(2)
    assert set(drawn(1)) == {None, "5xx"}
    assert 70 < drawn(1).count("5xx") < 130

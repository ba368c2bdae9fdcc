"""The path of an action serves a transport that has no Telegram update to give it."""

from functools import partial

import pytest

from bot.actions.context import Action, Flag, Request, Sender
from bot.actions.performer import Performer
from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.tables.moving import make_move
from engine.owners.bans import ban
from engine.tables.model import Table
from engine.tables.storing import add_table
from tests.support.playing import refusal
from tests.support.tables import dealt


@pytest.fixture
def bid(store):
    store.transact(lambda tx: add_table(tx, dealt("geier")))
    performer = Performer(AsyncStore(store), Tuning(), lambda: "bot")

    async def bid(operation, card, user_id=1):
        request = Request(operation, "tap", user_id, "", Sender(user_id, "Ann", "en"))
        move = partial(make_move, table_id="t", stamp=dealt("geier").prompt.key, words=f"bid {card}")
        return (await performer.perform(request, Action(move, Flag.MOVES, "t"))).text

    return bid


def sealed(store):
    return [seat.sealed_move for seat in store.begin().get(Table, "t").seats]


async def test_a_repeated_request_is_applied_once_and_answered_alike(store, bid):
    first = await bid("one", 3)
    await bid("two", 4)
    assert (await bid("one", 3), sealed(store)) == (first, ["bid 4", None])


async def test_a_banned_person_and_an_onlooker_make_no_move(store, bid):
    store.transact(lambda tx: ban(tx, 7))
    assert [await bid("one", 3, 7), await bid("two", 3, 8)] == [refusal("banned"), refusal("not-seated")]
    assert sealed(store) == [None, None]


async def test_a_flood_is_refused(store, bid, monkeypatch):
    monkeypatch.setattr(store.clock, "monotonic", lambda: 1000.0)
    answers = [await bid(str(number), number % 15 + 1) for number in range(200)]
    allowed = answers.index(refusal("too-fast"))
    assert set(answers[allowed:]) == {refusal("too-fast")}
    assert sealed(store) == [f"bid {(allowed - 1) % 15 + 1}", None]

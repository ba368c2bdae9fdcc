"""Whatever callback data, deep link or command an outsider sends, nothing fails and nobody's table changes."""

import logging
from typing import get_args

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from bot.buttons import ButtonData
from engine.people.model import Chat, User
from engine.store import keys
from engine.tables import endings, lobby
from engine.tables.model import Table
from engine.tables.storing import add_table
from tests.support import updates
from tests.support.playing import refusal
from tests.support.tables import GROUP, dealt, opened

OUTSIDER, ELSEWHERE = 99, -200
TABLES = ("jungo", "geier", "lobby", "ended")

words = st.one_of(
    st.sampled_from([*TABLES, "bid-3", "bid-99", "play-0-1-1", "draw", "take", "place-0", "box", "hard", "ru"]),
    st.integers(-2, 4).map(str),
    st.sampled_from([str(GROUP), "9" * 16, "٣", "²", ""]),
    st.text(max_size=6),
)


# Every verb, with each number of arguments that it takes.
SHAPES = sorted(
    (verb, len(data.model_fields) - 1)
    for data in ButtonData.__subclasses__()
    for verb in get_args(data.model_fields["verb"].annotation)
)
LINK_VERBS = {"learn", "rules", "watch", "enter", "event", "withdraw", "hand", "review", "export", "games"}


def routed(shapes, separator):
    """Mostly a real verb with the right number of arguments, so that the handlers themselves are reached."""
    by_shape = {(verb, count): st.tuples(st.just(verb), *[words] * count) for verb, count in shapes}
    fitting = st.sampled_from(shapes).flatmap(by_shape.get)
    return st.one_of(fitting, fitting, fitting, st.lists(words, max_size=4)).map(separator.join)


forgeries = st.one_of(
    st.tuples(st.just("tap"), routed(SHAPES, ":")),
    st.tuples(
        st.just("command"), routed([each for each in SHAPES if each[0] in LINK_VERBS], "_").map("start {}".format)
    ),
    st.tuples(st.just("command"), st.tuples(st.sampled_from(updates.COMMANDS), words).map(" ".join)),
)


@pytest.fixture(autouse=True)
def tables(store):
    def others_play(tx):
        tx.put(Chat(id=GROUP))
        for user_id in (1, 2):
            tx.put(User(id=user_id, name=f"P{user_id}"))
        waiting, ended = opened("jungo", id="lobby"), dealt("geier", id="ended")
        lobby.join(waiting, 1, "P1", 0)
        endings.finish(ended, "stopped", 0)
        for table in (dealt("jungo", id="jungo"), dealt("geier", id="geier"), waiting, ended):
            add_table(tx, table)

    store.transact(others_play)


def send(store, user_id, chat_id, kind, text):
    sender = updates.person(user_id, "Eve")
    update = updates.tap(sender, chat_id, text) if kind == "tap" else updates.said(sender, chat_id, f"/{text}")
    return updates.handle(store, update, from_admin=True)


def assert_nothing_failed(caplog):
    assert not [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR]


@settings(max_examples=700, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(update=forgeries, chat_id=st.sampled_from([OUTSIDER, ELSEWHERE]))
def test_an_admin_of_another_chat_can_touch_nothing_here(store, caplog, update, chat_id):
    theirs = [keys.document(kind, name) for kind in ("table", "game") for name in TABLES]
    theirs += [keys.document("chat", GROUP), keys.document("user", 1), keys.document("user", 2)]
    before = store.redis.mget(theirs)
    send(store, OUTSIDER, chat_id, *update)
    assert store.redis.mget(theirs) == before
    assert_nothing_failed(caplog)


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(data=routed(SHAPES, ":"), chat_id=st.sampled_from([1, GROUP]))
@example(data="move:geier:0:bid-3", chat_id=GROUP)
@example(data="quick:jungo:0:draw", chat_id=GROUP)
@example(data="quick:jungo:1:draw", chat_id=GROUP)
@example(data="move:jungo:2:draw", chat_id=1)
def test_a_player_cannot_move_for_another(store, caplog, data, chat_id):
    """Random data seldom makes a legal move, so the examples do. The last two come on the rival's turn."""
    if not data.startswith(("leave", "stop", "forget")):
        send(store, 1, chat_id, "tap", data)
    for table in store.begin().get_all(Table, ["jungo", "geier"]):
        assert table.seats[1].sealed_move is None and all(number == 0 for number, _ in table.moves)
    assert_nothing_failed(caplog)


@pytest.mark.parametrize("chat", ["group", "private"])
def test_a_move_is_made_for_the_seat_of_whoever_tapped(store, chat):
    def tap(user_id, data):
        return send(store, user_id, GROUP if chat == "group" else user_id, "tap", data).text

    assert tap(2, "quick:jungo:0:draw") == tap(2, "move:jungo:0:draw") == refusal("not-your-turn")
    tap(1, "move:jungo:0:draw")
    tap(2, "move:geier:0:bid-3")
    assert store.begin().get(Table, "jungo").moves == [(0, "draw")]
    assert [seat.sealed_move for seat in store.begin().get(Table, "geier").seats] == [None, "bid 3"]


def test_a_repeated_update_is_applied_once_and_answered_alike(store):
    tap = updates.tap(updates.person(1), GROUP, "add:lobby")
    assert updates.handle(store, tap) == updates.handle(store, tap)
    assert len(store.begin().get(Table, "lobby").seats) == 2

"""Whatever callback data, deep link or command an outsider sends, nothing fails and nobody's table changes."""

import logging
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.config import Tuning
from bot.handlers.dispatch import Dispatcher
from bot.handlers.incoming import Incoming, Sender
from bot.handlers.routes import COMMANDS, on_button, on_link
from engine.people import Chat, User
from engine.store import keys
from engine.store.tables import add_table
from engine.tables import lobby, play
from engine.tables.model import Table
from tests.support.tables import GROUP, dealt

OUTSIDER, ELSEWHERE = 99, -200
OPERATIONS = count()
TABLES = ("jungo", "geier", "lobby", "ended")

words = st.one_of(
    st.sampled_from([*TABLES, "bid-3", "bid-99", "play-0-1-1", "draw", "take", "place-0", "box", "hard", "ru"]),
    st.integers(-2, 4).map(str),
    st.sampled_from([str(GROUP), "9" * 16, "٣", "²", ""]),
    st.text(max_size=6),
)


def routed(routes, separator):
    """Mostly a real verb with the right number of arguments, so that the handlers themselves are reached."""
    fitting = st.sampled_from(sorted(routes.handlers)).flatmap(
        lambda verb: st.tuples(st.just(verb), *[words] * len(routes.handlers[verb][1]))
    )
    return st.one_of(fitting, fitting, fitting, st.lists(words, max_size=4)).map(separator.join)


updates = st.one_of(
    st.tuples(st.just("tap"), routed(on_button, ":")),
    st.tuples(st.just("command"), routed(on_link, "_").map("start {}".format)),
    st.tuples(st.just("command"), st.tuples(st.sampled_from(sorted(COMMANDS)), words).map(" ".join)),
)


@pytest.fixture
def dispatcher(store):
    def others_play(tx):
        tx.put(Chat(id=GROUP))
        for user_id in (1, 2):
            tx.put(User(id=user_id, name=f"P{user_id}"))
        waiting, ended = Table(id="lobby", game="jungo", chat_id=GROUP, changed_at=0), dealt("geier", id="ended")
        lobby.join(waiting, 1, "P1", False, 0)
        play.finish(ended, "stopped", 0)
        for table in (dealt("jungo", id="jungo"), dealt("geier", id="geier"), waiting, ended):
            add_table(tx, table)

    store.transact(others_play)
    return Dispatcher(store, Tuning(), "bot")


def send(dispatcher, user_id, chat_id, kind, text):
    sender = Sender(id=user_id, name="Eve", language="en")
    operation = str(next(OPERATIONS))
    return dispatcher.handle(
        Incoming(
            operation=operation, kind=kind, chat_id=chat_id, message_id=1, sender=sender, text=text, from_admin=True
        )
    )


def assert_nothing_failed(caplog):
    assert not [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR]


@settings(max_examples=700, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(update=updates, chat_id=st.sampled_from([OUTSIDER, ELSEWHERE]))
def test_an_admin_of_another_chat_can_touch_nothing_here(dispatcher, store, caplog, update, chat_id):
    theirs = [keys.document(kind, name) for kind in ("table", "game") for name in TABLES]
    theirs += [keys.document("chat", GROUP), keys.document("user", 1), keys.document("user", 2)]
    before = store.redis.mget(theirs)
    send(dispatcher, OUTSIDER, chat_id, *update)
    assert store.redis.mget(theirs) == before
    assert_nothing_failed(caplog)


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(data=routed(on_button, ":"), chat_id=st.sampled_from([1, GROUP]))
def test_a_player_cannot_move_for_another(dispatcher, store, caplog, data, chat_id):
    if not data.startswith(("leave", "stop", "forget")):
        send(dispatcher, 1, chat_id, "tap", data)
    for table in store.begin().get_all(Table, ["jungo", "geier"]):
        assert table.seats[1].held is None and all(number == 0 for number, _ in table.moves)
    assert_nothing_failed(caplog)


def test_a_repeated_update_is_applied_once_and_answered_alike(dispatcher, store):
    tap = Incoming(operation="again", kind="tap", chat_id=GROUP, sender=Sender(id=1, name="P1", language="en"))
    tap.text = "add:lobby"
    assert dispatcher.handle(tap) == dispatcher.handle(tap)
    assert len(store.begin().get(Table, "lobby").seats) == 2

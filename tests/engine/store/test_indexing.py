"""The index of mentions: kept by every commit, built once for older data, and all that forgetting looks at."""

from pathlib import Path

import pytest

from engine.history import History
from engine.people import Chat, User
from engine.store import indexing, keys
from engine.store.contents import holds_data
from engine.store.effects import Notice
from engine.store.forgetting import table_to_show
from engine.store.history import past_games_of
from engine.store.indexing import INDEXING, index_some, is_indexed, plan_indexing
from engine.store.service import ServiceStore
from engine.store.tables import leave_table
from engine.tables.model import PastTable, Table
from tests.chaos.check_keys import check_index, documents
from tests.support.backups import expires_in, put_back, read_backup, through_a_file
from tests.support.clocks import Dial
from tests.support.finished import due, ended, keep, traces, work_off
from tests.support.forgetting import NAME, ZED, ask
from tests.support.tables import GROUP, dealt, give_seat
from workers.jobs import perform
from workers.sweep import Sweep

RELEASED = Path(__file__).parents[2] / "fixtures/format-1-in-play/backup.json"


def restore_released(store):
    """The fixture's games have no expiry, so that it lasts. Real ones have."""
    put_back(read_backup(RELEASED), store, overwrite=True)
    for key in store.redis.keys("ig:game:*"):
        store.redis.zadd(keys.EXPIRING, {key: (store.now() + 3600) * 1000})


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(indexing, "KEYS_AT_ONCE", 3)
    monkeypatch.setattr(indexing, "_COMMITS_IN_A_JOB", 1)


def test_forgetting_takes_as_many_commands_in_a_large_store_as_in_a_small_one(store):
    def commands_to_forget():
        keep(store, give_seat(ended([1, 2], id="past"), 0, ZED, NAME))
        keep(store, give_seat(dealt("geier", id="open"), 0, ZED, NAME))
        store.redis.config_resetstat()
        ask(store)
        perform(store, *due(store, "forget"))
        counts = {name: stats["calls"] for name, stats in store.redis.info("commandstats").items()}
        assert traces(store, NAME) == []
        return counts

    plan_indexing(store)
    commands_to_forget()  # loads the scripts
    small = commands_to_forget()

    def crowd(tx):
        past, playing = PastTable(**dict(ended([1, 2]))), dealt("geier")
        for number in range(300):
            tx.put(past.model_copy(update={"id": f"past{number}"}), 600)
            tx.put(playing.model_copy(update={"id": f"open{number}"}))
            tx.command("SADD", keys.TABLES, f"open{number}")
            tx.notify(Notice(id=str(number), chat_id=100 + number, subject="screen"))

    store.transact(crowd)
    assert commands_to_forget() == small
    assert not {"cmdstat_scan", "cmdstat_smembers", "cmdstat_hkeys"} & small.keys()


def test_the_index_follows_its_documents_and_expires_with_the_last(store):
    store = ServiceStore(store.redis, clock := Dial())
    store.leads = store.is_proven = True
    index, notice = keys.mentions(ZED), Notice(id="n", chat_id=ZED, subject="screen")
    store.transact(lambda tx: tx.put(notice, 600))
    assert expires_in(store, index) == expires_in(store, "ig:notice:n") == 600
    store.transact(lambda tx: tx.put(Chat(id=GROUP, followers={ZED: 0})))
    assert (store.begin().mentions_of(ZED), expires_in(store, index)) == (["ig:notice:n", f"ig:chat:{GROUP}"], None)
    store.transact(lambda tx: tx.delete(Chat, GROUP))
    assert (store.begin().mentions_of(ZED), expires_in(store, index)) == (["ig:notice:n"], 600)
    store.transact(lambda tx: tx.put(tx.get(Notice, "n"), 5))
    clock.elapsed += 5
    store.begin()
    assert not holds_data(store.redis) and not store.redis.exists(keys.EXPIRING)


def test_a_change_that_mentions_nobody_new_costs_the_index_nothing(store):
    keep(store, dealt("geier"))
    tx = store.begin()
    tx.put(tx.get(Table, "t"))
    assert [command[0] for command in tx.commands()] == ["SET"]


def test_a_new_store_needs_no_indexing_and_still_takes_a_backup(store):
    Sweep(store).run_once()
    assert is_indexed(store.begin()) and not store.is_due(INDEXING) and not holds_data(store.redis)


def test_released_data_is_indexed_once_however_often_that_is_interrupted(store, small_steps):
    plan_indexing(store)
    restore_released(store)
    assert not is_indexed(store.begin())
    Sweep(store).run_once()
    perform(store, INDEXING)
    put_back(through_a_file(store), store, overwrite=True)
    perform(store, INDEXING)
    store.redis.delete(keys.INDEXED)  # so that everything is listed a second time
    assert work_off(store, "index") > 5

    assert is_indexed(store.begin()) and list(check_index(store)) == []
    games = [each for each in documents(store, PastTable) if each.position]
    histories = documents(store, History)
    assert {each.id for each in histories} == {seat.user_id for game in games for seat in game.seats} - {None}
    for history in histories:
        own = [game for game in games if game.seat_number(history.id) is not None]
        own.sort(key=lambda game: (round(game.ended_at * 1000), game.id), reverse=True)
        assert past_games_of(store.begin(), history.id) == [game.id for game in own]
        for rival_id, rival in history.rivals.items():
            assert rival.games == sum(game.seat_number(rival_id) is not None for game in own if game.places)
    assert any(each.rivals for each in histories)
    assert all(0 < expires_in(store, keys.document(PastTable.kind, game.id)) <= 3600 for game in games)


@pytest.mark.parametrize("steps_before", [0, 4])
def test_nobody_is_missed_while_released_data_is_being_indexed(store, small_steps, steps_before):
    restore_released(store)
    store.redis.delete(keys.INBOX)  # the bot empties it within seconds
    for _ in range(steps_before):
        index_some(store)
    people = [user.id for user in documents(store, User)]
    for user_id in people:
        ask(store, user_id)
    assert not is_indexed(store.begin())
    tx = store.begin()
    shown = [table_to_show(tx, each.id) for each in documents(store, Table) + documents(store, PastTable)]
    assert {seat.user_id for table in shown if table for seat in table.seats + table.last_seats} == {None}

    work_off(store, "forget")
    lapsing = ("ig:stale", "ig:done:")  # messages to delete, and receipts
    assert len(people) > 5 and [key for key in traces(store, *people) if not key.startswith(lapsing)] == []


def test_a_table_that_they_left_before_the_index_loses_their_name_at_once(store):
    keep(store, give_seat(dealt("geier"), 0, ZED, NAME))
    store.transact(lambda tx: leave_table(tx, tx.get(Table, "t"), ZED))
    store.redis.delete(keys.mentions(ZED))
    ask(store)
    assert traces(store, NAME) == []


def test_a_document_that_cannot_be_read_does_not_stop_the_indexing(store, caplog):
    store.redis.set("ig:table:damaged", "{}")
    index_some(store)
    assert is_indexed(store.begin()) and "cannot be read" in caplog.text

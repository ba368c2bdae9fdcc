"""The index of mentions: kept by every commit, and all that forgetting looks at."""

from engine.people.model import Chat
from engine.store import keys
from engine.store.contents import holds_data
from engine.store.effects import Notice
from engine.store.service import ServiceStore
from engine.tables.model import PastTable, Table
from engine.tables.storing import OPEN_TABLES, leave_table
from tests.support.backups import expires_in
from tests.support.clocks import Dial
from tests.support.finished import due, ended, keep, traces
from tests.support.forgetting import NAME, ZED, ask
from tests.support.tables import GROUP, dealt, give_seat
from workers.jobs import perform
from workers.sweep import Sweep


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

    commands_to_forget()  # loads the scripts
    small = commands_to_forget()

    def crowd(tx):
        past, playing = PastTable(**dict(ended([1, 2]))), dealt("geier")
        for number in range(300):
            tx.put(past.model_copy(update={"id": f"past{number}"}), 600)
            tx.put(playing.model_copy(update={"id": f"open{number}"}))
            tx.command("SADD", OPEN_TABLES, f"open{number}")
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
    assert (store.redis.zrange(index, 0, -1), expires_in(store, index)) == (
        [b"ig:notice:n", b"ig:chat:%d" % GROUP],
        None,
    )
    store.transact(lambda tx: tx.delete(Chat, GROUP))
    assert (store.redis.zrange(index, 0, -1), expires_in(store, index)) == ([b"ig:notice:n"], 600)
    store.transact(lambda tx: tx.put(tx.get(Notice, "n"), 5))
    clock.elapsed += 5
    store.begin()
    assert not holds_data(store.redis) and not store.redis.exists(keys.EXPIRING)


def test_a_change_that_mentions_nobody_new_costs_the_index_nothing(store):
    keep(store, dealt("geier"))
    tx = store.begin()
    tx.put(tx.get(Table, "t"))
    assert [command[0] for command in tx.commands()] == ["SET", "PUBLISH"]


def test_a_sweep_leaves_a_new_store_empty(store):
    Sweep(store).run_once()
    assert not holds_data(store.redis)


def test_a_table_that_they_have_left_loses_their_name_at_once(store):
    keep(store, give_seat(dealt("geier"), 0, ZED, NAME))
    store.transact(lambda tx: leave_table(tx, tx.get(Table, "t"), ZED))
    ask(store)
    assert traces(store, NAME) == []


def test_a_commit_fails_if_another_document_has_come_to_mention_the_person(store):
    tx = store.begin()
    assert tx.mentioning(Chat, ZED) == []
    tx.put(Notice(id="farewell", chat_id=GROUP, subject="screen"))
    store.transact(lambda other: other.put(Chat(id=GROUP, followers={ZED: 0})))
    assert store.commit([(tx.fingerprints(), tx.commands())]) == [False]

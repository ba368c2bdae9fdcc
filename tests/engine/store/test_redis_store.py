import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import ResponseError

from engine.people.model import User
from engine.store import keys
from engine.store.effects import LIVE, ScreenId, Work
from engine.store.format import NewerFormat, check_format
from engine.store.priority import URGENT_WEIGHT
from engine.store.redis_store import CONFLICT, Attempt
from tests.support.backups import expires_in
from tests.support.stale import stale_screens

SCREEN = ScreenId(-1, "board", "t")
WORK = Work(LIVE, "table", "t")


def add_table(tx):
    user = tx.get(User, 1) or User(id=1, name="Ann")
    user.tables.append(str(len(user.tables)))
    tx.put(user)
    tx.set_due(WORK, 5)
    tx.mark_stale(SCREEN, urgent=False)


def test_racing_commits_each_apply_exactly_once(store):
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: store.transact(add_table), range(100)))
    assert store.begin().get(User, 1).tables == [str(number) for number in range(100)]
    assert 100 <= stale_screens(store)[SCREEN] < URGENT_WEIGHT


def test_of_two_attempts_in_a_batch_that_change_the_same_document_only_the_first_commits(store):
    same, other = Attempt(add_table, [keys.document("user", 1)]), Attempt(lambda tx: tx.put(User(id=2, name="Bob")), ())
    assert store.attempt([same, same, other]) == [None, CONFLICT, None]
    assert [user.tables for user in store.begin().get_all(User, [1, 2])] == [["0"], []]


def test_an_attempt_that_raises_writes_nothing_and_spares_its_batch(store):
    error = ValueError()

    def fail(tx):
        tx.put(User(id=2, name="Bob"))
        raise error

    assert store.attempt([Attempt(fail, ()), Attempt(add_table, ())]) == [error, None]
    assert [user.id for user in store.begin().get_all(User, [1, 2])] == [1]


def test_an_attempt_that_only_reads_meets_no_conflict_and_sees_nothing_uncommitted(store):
    store.transact(add_table)
    likely = [keys.document("user", 1)]
    assert store.attempt([Attempt(add_table, likely), Attempt(lambda tx: tx.get(User, 1).tables, likely)]) == [
        None,
        ["0"],
    ]


def test_a_full_redis_takes_nothing_of_a_commit(store):
    store.redis.config_set("maxmemory", 1)
    with pytest.raises(ResponseError):
        store.transact(add_table)
    assert store.redis.keys() == []


def test_a_screen_that_went_stale_again_during_delivery_stays_stale(store):
    store.transact(add_table)
    seen = store.begin().marks(SCREEN)
    store.transact(add_table)
    store.transact(lambda tx: tx.mark_current(SCREEN, seen))
    assert SCREEN in stale_screens(store)
    store.transact(lambda tx: tx.mark_current(SCREEN, store.begin().marks(SCREEN)))
    assert stale_screens(store) == {}


def test_clearing_a_mark_again_after_a_lost_reply_leaves_a_newer_one(store):
    random.seed(1)
    store.transact(add_table)
    seen = store.begin().marks(SCREEN)
    store.transact(lambda tx: tx.mark_current(SCREEN, seen))
    store.transact(add_table)
    store.transact(lambda tx: tx.mark_current(SCREEN, seen))
    assert SCREEN in stale_screens(store)


def test_failures_are_counted_only_while_the_work_is_due(store):
    store.transact(add_table)
    store.count_failure(WORK)
    assert store.failures(WORK) == 1
    store.transact(lambda tx: tx.clear_due(WORK))
    store.count_failure(WORK)
    assert not store.redis.exists(keys.FAILURES)


def test_claimed_work_falls_due_again_if_nothing_comes_of_it(store):
    store.transact(add_table)
    assert [store.claim_due(LIVE, now, now + 5, 10) for now in (4, 5, 9, 10)] == [[], [WORK], [], [WORK]]


def test_a_document_keeps_its_expiry_when_it_is_saved_again(store):
    store.transact(lambda tx: tx.put(User(id=1, name="Ann"), ttl=100))
    store.transact(add_table)
    assert 0 < expires_in(store, keys.document("user", 1)) <= 100.001


def test_the_lease_has_one_holder(store):
    assert [store.hold_lease(name, 60) for name in "aba"] == [True, False, True]
    store.release_lease("b")
    assert not store.hold_lease("b", 60)
    store.release_lease("a")
    assert store.hold_lease("b", 60)


def test_newer_data_is_refused_untouched(store):
    store.redis.set(keys.FORMAT, keys.FORMAT_VERSION + 1)
    with pytest.raises(NewerFormat, match="upgrade"):
        check_format(store.redis)
    assert store.redis.keys() == [keys.FORMAT.encode()]
    assert int(store.redis.get(keys.FORMAT)) == keys.FORMAT_VERSION + 1

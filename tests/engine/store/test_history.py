import time

from engine.accounts.forgetting import forget
from engine.accounts.history import MOST_GAMES, MOST_RIVALS, History
from engine.accounts.storing import past_games_of, rivals_of
from engine.store.effects import Notice
from engine.tables import endings, lobby
from engine.tables.storing import find_table, save_table
from tests.support.finished import ended, keep, traces, work_off
from tests.support.forgetting import NAME, ZED
from tests.support.tables import GROUP, dealt, give_seat, opened


def records(store, user_id):
    return {each.name: (each.won, each.lost, each.tied) for each in rivals_of(store.begin(), user_id).values()}


def test_each_result_counts_once_against_each_person(store):
    keep(store, ended([2, 1, 2, 4], people=3, id="first"))
    keep(store, ended([1, 2], id="second"))
    stopped, unused = dealt("geier", id="stopped"), opened("geier", id="lobby")
    lobby.join(unused, 1, "P1", 0)
    for table in (stopped, unused):
        endings.finish(table, "stopped", time.time())
        keep(store, table)
    store.transact(lambda tx: save_table(tx, find_table(tx, "first")))
    assert past_games_of(store.begin(), 1) == ["stopped", "second", "first"]
    assert records(store, 1) == {"P2": (1, 1, 0), "P3": (0, 0, 1)}
    assert records(store, 2) == {"P1": (1, 1, 0), "P3": (1, 0, 0)}


def test_a_history_is_bounded_and_strangers_do_not_push_out_a_friend():
    history = History(id=1)
    for moment in range(2):
        history.add_result(2, "Friend", moment, 1, 2)
    for moment in range(10, 410):
        history.add_game(str(moment), moment)
        history.add_result(moment, "Stranger", moment, 1, 2)
    assert (len(history.games), history.games[0][1], len(history.rivals)) == (MOST_GAMES, "409", MOST_RIVALS)
    assert {2, 409} <= history.rivals.keys() and 10 not in history.rivals


def test_a_forgotten_rival_goes_from_the_record_at_once_even_after_their_games_are_gone(store):
    keep(store, give_seat(ended([1, 2, 3], people=3), 0, ZED, NAME))
    store.redis.delete("ig:game:t")
    store.transact(lambda tx: forget(tx, ZED, Notice(id="farewell", chat_id=GROUP, subject="screen")))
    assert records(store, 2) == {"P3": (1, 0, 0)}
    work_off(store, "forget")
    assert (records(store, 2), traces(store, ZED, NAME)) == ({"P3": (1, 0, 0)}, [])


def test_a_rival_who_comes_back_before_the_erasing_ends_starts_a_new_record(store):
    keep(store, give_seat(ended([1, 2], id="old"), 0, ZED, NAME))
    store.transact(lambda tx: forget(tx, ZED, Notice(id="farewell", chat_id=GROUP, subject="screen")))
    new = give_seat(dealt("geier", id="new"), 0, ZED, NAME)
    new.started_at = time.time() + 1
    endings.finish(new, "played", new.started_at, [2, 1])
    keep(store, new)
    work_off(store, "forget")
    assert (records(store, 2), past_games_of(store.begin(), ZED)) == ({NAME: (1, 0, 0)}, ["new"])

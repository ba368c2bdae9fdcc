import time
from itertools import count

import pytest

from engine.clock import day_of
from engine.competitions.live.model import Round
from engine.daily.model import DailyDeal
from engine.games import Refusal
from engine.ratings.progress import MOST_REVIEWED, LevelRecord, Progress, level_faced
from engine.ratings.storing import enter_review
from engine.tables import PastTable, Seat, endings, presence, stopping
from engine.tables.coaching import ask_for_review
from tests.support.backups import put_back, through_a_file
from tests.support.finished import ended, keep
from tests.support.forgetting import ZED, ask, with_zed
from tests.support.progress import finished, review_with, solo
from tests.support.tables import dealt

IDS = count()


def enter(store, table):
    table.id = f"t{next(IDS)}"
    return store.begin().get(PastTable, keep(store, table).id)


def review(store, table, accuracy):
    store.transact(lambda tx: enter_review(tx, table, review_with(table, accuracy)))


def progress(store, game="geier"):
    return store.begin().get(Progress, 1).games[game]


def left(table):
    presence.leave(table, 1, 1)
    return table


def drawn(table):
    endings.finish(table, "played", 1, [1] * len(table.seats))
    return table


def test_each_game_and_level_has_its_own_record(store):
    for table in (
        *(finished(solo()), finished(solo(hinted=True)), finished(solo(hinted=True), 2), drawn(solo()), left(solo())),
        *(finished(solo("hard", 2), 2), finished(solo(game="jungo"))),
    ):
        enter(store, table)
    assert progress(store).levels == {
        "easy": LevelRecord(played=4, won=2, won_with_hints=1, unfinished=1),
        "hard": LevelRecord(played=1),
    }
    assert progress(store, "jungo").levels == {"easy": LevelRecord(played=1, won=1, run=1)}


def test_a_game_counts_only_alone_against_one_level_at_a_table_of_ones_own():
    mixed = solo()
    mixed.seats[1].level = "hard"
    dealt_by_features = [solo(origin=DailyDeal(day=0)), solo(origin=Round(id="event", number=1))]
    for table in (*map(finished, (mixed, *dealt_by_features)), ended([1, 2, 3]), ended([1, 2])):
        assert level_faced(table, 0) is None


@pytest.mark.parametrize(
    ("end", "level"),
    [
        (left, "easy"),
        (lambda table: endings.abandon(table, 1), "easy"),
        (lambda table: stopping.stop(table, Seat(name="P1", user_id=1), 1), "easy"),
        (lambda table: stopping.stop(table, Seat(name="An admin", user_id=9), 1), None),
        (lambda table: endings.finish(table, "failed", 1), None),
    ],
)
def test_an_unfinished_game_counts_if_its_player_gave_it_up_after_a_move(end, level):
    begun, untouched = solo(), dealt("geier", 1, 2)
    end(begun), end(untouched)
    assert (level_faced(begun, 0), level_faced(untouched, 0)) == (level, None)


def test_the_next_level_is_offered_ever_more_rarely_and_never_above_hard(store):
    def offers(level, places):
        tables = [enter(store, finished(solo(level, 2), place)) for place in places]
        return {
            number: tuple(dict(each.level_offer).values()) for number, each in enumerate(tables, 1) if each.level_offer
        }

    assert offers("easy", [1] * 13) == {3: ("medium", 3), 6: ("medium", 6), 12: ("medium", 12)}
    assert offers("medium", [1, 1, 2, 1, 1, 1, 2, 1, 1, 1]) == {6: ("hard", 3)}
    assert offers("hard", [1] * 4) == {}


def test_leaving_a_draw_or_a_hint_ends_a_run(store):
    for breaker in (left(solo()), drawn(solo()), finished(solo(hinted=True))):
        tables = [enter(store, each) for each in (finished(solo()), finished(solo()), breaker)]
        assert [each.level_offer for each in tables] == [None] * 3


def test_reviews_stand_once_each_in_the_order_played_and_only_the_latest_are_kept(store):
    tables = [enter(store, finished(solo(), now=number)) for number in range(MOST_REVIEWED + 3)]
    for table in (*tables[1::2], *reversed(tables), tables[0]):
        review(store, table, 50 + int(table.ended_at))
    review(store, enter(store, finished(solo(seats=2))), 99)
    assert [each.accuracy for each in progress(store).larger_tables] == list(range(53, 53 + MOST_REVIEWED))
    assert [each.accuracy for each in progress(store).duels] == [99]


def test_a_game_with_hints_has_no_accuracy(store):
    for accuracy, hinted in enumerate([True, False]):
        review(store, finished(solo(id=f"d{accuracy}", hinted=hinted)), accuracy)
    assert [each.accuracy for each in progress(store).larger_tables] == [1]


def test_a_daily_deal_is_not_reviewed_while_others_can_play_it(store):
    table = finished(solo(origin=DailyDeal(day=day_of(time.time()) + 1)))
    with pytest.raises(Refusal, match="daily-secret"):
        store.transact(lambda tx: ask_for_review(tx, table, 0))


def test_progress_is_in_a_backup_and_goes_with_its_person_even_if_a_review_ends_later(store):
    table = enter(store, finished(with_zed(solo())))
    review(store, table, 70)
    before, backup = store.begin().get(Progress, ZED), through_a_file(store)
    store.redis.flushall()
    put_back(backup, store)
    assert store.begin().get(Progress, ZED) == before and before.games["geier"].larger_tables
    keep(store, with_zed(solo()))
    ask(store)
    review(store, table, 70)
    assert store.begin().get(Progress, ZED) is None

from itertools import permutations, product

import pytest
from openskill.models import BradleyTerryFull

from engine.games.protocol import places_by
from engine.ratings.groups import MOST_RANKED, GroupRanking
from engine.ratings.model import MOST_HISTORY, MOST_RECENT, Stats, record_game
from engine.tables.audience.views import view_of
from tests.support.finished import ended, judge_again


def entered(table):
    people = {number: Stats(id=seat.user_id) for number, seat in enumerate(table.seats) if seat.user_id}
    record_game(table, people)
    return list(people.values())


def ratings(table):
    return [stats.records[table.game].rating for stats in entered(table)]


def test_a_first_duel_moves_both_ratings_alike():
    assert ratings(ended([1, 2])) == [1053, 947]
    assert ratings(ended([1, 1])) == [1000, 1000]


def test_only_the_people_are_rated_by_their_order_among_themselves():
    model = BradleyTerryFull()
    expected = model.rate([[model.rating()] for _ in range(3)], ranks=[3, 1, 2])
    records = [stats.records["geier"] for stats in entered(ended([5, 2, 4, 1, 3], people=3))]
    assert [(each.mu, each.sigma) for each in records] == [pytest.approx((r.mu, r.sigma)) for (r,) in expected]
    assert [each.won for each in records] == [0, 0, 0]


def test_a_game_against_computers_counts_in_the_record_alone():
    (stats,) = entered(ended([1, 2, 3], people=1, game="jungo"))
    record = stats.records["jungo"]
    assert (record.played, record.won, record.rated, record.history) == (1, 1, 0, [1000])
    assert stats.recent[0].change is None


def test_leaving_counts_as_last_even_if_the_stand_in_wins():
    table = ended([1, 2, 3], people=3)
    table.seats[0].presence = "left"
    judge_again(table)
    assert [(stats.recent[0].place, stats.records["geier"].won) for stats in entered(table)] == [(3, 0), (1, 1), (2, 0)]
    assert ratings(table) == ratings(ended([3, 1, 2], people=3))


def test_two_who_forfeit_win_nothing():
    table = ended([1, 1], event_id="event")
    for seat in table.seats:
        seat.presence = "left"
    judge_again(table)
    assert [(stats.records["geier"].won, stats.recent[0].change) for stats in entered(table)] == [(0, None), (0, None)]


def test_forfeiters_get_the_place_that_the_table_shows():
    table = ended([1, 2, 3], people=3)
    table.seats[0].presence = table.seats[1].presence = "left"
    judge_again(table)
    assert [stats.recent[0].place for stats in entered(table)] == view_of(table, 0).places == [2, 2, 1]


@pytest.mark.parametrize("players", range(2, 7))
def test_among_newcomers_a_better_place_gains_more_and_equal_places_gain_the_same(players):
    for ties in product([0, 1], repeat=players - 1):
        ordered = places_by([sum(ties[:seat]) for seat in range(players)])
        for places in (ordered, ordered[::-1], ordered[1:] + ordered[:1]):
            records = [stats.records["geier"] for stats in entered(ended(list(places), players))]
            for (place, one), (other_place, other) in permutations(zip(places, records, strict=True), 2):
                assert one.rating > other.rating if place < other_place else one.rating <= other.rating, places


@pytest.mark.parametrize("event_id", ["event", None])
def test_a_forfeit_is_a_rated_loss_at_any_table(event_id):
    table = ended([1, 2], event_id=event_id)
    table.seats[0].presence = "absent"
    judge_again(table)
    assert ratings(table) == [947, 1053]


def test_history_is_bounded():
    people, table = {0: Stats(id=1), 1: Stats(id=2)}, ended([1, 2])
    for _ in range(MOST_HISTORY + 20):
        record_game(table, people)
    record = people[0].records["geier"]
    assert (len(record.history), len(people[0].recent), record.rated) == (MOST_HISTORY, MOST_RECENT, MOST_HISTORY + 20)
    assert record.history == sorted(record.history) and record.history[-1] == record.rating


def test_a_group_keeps_those_who_played_last():
    ranked, table = GroupRanking(id=-1), ended([1, 2])
    for user_id in range(2, MOST_RANKED + 10):
        ranked.record_game(table, {0: 1, 1: user_id})
        ranked.show(user_id)
    assert set(ranked.mentions()) == {1, *range(11, MOST_RANKED + 10)}

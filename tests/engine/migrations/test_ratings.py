"""Groups' lists and streaks through the migration."""

import json

import pytest

from engine.clock import DAY_SECONDS
from engine.daily.model import DailyPlayer
from engine.migrations import migrate
from engine.ratings.model import Record
from engine.ratings.storing import ranked_players
from engine.store import keys
from tests.fixtures.make_backup import FOLDER
from tests.support.backups import lay_out, read_backup
from tests.support.finished import ended, keep

RELEASED = ("format-1.json", "format-1-in-play/backup.json", "format-2.json", "format-2-in-play/backup.json")


def released_lists(redis):
    """Each list as both releases ordered it, by group and game."""

    def row(user_id, game):
        record = Record(**json.loads(redis.get(f"ig:stats:{user_id}"))["records"][game])
        return -record.rating, -record.rated, json.loads(redis.get(f"ig:user:{user_id}"))["name"]

    rosters = map(json.loads, redis.mget(redis.keys("ig:roster:*")))
    return {
        (roster["id"], game): sorted(row(user_id, game) for user_id in user_ids)
        for roster in rosters
        for game, user_ids in roster["players"].items()
    }


def rows(store, chat_id, game):
    return [(-each.rating, -each.rated, user.name) for user, each in ranked_players(store.begin(), chat_id, game)]


@pytest.mark.parametrize("fixture", RELEASED)
def test_every_list_keeps_its_order_and_its_numbers(store, fixture):
    lay_out(read_backup(FOLDER / fixture), store.redis)
    before = released_lists(store.redis)
    migrate(store)
    assert before and {where: rows(store, *where) for where in before} == before


def test_someone_with_one_game_stays_above_a_regular_and_newcomers_come_below(store):
    old = {"ig:roster:-1": {"id": -1, "players": {"geier": [7, 8]}}, "ig:roster:7": {"id": 7}, "ig:chat:-1": {"id": -1}}
    for user_id, mu, rated in ((7, 28, 1), (8, 20, 40)):
        old[f"ig:user:{user_id}"] = {"id": user_id, "name": f"P{user_id}"}
        old[f"ig:stats:{user_id}"] = {"id": user_id, "records": {"geier": {"mu": mu, "rated": rated}}}
    store.redis.mset({keys.FORMAT: 2} | {key: json.dumps(each | {"version": 2}) for key, each in old.items()})
    migrate(store)
    keep(store, ended([1, 2], chat_id=-1))
    assert rows(store, -1, "geier") == [(-1060, -1, "P7"), (-900, -40, "P8"), (-1053, -1, "P1"), (-947, -1, "P2")]
    assert store.redis.keys("ig:ranking:*") == [b"ig:ranking:-1"]


@pytest.mark.parametrize(("hours", "days"), [(23, 7), (24.1, 8), (47.9, 8), (50, 8), (61, 1)])
def test_a_streak_goes_on_from_where_it_was(store, hours, days):
    old = {"version": 2, "id": 7, "runs": [[20000, 20008], [20010, 20016]], "best_streak": 9}
    store.redis.mset({keys.FORMAT: 2, "ig:daily-player:7": json.dumps(old)})
    migrate(store)
    player, last_day = store.begin().get(DailyPlayer, 7), 20016 * DAY_SECONDS
    assert [player.streak.days(last_day + hour * 3600) for hour in (1, 47.9)] == [7, 7]
    player.count_game(now := last_day + hours * 3600, now)
    assert (player.streak.days(now), player.best_streak) == (days, 9)

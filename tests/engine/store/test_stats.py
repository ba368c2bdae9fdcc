from concurrent.futures import ThreadPoolExecutor

from engine.ratings.model import Stats
from engine.ratings.storing import ranked_players
from engine.store import keys
from engine.tables import endings
from engine.tables.model import PastTable
from engine.tables.storing import find_table, save_table
from tests.support.backups import expires_in
from tests.support.finished import ended, keep
from tests.support.tables import GROUP, dealt


def test_each_game_is_applied_once_however_often_it_is_saved(store):
    games = [keep(store, ended([1, 2], id=f"t{number}")).id for number in range(6)]
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda table_id: store.transact(lambda tx: save_table(tx, find_table(tx, table_id))), sorted(games * 4)
            )
        )
    records = [stats.records["geier"] for stats in store.begin().get_all(Stats, [1, 2])]
    assert [(record.played, record.rated, record.won) for record in records] == [(6, 6, 6), (6, 6, 0)]
    assert expires_in(store, keys.document(PastTable.kind, "t0")) > 29 * 24 * 3600


def test_a_tournament_game_ranks_its_people_in_the_group(store):
    keep(store, ended([2, 1], event_id="event"))
    assert [(user.name, record.rating) for user, record in ranked_players(store.begin(), GROUP, "geier")] == [
        ("P2", 1053),
        ("P1", 947),
    ]
    assert ranked_players(store.begin(), GROUP, "jungo") == []


def test_games_without_a_result_or_a_person_count_for_nobody(store):
    stopped = dealt("geier")
    endings.finish(stopped, "stopped", 1)
    for table in (stopped, ended([1, 2], id="computers", people=0)):
        keep(store, table)
    assert store.redis.keys("ig:stats:*") + store.redis.keys("ig:games-on:*") == []

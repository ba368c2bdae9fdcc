import json
import sys
from collections import defaultdict
from itertools import permutations
from statistics import mean

import pytest

from bot.cli.errors import CommandError, UsageError
from bot.cli.roles import temporary_pool
from bot.cli.tournament import new_event, play_event, report_on_shared_pool
from engine.store import keys
from engine.store.redis_store import Store
from tests.bot.cli.running import igroteka, one_line

pytestmark = pytest.mark.long

FIRST_LEGAL = """
import json, sys
for line in sys.stdin:
    if legal := json.loads(line)["legal"]:
        print(legal[0], flush=True)
"""


@pytest.fixture(scope="module")
def shared_url():
    with temporary_pool(2) as (url, _):
        yield url


def left_behind(url):
    with Store.connect(url).redis as redis:
        found = [key.decode() for key in redis.keys(f"{keys.PREFIX}*")]
    stamps = keys.FORMAT, keys.ABOUT  # any pool makes these as it starts
    return [key for key in found if key not in stamps and not key.startswith(keys.TRANSIENT_PREFIX)]


def test_a_seed_gives_the_same_result_on_any_pool_and_leaves_nothing_behind(tmp_path, shared_url):
    (tmp_path / "first.py").write_text(FIRST_LEGAL)
    players = ["medium", "easy", "random", f"exec:{sys.executable} first.py", "medium", "easy", "random"]
    arguments = "tournament", "geier", *players, "--seed", "7", "--json"
    own = igroteka(tmp_path, *arguments, IGROTEKA_WORKERS="1")
    shared = igroteka(tmp_path, *arguments, REDIS_URL=shared_url)
    assert (own.returncode, own.stderr, shared.stderr) == (0, "", "")
    assert own.stdout == shared.stdout
    assert left_behind(shared_url) == []

    result, meetings = json.loads(own.stdout), defaultdict(list)
    for table in (table for tables in result["rounds"] for table in tables):
        assert len(table["players"]) >= 3
        for (a, own_place), (b, other) in permutations(zip(table["players"], table["places"], strict=True), 2):
            meetings[a, b].append(0.5 if own_place == other else float(own_place < other))
    points = {a: sum(mean(meetings[a, b]) for b in range(7) if b != a) for a in range(7)}
    assert {row["player"]: row["points"] for row in result["standings"]} == pytest.approx(points)
    assert [row["points"] for row in result["standings"]] == pytest.approx(sorted(points.values(), reverse=True))


def test_it_prints_a_crosstable(tmp_path, shared_url):
    result = igroteka(tmp_path, "tournament", "jungo", "medium", "easy", "--seed", "1", REDIS_URL=shared_url)
    title, heading, first, second = result.stdout.splitlines()
    assert title == "jungo, duel tables, seed 1, rounds: 1, games: 1"
    assert heading.split()[:5] == ["Place", "#", "Player", "Points", "SB"]
    assert (first.split()[3:], second.split()[3:]) == (["1", "0", "·", "1"], ["0", "0", "0", "·"])


def test_a_program_that_fails_is_named_and_nothing_is_left(tmp_path, shared_url):
    result = igroteka(tmp_path, "tournament", "geier", "easy", "easy", "easy", "exec:true", REDIS_URL=shared_url)
    assert "player 3 (exec:true)" in one_line(result, 1)
    assert left_behind(shared_url) == []


def test_it_does_not_wait_for_ever_on_a_redis_without_workers(store):
    with pytest.raises(CommandError, match="no worker pool is working"):
        play_event(store, new_event("geier", ["easy"] * 2, "1", None), [], report_on_shared_pool(store, patience=0))
    assert set(store.redis.keys()) == {keys.FORMAT.encode(), keys.ABOUT.encode()}


def test_no_command_is_stored():
    assert "secret" not in new_event("geier", ["easy", "exec:echo secret"], "1", None).model_dump_json()


@pytest.mark.parametrize(
    ("game", "players", "tables", "complaint"),
    [
        ("chess", ["easy"] * 2, None, "unknown game"),
        ("geier", ["easy", "clever"], None, "unknown player"),
        ("geier", ["easy"], None, "2 to 32 players, not 1"),
        ("geier", ["easy"] * 33, None, "to 32 players, not 33"),
        ("jungo", ["easy"] * 2, "group", "3 to 32 players, not 2"),
        ("jungo", ["easy"] * 3, "swiss", "unknown --tables"),
    ],
)
def test_bad_usage_is_named(game, players, tables, complaint):
    with pytest.raises(UsageError, match=complaint):
        new_event(game, players, "1", tables)

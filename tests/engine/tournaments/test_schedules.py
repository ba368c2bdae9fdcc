import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest

from engine.competitions.schedules import default_format, smallest_field
from engine.games import Refusal
from engine.tournaments import schedule

# The Berger tables of the FIDE handbook, with players numbered from 1.
BERGER = {
    4: "14 23, 43 12, 24 31",
    6: "16 25 34, 64 53 12, 26 31 45, 65 14 23, 36 42 51",
    8: "18 27 36 45, 85 64 73 12, 28 31 47 56, 86 75 14 23, 38 42 51 67, 87 16 25 34, 48 53 62 71",
}
# The fewest rounds known for fields of 3 to 32.
FEWEST_ROUNDS = dict(enumerate([1, 1, 1, 4, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, *[6] * 8, 9, 9, 9, 10, 10, 11, 11], 3))
EXACTLY_ONCE = [3, 4, 5, 9, 15, 16, *range(18, 26), 27, 28]


def meetings(rounds):
    return Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))


def seats_taken(rounds, players, seat):
    times = Counter(table[seat] for tables in rounds for table in tables if seat < len(table))
    return [times[player] for player in range(players)]


@pytest.mark.parametrize("players", range(3, 9))
def test_duels_are_the_published_berger_tables(players):
    published = [tables.split() for tables in BERGER[players + players % 2].split(",")]
    without_bye = [[pair for pair in tables if str(players + 1) not in pair] for tables in published]
    assert [[f"{a + 1}{b + 1}" for a, b in tables] for tables in schedule(players, "duel")] == without_bye


@pytest.mark.parametrize("players", range(2, 33))
def test_in_duels_every_pair_meets_once(players):
    rounds = schedule(players, "duel")
    assert meetings(rounds) == Counter(combinations(range(players), 2))
    assert len(rounds) == players - 1 + players % 2
    assert all(len({player for table in tables for player in table}) == players - players % 2 for tables in rounds)
    starts = seats_taken(rounds, players, 0)
    assert max(starts) - min(starts) <= 1


@pytest.mark.parametrize("players", range(3, 33))
def test_in_groups_everybody_plays_every_round_and_every_pair_meets(players):
    rounds = schedule(players, "group")
    for tables in rounds:
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert all(3 <= len(table) <= 5 for table in tables)
    assert set(meetings(rounds)) == set(combinations(range(players), 2))
    assert FEWEST_ROUNDS[players] <= len(rounds) <= FEWEST_ROUNDS[players] + 2


@pytest.mark.parametrize("players", range(3, 33))
def test_meetings_and_seats_are_shared_out_evenly(players):
    rounds = schedule(players, "group")
    times = meetings(rounds).values()
    assert set(times) == {1} if players in EXACTLY_ONCE else max(times) - min(times) <= 2
    for seat in range(5):
        taken = seats_taken(rounds, players, seat)
        assert max(taken) - min(taken) <= 1


def test_only_a_small_field_of_geier_plays_duels_by_default():
    assert [default_format("geier", players) for players in (2, 6, 7, 32)] == ["duel", "duel", "group", "group"]
    assert {default_format("jungo", players) for players in range(2, 33)} == {"group"}
    assert (smallest_field("duel"), smallest_field("group")) == (2, 3)


@pytest.mark.parametrize(
    ("players", "tables", "reason"),
    [(1, "duel", "field-size"), (2, "group", "field-size"), (33, "duel", "field-size"), (8, "swiss", "unknown-format")],
)
def test_an_impossible_schedule_is_refused(players, tables, reason):
    with pytest.raises(Refusal, match=reason):
        schedule(players, tables)


def test_the_package_loads_no_heavy_library():
    probe = "import sys, engine.tournaments; print({'numpy', 'numba', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"

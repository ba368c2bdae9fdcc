from fractions import Fraction
from itertools import combinations

import pytest

from engine.competitions.ranking import is_withdrawn
from engine.tournaments import Encounter, Result, standings
from tests.engine.tournaments.events import random_results

# UzChess Cup Masters 2025, from the games in lichess-org/scalachess: results, points, Sonneborn-Berger, wins.
UZCHESS = [
    ("x11100=1==", 5.5, 25.25, 4),
    ("0x==1101=1", 5.5, 22.5, 4),
    ("0=x==1==11", 5.5, 22.25, 3),
    ("0==x==11==", 5, 21.5, 2),
    ("10==x=10==", 4.5, 20.5, 2),
    ("100==x===1", 4.5, 18.75, 2),
    ("=1=00=x==1", 4.5, 19.5, 2),
    ("00=01==x1=", 4, 16.5, 2),
    ("==0====0x=", 3.5, 16, 0),
    ("=00==00==x", 2.5, 11.25, 0),
]
PLACES = {"1": (1, 2), "=": (1, 1), "0": (2, 1)}


def duels(grid):
    return [Result((a, b), PLACES[grid[a][b]]) for a, b in combinations(range(len(grid)), 2)]


def by_player(rows):
    return sorted(rows, key=lambda row: row.player)


def test_the_uzchess_cup_table_is_reproduced():
    # Numbered from the bottom, so that the order of entry cannot give the answer.
    grid = [row[::-1] for row, *_ in reversed(UZCHESS)]
    rows = standings(10, duels(grid))
    assert [(row.player, row.place) for row in rows] == [(9 - index, index + 1) for index in range(10)]
    assert [(row.points, row.sonneborn_berger, row.first_places) for row in rows] == [row[1:] for row in UZCHESS]


def test_a_pair_scores_the_mean_of_its_meetings():
    rows = standings(3, [Result((0, 1, 2), places) for places in [(1, 2, 3), (2, 1, 2), (1, 3, 2)]])
    assert [row.points for row in rows] == [Fraction(3, 2), Fraction(1), Fraction(1, 2)]
    assert rows[0].encounters == {1: Encounter(Fraction(2, 3), 3, 0), 2: Encounter(Fraction(5, 6), 3, 0)}


def test_a_bye_scores_nothing():
    assert [row.points for row in standings(3, duels(["x11", "0x1", "00x"]))] == [2, 1, 0]


def test_a_circle_of_wins_shares_the_place_and_the_next_is_skipped():
    rows = standings(4, duels(["x101", "0x11", "10x1", "000x"]))
    assert [row.place for row in rows] == [1, 1, 1, 4]


def test_direct_encounter_is_applied_again_to_those_still_tied():
    # Players 1 to 4 have 2.5. Among themselves, 2 and 3 are level again: 2 beat 3, but 3 has more Sonneborn-Berger.
    rows = standings(6, duels(["x11=0=", "0x1=10", "00x1=1", "==0x1=", "10=0x1", "=10=0x"]))
    assert [(row.player, row.place) for row in rows] == [(player, player + 1) for player in range(6)]
    assert [row.sonneborn_berger for row in rows[2:4]] == [5.75, 6.25]


def test_first_places_break_the_last_tie():
    rows = standings(3, [Result((0, 1, 2), (1, 2, 3)), Result((0, 1, 2), (3, 2, 1))])
    assert {(row.points, row.sonneborn_berger) for row in rows} == {(1, 1)}
    assert [(row.player, row.place) for row in rows] == [(0, 1), (2, 1), (1, 3)]


def test_forfeiters_are_placed_last_and_score_nothing_against_each_other():
    game = Result((0, 1, 2, 3), (1, 2, 3, 4), forfeits={0, 1})
    assert game.final_places == (3, 3, 1, 2)
    rows = by_player(standings(4, [game], unfinished=[(0, 1, 2, 3)]))
    assert [(row.points, row.first_places) for row in rows] == [(0, 0), (0, 0), (3, 1), (2, 0)]
    assert rows[0].encounters[1] == rows[1].encounters[0] == Encounter(0, 1, 1)


def test_a_seat_of_no_entrant_neither_gives_nor_takes_points():
    rows = standings(2, [Result((None, 1, 0, None), (1, 2, 3, 4))])
    assert [(row.player, row.points, list(row.encounters)) for row in rows] == [(1, 1, [0]), (0, 0, [1])]


def career(record):
    """Player 0 meets one rival after another: w wins, f forfeits."""
    return [Result((0, rival), (1, 2), [0] * (game == "f")) for rival, game in enumerate(record, 1)]


def test_games_after_a_withdrawal_are_forfeits_whatever_the_computer_achieved():
    first, *rivals = by_player(standings(7, career("wwwffw")))
    assert (first.withdrawn, first.struck, first.played, first.forfeits, first.points) == (True, False, 3, 3, 3)
    assert [rival.points for rival in rivals] == [0, 0, 0, 1, 1, 1]


def test_a_withdrawn_player_keeps_their_points_and_their_rivals_keep_theirs():
    rows = by_player(standings(6, career("wwfff")))
    assert [(row.place, row.points, row.struck) for row in rows] == [
        (place, points, False) for place, points in [(1, 2), (5, 0), (5, 0), (2, 1), (2, 1), (2, 1)]
    ]
    assert [row.medal for row in rows] == [1, None, None, 2, 2, 2]


def test_a_withdrawn_players_unplayed_games_are_won_at_once_and_decide_nothing_among_the_others():
    gone, *rivals = by_player(standings(4, [], unfinished=[(0, 1), (0, 2, 3), (1, 2)], withdrawn=[0]))
    assert (gone.points, gone.forfeits) == (0, 2)
    assert [(row.points, row.played, list(row.encounters)) for row in rivals] == [(1, 0, [0])] * 3


def test_an_unearned_forfeit_is_no_win_and_an_earlier_win_stays():
    rows = standings(3, [Result((0, 1), (1, 2))], unfinished=[(0, 1), (1, 2)], withdrawn=[1], capped={(0, 1): 1})
    assert [(row.player, row.points) for row in rows] == [(2, 1), (0, 0.5), (1, 0)]


def test_nobody_has_a_medal_without_points():
    assert [(row.place, row.medal) for row in standings(3, [Result((0, 1), (1, 2))])] == [(1, 1), (2, None), (2, None)]


def test_before_the_first_result_everybody_shares_first_place():
    assert [(row.player, row.place) for row in standings(3, [], unfinished=[(0, 1, 2)])] == [(0, 1), (1, 1), (2, 1)]


def test_direct_encounter_waits_until_all_the_tied_have_met():
    rows = standings(5, [Result(pair, (1, 2)) for pair in [(0, 1), (1, 3), (2, 4)]])
    assert [(row.player, row.place) for row in rows[:3]] == [(0, 1), (1, 2), (2, 2)]


@pytest.mark.parametrize("tables", ["duel", "group"])
@pytest.mark.parametrize("players", [3, 6, 7, 13, 17, 32])
def test_every_pair_shares_one_point_and_numbering_changes_nothing(players, tables):
    rows = standings(players, random_results(players, tables, seed=players))
    assert sum(row.points for row in rows) == players * (players - 1) // 2
    assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)

    def mirror(numbers):
        return [players - 1 - player for player in numbers]

    results = random_results(players, tables, seed=players, forfeit_rate=0.15)
    mirrored = [Result(mirror(game.players), game.places, mirror(game.forfeits)) for game in results]
    plain, turned = by_player(standings(players, results)), by_player(standings(players, mirrored))
    assert [(row.place, row.points) for row in plain] == [(row.place, row.points) for row in reversed(turned)]


def test_only_two_forfeits_in_a_row_withdraw():
    assert [is_withdrawn(0, career(record)) for record in ("", "f", "fwf", "wffw")] == [False, False, False, True]
    first, second = career("ff")
    assert is_withdrawn(0, [first, Result((1, 2), (1, 2)), second])


@pytest.mark.parametrize("fields", [((0, 1), (1,)), ((0, 0), (1, 2)), ((0, 1), (1, 2), [2]), ((0, 3), (1, 2))])
def test_an_impossible_result_is_an_error(fields):
    with pytest.raises(ValueError, match=r"seats|among"):
        standings(3, [Result(*fields)])


def test_sonneborn_berger_comes_before_first_places():
    """0 and 1 are level and drew. 0 drew all, 1 beat the last and lost to the leader."""
    games = {(0, 1): (1, 1), (0, 2): (1, 1), (0, 3): (1, 1), (1, 2): (2, 1), (1, 3): (1, 2), (2, 3): (1, 2)}
    rows = standings(4, [Result(players, places) for players, places in games.items()])
    assert [(row.player, row.place) for row in rows] == [(2, 1), (0, 2), (1, 3), (3, 4)]
    assert [(row.points, row.sonneborn_berger, row.first_places) for row in rows[1:3]] == [
        (1.5, 2.25, 0),
        (1.5, 1.25, 1),
    ]

"""A short arena of the long run, a few nights of the cheats' model, and proof that their checks can fail."""

from functools import partial
from statistics import fmean

import pytest

from engine.competitions.arena import model, pairing, play, scoring
from tests.simulation.arenas import run_arena
from tests.simulation.cheats.arena_model import Night, compare
from tests.simulation.cheats.trials import TRIALS
from tests.simulation.product import simulate

pytestmark = pytest.mark.long


def test_a_small_arena_breaks_no_promise(redis_url):
    violations, figures = simulate(redis_url, partial(run_arena, size=4, minutes=6))
    assert (violations, figures["refused for flooding"]) == ([], 0)


@pytest.mark.parametrize("size", [6, 8, 10])
def test_a_small_field_does_not_fall_into_fixed_tables(size):
    matches = Night(size, seed=1).run().arena.scored
    met = {(one, other) for match in matches for one in match.players for other in match.players if one < other}
    assert len(met) > 0.9 * size * (size - 1) / 2


def test_people_sit_with_those_near_them_in_the_standings():
    night = Night(40, seed=1)
    night.arena.plan.minutes, night.arena.ends_at = 12, 720
    places = {row.player: row.place for row in night.run().arena.standings()}
    tables = [[places[each] for each in table] for table in pairing.seat(night.arena, list(places))]
    assert fmean(max(each) - min(each) for each in tables) < 14  # by chance it would be about 24


@pytest.mark.parametrize(("game_seconds", "plays_again"), [(120, False), (600, True)])
def test_a_table_waits_for_the_others_only_if_one_is_likely_to_end_in_time(game_seconds, plays_again):
    arena = Night(12, seed=1).arena
    first, *_ = play.seat_the_ready(pairing.Field(arena, 0))
    first.places, arena.durations = [1, 2, 3, 4], [game_seconds]
    for player in first.players:
        arena.paces[player].ready_at = game_seconds
    assert bool(pairing.Field(arena, game_seconds).tables()) == plays_again


@pytest.mark.parametrize(("cheat", "size"), [("dodges strong players", 14), ("hurries lost games", 4)])
def test_a_cheat_of_timing_costs_points(cheat, size):
    assert fmean(compare(cheat, size, seeds=4).gains["points"]) < 0


def violations_with_a_leaver(redis_url):
    return simulate(redis_url, partial(TRIALS["leaves a lost game in an arena"].run, cheating=True), 1).violations


def test_a_leaver_who_is_seated_at_once_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(model, "SHORTEST_BREAK_SECONDS", 0)
    monkeypatch.setattr(model.Arena, "game_seconds", 30)
    assert any(each.startswith("gain") for each in violations_with_a_leaver(redis_url))


def test_wrong_points_are_caught(redis_url, monkeypatch):
    monkeypatch.setattr(scoring, "WIN", 10)
    assert any(each.startswith("standings") for each in violations_with_a_leaver(redis_url))

"""A short chaos run, and proof that its checks can fail. How soon play resumes is left to the long run."""

import asyncio
import sys
from copy import deepcopy
from functools import partial

import pytest

from bot.locales import texts
from bot.sandbox.faults import CALL_FAULTS, UPDATE_FAULTS
from tests.chaos import storm
from tests.chaos.check_moves import check_table
from tests.chaos.check_results import check_event, check_ratings
from tests.chaos.mishaps import CHATS, JOBS
from tests.chaos.outages import KILLS, REDIS
from tests.chaos.run import no_storm, run

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="finds its processes in /proc"),
    pytest.mark.timeout(600),
]


@pytest.fixture(scope="module")
async def runs(tmp_path_factory):
    """Side by side, as each spends most of its time waiting."""
    folder, clocks = tmp_path_factory.mktemp, {"turn_seconds": 3, "geier_turn_seconds": 3}
    async with asyncio.TaskGroup() as group:
        sound = group.create_task(run(folder("sound"), 1, partial(storm.blow, brief=True), brisk=True))
        broken = group.create_task(run(folder("broken"), 1, no_storm, brisk=True, sabotage="commit", **clocks))
    return sound.result(), broken.result()


@pytest.fixture
def outcome(runs):
    return runs[0]


def test_nothing_is_lost_under_faults(outcome):
    faults = outcome.ledger.faults
    assert outcome.ledger.violations == []
    assert faults[KILLS].keys() == {"bot", "supervisor", "redis", "worker"}
    assert faults[REDIS].keys() == {"redis away for 1 s", "out of memory"}
    assert faults["Telegram"].keys() == {*CALL_FAULTS, *UPDATE_FAULTS}
    assert (len(faults[CHATS]), len(faults[JOBS])) == (7, 2)
    assert faults["races"]
    assert {table.game for table in outcome.tables if table.ending == "played"} == {"geier", "jungo"}
    assert outcome.events and outcome.screens.current


def test_a_commit_that_loses_confirmed_moves_is_caught(runs):
    assert any("was confirmed, and is not in the game" in violation for violation in runs[1].ledger.violations)


def _kinds(violations):
    return {violation.partition(":")[0] for violation in violations}


def _played(outcome, game):
    """A copy of a game whose people were all prompt."""
    for table in outcome.tables:
        prompt = all(seat.user_id in outcome.ledger.prompt for seat in table.seats if seat.user_id)
        if table.game == game and table.ending == "played" and prompt:
            return deepcopy(table)
    raise AssertionError(f"no {game} was played to its end")


@pytest.mark.parametrize("game", ["geier", "jungo"])
def test_a_doubled_move_is_caught(outcome, game):
    table = _played(outcome, game)
    table.moves.insert(0, table.moves[0])
    assert "replay" in _kinds(check_table(table, outcome.ledger))


@pytest.mark.parametrize("game", ["geier", "jungo"])
def test_moves_that_were_refused_and_yet_made_are_caught(outcome, game):
    table, ledger = _played(outcome, game), deepcopy(outcome.ledger)
    for tap in ledger.taps_at(table.id, "move", "quick", "touch"):
        tap.answers = {texts("en")("refusal-stale")}
    assert _kinds(check_table(table, ledger)) == {"move"}


def test_a_turn_that_a_prompt_person_lost_is_caught(outcome):
    table, ledger = _played(outcome, "geier"), deepcopy(outcome.ledger)
    table.stand_in_moves = [next(number for number, seat in enumerate(table.seats) if seat.user_id)]
    ledger.excused.clear()
    assert "clock" in _kinds(check_table(table, ledger))


def test_a_game_that_was_rated_twice_is_caught(outcome):
    once = next(table for table in outcome.tables if table.places)
    assert _kinds(check_ratings([table for table in outcome.tables if table is not once], outcome.stats)) == {"rating"}


def test_a_misreported_tournament_game_is_caught(outcome):
    event = deepcopy(outcome.events[0])
    event.rounds[0][0].places[0] += 1
    assert _kinds(check_event(event, outcome.tables)) == {"tournament"}

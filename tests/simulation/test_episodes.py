"""A few seeded episodes of the long run, and proof that its checks can fail."""

import asyncio
import math
from functools import partial

import pytest

from bot.app import session
from bot.games.jungo import screens as jungo
from engine.competitions import storing
from engine.competitions.live import rounds
from engine.competitions.sitting import downtime
from engine.tables import deadlines, in_app
from engine.uptime import Uptime
from tests.simulation.app.port import ADDRESS, Port
from tests.simulation.episode import episode
from tests.simulation.faults import Faults
from tests.simulation.parties import Club
from tests.simulation.people import PROMPT
from tests.simulation.product import simulate

pytestmark = pytest.mark.long

SHORT = partial(episode, minutes=3, games=["geier"], largest_club=3)
CLUB, PALS = partial(SHORT, pals=()), partial(SHORT, largest_club=0)


def is_caught(redis_url, kind, scenario, **settings):
    """Not every episode has the tournament or the game that a sabotage needs."""
    outcomes = (simulate(redis_url, scenario, seed, **settings) for seed in (1, 2, 3, 4, 6, 7, 8, 9))
    return any(violation.startswith(kind) for outcome in outcomes for violation in outcome.violations)


def with_outages_in_jungo_turns(monkeypatch, seconds):
    """One tap during an outage counts whatever the clock does, but a turn of Jungo can need several."""

    async def kill_bot(faults):
        scene = faults._scene
        for _ in range(6000):
            running = [table for table in scene.watch.tables.values() if table.position and not table.ending]
            awaited = [(table.id, scene.people[seat.user_id]) for table in running for seat in table.awaited_people]
            if any(person.temper == PROMPT and person.is_asked(game) for game, person in awaited):
                return await faults._kill_bot()
            await asyncio.sleep(0.02)
        return None

    monkeypatch.setattr("tests.simulation.parties.GAMES", ["jungo"])
    monkeypatch.setattr(Faults, "_kinds", lambda faults: [partial(kill_bot, faults)])
    monkeypatch.setattr(Faults, "_length", lambda *_: seconds)


@pytest.mark.parametrize(
    ("seed", "pals", "club"),
    [
        (1, "forum", 3),
        (9, "private", 4),
        (2, "link", 0),
        (3, "inline", 0),
        (7, "strangers", 0),
        (5, "slow", 0),
        (6, "daily", 0),
    ],
)
def test_nothing_stalls_and_no_result_is_unfair(redis_url, seed, pals, club):
    outcome = simulate(redis_url, partial(SHORT, pals=[pals], largest_club=club), seed)
    assert outcome.violations == []
    assert outcome.faults.keys() >= {"outages", "Telegram", "Redis and jobs"}
    assert any(ending.endswith("played") for ending in outcome.endings)


@pytest.mark.parametrize(("seed", "pals", "club"), [(1, "supergroup", 3), (2, "link", 0)])
def test_nor_with_people_who_come_and_go_in_the_app(redis_url, seed, pals, club):
    scenario = partial(SHORT, pals=[pals], largest_club=club)
    outcome = simulate(redis_url, scenario, seed, app_url=ADDRESS)
    assert outcome.violations == []
    assert outcome.faults["pages"]["opened"] > 2


def test_a_dead_page_that_costs_a_turn_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(in_app, "give_up_silent_pages", lambda *_: [])
    monkeypatch.setattr(deadlines, "app_silence", lambda *_: math.inf)
    monkeypatch.setattr(deadlines, "has_run_out", lambda table, seat, up: up.has_run_out(*deadlines.turn(table, seat)))
    assert is_caught(redis_url, ("clock", "screen"), partial(PALS, pals=["link"]), app_url=ADDRESS)


def test_a_page_that_stays_behind_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(session, "REREAD_SECONDS", math.inf)
    monkeypatch.setattr(Port, "_publish", lambda *_: None)
    assert is_caught(redis_url, "page", partial(PALS, minutes=1, pals=["link"]), app_url=ADDRESS)


def with_disasters_alone(monkeypatch):
    async def each_in_turn(faults, kinds=Faults._kinds):
        for disaster in reversed(kinds(faults)[-3:]):
            await disaster()

    monkeypatch.setattr(Faults, "_kinds", lambda faults: [partial(each_in_turn, faults)])
    monkeypatch.setattr(Faults, "_length", lambda _, longest: min(longest / 3, 150))


def test_nor_after_a_wipe_a_restore_and_a_leap_of_the_clock(redis_url, monkeypatch):
    with_disasters_alone(monkeypatch)
    outcome = simulate(redis_url, partial(PALS, pals=["group"], disasters=True), 1)
    assert outcome.violations == []
    assert len(outcome.faults["data"]) == 2 and outcome.faults["clock steps"]


def test_a_rated_game_with_a_known_seed_is_caught(redis_url, monkeypatch):
    with_disasters_alone(monkeypatch)
    monkeypatch.setattr("engine.tables.recovery._is_current", lambda table, restore: True)
    assert is_caught(redis_url, "seed", partial(PALS, pals=["group"], disasters=True))


def test_a_round_that_never_opens_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(rounds, "pause_is_over", lambda event, uptime: False)
    due = rounds.next_due
    monkeypatch.setattr(rounds, "next_due", lambda event, *rest: due(event, *rest) + 10 * event.has_started)
    monkeypatch.setattr(Club, "_schedule", lambda club: club.command(club.host, "/tournament geier in 1m"))
    assert is_caught(redis_url, "stall", CLUB)


def test_a_notice_that_is_repeated_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(downtime, "_RECALL_AFTER_SECONDS", 15)
    assert is_caught(redis_url, "notice", CLUB)


def test_news_that_is_told_twice_is_caught(redis_url, monkeypatch):
    def save_and_tell(tx, event, *rest, tell=storing._tell):
        event.tell(event.people, "round")
        tell(tx, event, *rest)

    monkeypatch.setattr(storing, "_tell", save_and_tell)
    assert is_caught(redis_url, "notice", CLUB)


def test_a_clock_that_runs_through_an_outage_is_caught(redis_url, monkeypatch):
    with_outages_in_jungo_turns(monkeypatch, 200)
    sound = simulate(redis_url, partial(PALS, pals=["group"]), 3)
    assert sound.violations == [] and sound.faults["outages"]
    monkeypatch.setattr(Uptime, "end_of", lambda _, start, length: start + length)
    assert is_caught(redis_url, "clock", partial(PALS, pals=["group"]))


def test_a_hand_that_is_not_its_readers_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(jungo, "hand_text", lambda hand, shown=jungo.hand_text: shown(hand[::-1]))
    assert is_caught(redis_url, "secrecy", partial(PALS, minutes=1.5, pals=["supergroup"]))

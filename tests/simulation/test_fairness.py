"""Proof that each check of fairness can fail: the product is sabotaged, and then played as in the cheats' trials."""

from functools import partial

import pytest

from bot.games.jungo.picks import PanelState
from bot.tables import moving
from bot.tables.screens import table as table_screen
from engine.competitions import bulletins, model
from engine.competitions.model import Competition
from engine.tables import conduct, deadlines, gate
from engine.tables import model as tables
from engine.tables import storing as table_storing
from engine.tables.audience import reach
from tests.simulation import people
from tests.simulation.cheats.players import Distracted, Ender, Muter, Quitter, Steady
from tests.simulation.cheats.trials import TRIALS, Trial
from tests.simulation.episode import episode
from tests.simulation.product import simulate
from tests.support.playing import start_game

pytestmark = pytest.mark.long

HURRY = TRIALS["hurries in a tournament"]
NEVER_THERE = partial(Steady, pace=(99, 99), dm=False)
ABSENCE = Trial(start_game, "geier", 60, partial(Steady, pace=(0.4, 0.4)), [NEVER_THERE])
QUICK = partial(Steady, pace=(0, 0))
EARLY_END = HURRY._replace(cheat=partial(Ender, pace=(0, 0)), rivals=[QUICK, QUICK])  # after one game of three
DAYS_OFF = TRIALS["stalls to a league's end"]._replace(game="geier", rivals=[QUICK])


async def _alone(sim, group, users, game):
    await start_game(sim, sim.tg.dm(users[0]), users, game)


PRIVATE = Trial(_alone, "geier", 60, Distracted, [])


@pytest.mark.parametrize("trial", [ABSENCE, EARLY_END, PRIVATE], ids=["absence", "early end", "private"])
def test_without_sabotage_nothing_is_reported(redis_url, trial):
    """The other settings are those of the cheats' own tests."""
    assert simulate(redis_url, partial(trial.run, cheating=True), 1).violations == []


def is_caught(redis_url, words, trial):
    """Not every seed tempts a cheat."""
    outcomes = (simulate(redis_url, partial(trial.run, cheating=True), seed) for seed in range(1, 9))
    return any(words in violation for outcome in outcomes for violation in outcome.violations)


def test_a_stand_in_that_moves_early_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(deadlines, "turn", lambda table, seat: (table.changed_at, table.timing.turn / 2))
    assert is_caught(redis_url, "lost a turn at", HURRY)


def test_a_forfeit_within_two_minutes_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(tables, "SAFE_ABSENCE_SECONDS", 0)
    assert is_caught(redis_url, "s away", HURRY)


def test_a_forfeit_with_no_warning_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(table_screen, "clock_news", lambda view, t: ())
    assert is_caught(redis_url, "with no warning", ABSENCE)


def test_a_forfeit_that_is_not_told_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(table_storing, "_tell_of_forfeits", lambda *_: None)
    assert is_caught(redis_url, "not told of forfeiting", ABSENCE)


def test_a_clock_in_a_private_game_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(tables.Table, "is_private", False)
    assert is_caught(redis_url, "in the private game", PRIVATE)


def test_a_result_that_is_struck_is_caught(redis_url, monkeypatch):
    def striking(entrants, results, withdrawn, standings=model.standings, **others):
        kept = [each for each in results if not set(each.players) & set(withdrawn)]
        return standings(entrants, kept, withdrawn=withdrawn, **others)

    monkeypatch.setattr(model, "standings", striking)
    assert is_caught(redis_url, "and had won", EARLY_END)


def test_medals_before_two_thirds_are_caught(redis_url, monkeypatch):
    monkeypatch.setattr(Competition, "is_played_enough", True)
    assert is_caught(redis_url, "gave medals after", EARLY_END)


def test_leaving_that_is_not_rated_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(conduct, "_why_unrated", lambda table: "nobody-moved")
    assert is_caught(redis_url, "and it was not rated", Trial(start_game, "jungo", 60, Quitter, [QUICK]))


def test_muting_that_costs_a_rival_their_turns_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(reach, "is_cut_off", lambda table, seat: False)
    assert is_caught(
        redis_url, "muted the bot, and so", Trial(start_game, "geier", 60, Muter, [partial(QUICK, dm=False)])
    )


def test_a_day_off_that_adds_time_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(deadlines, "past_days_off", lambda seat, start: max(start, seat.off_until))
    assert is_caught(redis_url, "a day off gave", DAYS_OFF)


def test_news_that_never_comes_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(bulletins, "_add", lambda *_: None)
    assert is_caught(redis_url, "was not told of its end", EARLY_END)


def test_news_that_comes_twice_is_caught(redis_url, monkeypatch):
    def twice(tx, notice, at, send_at=bulletins.send_at):
        for suffix in ("", ":again"):
            send_at(tx, notice.model_copy(update={"id": notice.id + suffix}), at)

    monkeypatch.setattr(bulletins, "send_at", twice)
    assert is_caught(redis_url, "was told 2 times", EARLY_END)


def is_caught_among_the_hasty(redis_url, monkeypatch, words, game):
    """In an episode, whose friends all tap on screens that lag."""
    monkeypatch.setattr("tests.simulation.parties.GAMES", [game])
    monkeypatch.setattr("tests.simulation.parties.PROMPT", people.HASTY)
    monkeypatch.setattr("tests.simulation.faults.Faults._kinds", lambda faults: [faults._step_clock])
    scenario = partial(episode, minutes=0.5, largest_club=0, pals=["private"])
    outcomes = (simulate(redis_url, scenario, seed) for seed in (1, 2, 3, 4))
    return any(words in violation for outcome in outcomes for violation in outcome.violations)


def test_a_late_tap_that_bids_in_the_next_round_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(gate, "require_current", lambda *_: None)
    assert is_caught_among_the_hasty(redis_url, monkeypatch, " meant 'bid", "geier")


def test_a_tap_that_plays_a_run_for_a_part_is_caught(redis_url, monkeypatch):
    def never_picking(view, cards, usual=PanelState.of):
        state = usual(view, cards)
        return state._replace(mode="turn") if (state.mode, cards["step"]) == ("picking", "turn") else state

    monkeypatch.setattr(PanelState, "of", never_picking)
    assert is_caught_among_the_hasty(redis_url, monkeypatch, " meant 'play", "jungo")


def test_a_tap_with_nothing_to_show_for_it_is_caught(redis_url, monkeypatch):
    monkeypatch.setattr(moving, "answer_for", lambda *_: moving.Answer())
    assert is_caught(
        redis_url, "had an empty answer", Trial(start_game, "geier", 60, Steady, [partial(Steady, dm=False)])
    )

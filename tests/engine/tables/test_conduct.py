"""Nobody may gain by leaving, stopping or staying away, and nobody loses by what the bot could not show."""

import pytest

from engine.games import Refusal
from engine.tables import conduct, deadlines, endings, presence, stopping
from engine.tables.audience import reach
from engine.tables.model import Table, Timing
from engine.uptime import Uptime
from tests.support.finished import ended
from tests.support.tables import (
    GROUP,
    dealt,
    follow,
    move,
    play_rounds,
    refuse,
    rematch_of,
    show,
    tick,
    whole_turn,
)


def verdict(table):
    return conduct.final_places(table), conduct.placed_last(table), conduct.unrated_reason(table)


@pytest.mark.parametrize(("missed", "forfeits"), [(5, []), (6, [0])])
def test_a_stand_in_making_over_a_third_of_the_moves_forfeits_a_friendly_game(missed, forfeits):
    table = play_rounds(play_rounds(dealt("geier"), 15 - missed), missed, absent=[0])
    assert (table.ending, conduct.placed_last(table), conduct.is_rated(table)) == ("played", forfeits, True)
    if forfeits:
        assert (conduct.final_places(table), [seat.wins for seat in table.seats]) == ([2, 1], [0, 1])


def test_a_game_in_which_nobody_moved_has_no_winner_and_is_not_rated():
    table = play_rounds(dealt("geier"), 15, absent=[0, 1])
    assert verdict(table) == ([2, 2], [0, 1], "nobody-moved")
    assert (conduct.winners(table), [seat.wins for seat in table.seats]) == ([], [0, 0])


def test_a_game_that_every_person_forfeited_is_not_rated_and_a_computer_may_win_it():
    table = play_rounds(play_rounds(dealt("geier", computers=1), 1), 14, absent=[0, 1])
    assert verdict(table) == ([2, 2, 1], [0, 1], "all-forfeited")


@pytest.mark.parametrize(
    ("played", "expected"), [(1, ([2, 2], [0, 1], "all-forfeited")), (4, ([2, 1], [0], None))], ids=["over", "a third"]
)
def test_an_absent_player_does_not_win_a_duel_because_the_rival_left(played, expected):
    table = play_rounds(play_rounds(dealt("geier", panel=True, event_id="e"), played), 2, absent=[1])
    presence.leave(table, 1, 1000)
    assert verdict(table) == expected


def test_a_game_that_broke_down_costs_an_absent_player_nothing():
    table = play_rounds(dealt("geier", panel=True, event_id="e"), 2, absent=[1])
    endings.finish(table, "failed", 1000)
    assert conduct.forfeits(table) == [False, False]


def test_a_forgotten_players_stand_in_is_not_a_person_moving():
    table = dealt("geier")
    presence.leave(table, 1, 0)
    table.seats[0].user_id = None
    assert conduct.unrated_reason(play_rounds(table, 15, absent=[1])) == "nobody-moved"


@pytest.mark.parametrize("board", ["refused", "never accepted"])
def test_turns_that_could_not_be_shown_forfeit_nothing_and_leave_the_game_unrated(board):
    table = play_rounds(dealt("geier"), 1)
    if board == "refused":
        refuse(table, GROUP, 0)
    play_rounds(table, 14, absent=[0, 1], shown=False)
    assert (table.ending, *verdict(table)) == ("played", table.places, [], "unshown")


def test_staying_away_counts_again_once_the_game_can_be_seen():
    table = play_rounds(play_rounds(dealt("geier"), 1), 2, absent=[1], shown=False)
    assert (table.seats[1].presence, table.seats[1].stand_in_turns) == ("away", 0)
    assert verdict(play_rounds(table, 12)) == ([1, 2], [1], "unshown")


def test_a_turn_that_is_shown_late_gets_its_whole_time_and_counts():
    table = play_rounds(dealt("geier"), 1)
    refuse(table, GROUP, 0)
    show(table, 59)
    tick(table, 118)
    assert table.position.turn == 1
    tick(table, 119)
    assert (table.lost_unseen_turn, [seat.stand_in_turns for seat in table.seats]) == (False, [1, 1])


def test_a_step_of_ones_own_proves_that_the_turn_was_seen():
    table = dealt("jungo")
    whole_turn(table, 0)
    move(table, 1, "draw", 1)
    tick(table, 180)
    assert (table.position.turn, table.lost_unseen_turn) == (2, False)


@pytest.mark.parametrize("how", ["blocks in a tournament", "blocks", "mutes"])
def test_shutting_ones_own_last_screen_voids_nothing(how):
    table = play_rounds(dealt("geier", panel=True, event_id="e" if "tournament" in how else None), 1)
    if table.audience.board:
        refuse(table, GROUP, 0)
    table.audience.set_panel(2, wanted=False) if how == "mutes" else refuse(table, 2, 0)
    follow(table)
    while table.ending is None:
        play_rounds(table, 1, absent=[1], shown=False)
    assert verdict(table) == ([1, 2], [1], None)


def test_a_game_that_has_ended_keeps_its_result_under_another_rule(monkeypatch):
    table = play_rounds(play_rounds(dealt("geier"), 1), 14, absent=[0, 1])
    monkeypatch.setattr(conduct, "_is_over_a_third", lambda seat, turns: False)
    assert verdict(Table.model_validate_json(table.model_dump_json())) == ([2, 2], [0, 1], "all-forfeited")


def test_a_game_ends_without_a_result_once_all_who_play_agree():
    table = play_rounds(dealt("geier", people=3), 1)
    for user_id in (1, 3):
        offer = stopping.agree(table, user_id, 0)
    assert (table.ending, stopping.holdouts(table, offer)) == (None, [1])
    with pytest.raises(Refusal, match="stop-awaits-others"):
        stopping.agree(table, 1, 0)
    stopping.agree(table, 2, 0)
    assert (table.ending, table.places) == ("stopped", None)


@pytest.mark.parametrize("third", ["left", "away"])
def test_an_agreed_stop_still_places_a_forfeiter_last(third):
    table = play_rounds(dealt("geier", people=3), 2, absent=[2] * (third == "away"))
    if third == "left":
        presence.leave(table, 3, 0)
    for user_id in (1, 2):
        stopping.agree(table, user_id, 0)
    assert verdict(table) == ([1, 1, 3], [2], None)


def test_replacing_a_rival_does_not_take_away_their_say():
    table = play_rounds(dealt("geier"), 10)
    follow(table, presence.send_away(table, 1))
    assert stopping.holdouts(table, stopping.agree(table, 1, 0)) == [1]
    assert table.ending is None


@pytest.mark.parametrize(("played", "holdouts"), [(4, [1]), (3, [])], ids=["a third", "over"])
def test_someone_away_has_a_say_until_a_stand_in_has_made_over_a_third_of_their_moves(played, holdouts):
    table = play_rounds(play_rounds(dealt("geier"), played), 2, absent=[1])
    assert table.seats[1].presence == "away"
    assert stopping.holdouts(table, stopping.agree(table, 1, 0)) == holdouts


def test_agreeing_to_stop_takes_the_seat_back():
    table = play_rounds(play_rounds(dealt("geier", people=3), 1), 2, absent=[2])
    stopping.agree(table, 3, 0)
    assert (table.ending, table.seats[2].presence) == (None, "here")


def test_stopping_a_duel_without_agreement_loses_it():
    table = play_rounds(dealt("geier"), 1)
    stopping.agree(table, 1, 0)
    with pytest.raises(Refusal, match="stop-not-yours"):
        stopping.stop_anyway(table, 2, 0)
    stopping.stop_anyway(table, 1, 0)
    assert (table.ending, *verdict(table)) == ("stopped", [2, 1], [0], None)


def test_two_others_play_on_after_someone_stops_anyway():
    table = play_rounds(dealt("geier", people=3), 1)
    stopping.agree(table, 1, 0)
    stopping.stop_anyway(table, 1, 0)
    assert (table.ending, stopping.standing_offer(table)) == (None, None)
    assert conduct.final_places(play_rounds(table, 14))[0] == 3


@pytest.mark.parametrize("game", ["geier", "jungo"])
def test_an_offer_to_stop_lapses_once_everyone_has_moved_again(game):
    table = dealt(game, people=3)
    stopping.agree(table, 1, 0), stopping.agree(table, 2, 0)
    for number in range(3):
        assert stopping.standing_offer(table)
        whole_turn(table, number)
    assert stopping.holdouts(table, stopping.agree(table, 3, 0)) == [0, 1]


def replaceable(table, now, uptime=None):
    return deadlines.overdue(table, now, uptime or Uptime(0, now))


def refusal_of_replace(table, number, by, now):
    with pytest.raises(Refusal) as refused:
        presence.replace(table, number, by, now, Uptime(0, now))
    return refused.value.reason


def test_a_rival_can_be_replaced_only_after_half_the_turn_and_oneself_never():
    table = dealt("geier")
    assert refusal_of_replace(table, 1, by=1, now=29.9) == "replace-too-early"
    assert refusal_of_replace(table, 0, by=1, now=30) == "replace-yourself"
    presence.replace(table, 1, 1, 30, Uptime(0, 30))
    assert table.seats[1].presence == "away"
    presence.take_seat_back(table, 2, 31)
    assert refusal_of_replace(table, 1, by=1, now=31) == "replace-too-early"


def test_nobody_is_replaced_in_a_slow_game():
    table = dealt("jungo", timing=Timing(turn=3600))
    assert (replaceable(table, 3000), refusal_of_replace(table, 0, by=2, now=3000)) == ([], "replace-slow-game")


def test_each_seat_has_its_own_half_time():
    table = play_rounds(dealt("geier", panel=True), 1)
    reach.shown(table, table.audience.panel(1), 1, 0), reach.shown(table, table.audience.panel(2), 1, 10)
    assert (replaceable(table, 30), replaceable(table, 40)) == ([0], [0, 1])
    assert replaceable(play_rounds(table, 1), 40) == []


def test_neither_an_outage_nor_a_refused_board_lets_anyone_be_replaced():
    table = dealt("geier")
    for now, uptime, seats in [
        (500, Uptime(0, 5), []),
        (530, Uptime(500, 530), [0, 1]),
        (900, Uptime(899, 900), []),
    ]:
        tick(table, now, uptime)
        assert replaceable(table, now, uptime) == seats
    table = play_rounds(dealt("geier"), 1)
    refuse(table, GROUP, 0)
    tick(table, 45)
    assert replaceable(table, 45) == []


def test_series_wins_survive_sitting_out():
    table, _ = rematch_of(ended([1, 2, 3], people=3), [2, 3])
    table, invited = rematch_of(table, [2, 3])
    assert invited == [2, 3]
    table, _ = rematch_of(table, [1, 2, 3])
    assert ({seat.user_id: seat.wins for seat in table.seats}, table.last_seats) == ({1: 1, 2: 0, 3: 0}, [])


def test_nobody_counts_a_win_in_an_old_result_that_put_every_forfeiter_first():
    table = dealt("geier", event_id="event")
    for seat in table.seats:
        seat.presence = "left"
    endings.finish(table, "forfeited", 0, [1, 1])
    table.result.places = [1, 1]
    assert (conduct.final_places(table), conduct.winners(table)) == ([1, 1], [])

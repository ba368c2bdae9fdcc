"""Nobody may gain by leaving, stopping or staying away, and nobody loses by what the bot could not show."""

import pytest

from engine.games import Refusal
from engine.tables import conduct, endings, presence, stopping
from engine.tables.model import Seat, Table, Timing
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


def played_out(table, absent=()):
    while table.ending is None:
        play_rounds(table, 1, absent)
    return table


@pytest.mark.parametrize(("turn", "misses"), [(20, 7), (30, 5), (40, 4), (60, 3), (120, 3)])
def test_a_forfeit_takes_three_turns_in_a_row_and_two_minutes_after_the_first(turn, misses):
    table = play_rounds(dealt("geier", timing=Timing(turn=turn)), misses - 1, absent=[0])
    assert conduct.forfeits(table) == [False, False]
    assert conduct.forfeits(play_rounds(table, 1, absent=[0])) == [True, False]
    assert (*verdict(played_out(table)), [seat.wins for seat in table.seats]) == ([2, 1], [0], None, [0, 1])


def test_missed_turns_that_are_not_in_a_row_forfeit_nothing():
    table = dealt("geier")
    for _ in range(5):
        play_rounds(play_rounds(table, 1), 2, absent=[0])
    assert (table.ending, len(table.stand_in_moves), conduct.placed_last(table)) == ("played", 10, [])


@pytest.mark.parametrize("event_id", [None, "e"])
@pytest.mark.parametrize("game", ["geier", "jungo"])
def test_of_two_who_are_absent_together_neither_wins(game, event_id):
    table = dealt(game, panel=True, event_id=event_id)
    while table.ending is None:
        show(table, table.changed_at)
        tick(table, table.changed_at + 60)
    assert (*verdict(table), conduct.winners(table)) == ([2, 2], [0, 1], "all-forfeited", [])


def test_a_game_that_every_person_forfeited_is_not_rated_and_a_computer_may_win_it():
    table = played_out(play_rounds(dealt("geier", computers=1), 1), absent=[0, 1])
    assert verdict(table) == ([2, 2, 1], [0, 1], "all-forfeited")


@pytest.mark.parametrize("first", ["leaves", "is absent"])
@pytest.mark.parametrize("then", ["leaves", "is absent", "stops"])
def test_a_forfeit_stands_whatever_the_last_person_does_then(first, then):
    table = dealt("geier")
    presence.leave(table, 1, 0) if first == "leaves" else play_rounds(table, 3, absent=[0])
    if then == "is absent":
        played_out(table, absent=[1])
    else:
        presence.leave(table, 2, 0) if then == "leaves" else stopping.stop(table, Seat(name="P2", user_id=2), 0)
    assert (*verdict(table), conduct.is_rated(table)) == ([2, 1], [0], None, True)


@pytest.mark.parametrize("event_id", [None, "e"])
def test_leaving_before_any_move_is_a_rated_loss(event_id):
    table = dealt("jungo", event_id=event_id)
    presence.leave(table, 1, 0)
    if table.ending is None:
        presence.leave(table, 2, 0)
    assert (table.moves, *verdict(table), conduct.is_rated(table)) == ([], [2, 1], [0], None, True)


def test_the_last_player_in_a_competitions_game_wins_at_once():
    table = dealt("geier", people=3, event_id="e")
    presence.leave(table, 1, 0)
    assert table.ending is None
    presence.leave(table, 3, 0)
    assert (table.ending, *verdict(table)) == ("forfeited", [2, 1, 2], [0, 2], None)


def test_a_first_place_that_everyone_shares_is_a_draw_and_no_win():
    drawn, shared = ended([1, 1]), ended([1, 1, 3], people=3)
    assert (conduct.is_draw(drawn), [seat.wins for seat in drawn.seats]) == (True, [0, 0])
    assert (conduct.is_draw(shared), [seat.wins for seat in shared.seats]) == (False, [1, 1, 0])


def test_a_game_that_broke_down_costs_an_absent_player_nothing():
    table = play_rounds(dealt("geier", panel=True, event_id="e"), 2, absent=[1])
    endings.finish(table, "failed", 1000)
    assert conduct.forfeits(table) == [False, False]


def test_a_short_game_that_computers_played_for_everyone_is_not_rated():
    table = played_out(dealt("geier", timing=Timing(turn=5)), absent=[0, 1])
    assert verdict(table)[1:] == ([], "nobody-moved")


def test_turns_that_telegram_never_accepted_forfeit_nothing_and_leave_the_game_unrated():
    table = play_rounds(play_rounds(dealt("geier"), 1), 14, absent=[0, 1], shown=False)
    assert (table.ending, *verdict(table)) == ("played", table.places, [], "unshown")


def test_staying_away_counts_again_once_the_game_can_be_seen():
    table = play_rounds(play_rounds(dealt("geier"), 1), 2, absent=[1], shown=False)
    assert table.seats[1].timeouts == 0
    assert verdict(played_out(table, absent=[1])) == ([1, 2], [1], "unshown")


def test_a_game_waits_while_its_board_is_refused_and_a_turn_that_is_shown_late_gets_its_whole_time():
    table = play_rounds(dealt("geier"), 1)
    refuse(table, GROUP, 0)
    tick(table, 110)
    show(table, 110)
    tick(table, 169)
    assert table.position.turn == 1
    tick(table, 170)
    assert (table.lost_unseen_turn, [seat.timeouts for seat in table.seats]) == (False, [1, 1])


@pytest.mark.parametrize(
    ("muter", "expected"), [(None, ("abandoned", None, [], None)), (0, ("forfeited", [2, 1], [0], None))]
)
def test_a_game_that_cannot_be_shown_for_a_day_ends_and_a_player_who_muted_the_bot_loses_it(muter, expected):
    table = play_rounds(dealt("geier"), 1)
    if muter is not None:
        table.seats[muter].muted_bot = True
    refuse(table, GROUP, 0)
    tick(table, 24 * 3600 - 1)
    assert table.ending is None
    tick(table, 24 * 3600)
    assert (table.ending, *verdict(table)) == expected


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


def test_a_game_that_has_ended_keeps_its_result_whatever_its_seats_say():
    table = played_out(play_rounds(dealt("geier"), 1), absent=[0, 1])
    table.seats[0].presence = "here"
    assert verdict(Table.model_validate_json(table.model_dump_json())) == ([2, 2], [0, 1], "all-forfeited")


def test_a_game_ends_without_a_result_once_all_who_play_agree():
    table = play_rounds(dealt("geier", people=3), 1)
    stopping.answer(table, offer := stopping.propose(table, 1), 3, "yes", 0)
    assert (table.ending, stopping.holdouts(table, offer)) == (None, [1])
    with pytest.raises(Refusal, match="stop-awaits-others"):
        stopping.answer(table, offer, 1, "yes", 0)
    stopping.answer(table, offer, 2, "yes", 0)
    assert (table.ending, table.places) == ("stopped", None)


@pytest.mark.parametrize("third", ["left", "absent"])
def test_an_agreed_stop_still_places_a_forfeiter_last(third):
    table = play_rounds(dealt("geier", people=3), 3, absent=[2] * (third == "absent"))
    if third == "left":
        presence.leave(table, 3, 0)
    stopping.answer(table, stopping.propose(table, 1), 2, "yes", 0)
    assert verdict(table) == ([1, 1, 3], [2], None)


def test_someone_who_is_missing_turns_has_a_say_until_they_forfeit():
    table = play_rounds(dealt("geier"), 2, absent=[1])
    assert stopping.needs_agreement(table, 1)
    assert not stopping.needs_agreement(play_rounds(table, 1, absent=[1]), 1)


@pytest.mark.parametrize(("user_id", "outcome"), [(1, "withdrawn"), (3, "declined")])
def test_one_no_ends_an_offer_and_its_maker_must_wait_a_round(user_id, outcome):
    table = dealt("geier", people=3)
    stopping.answer(table, offer := stopping.propose(table, 1), user_id, "no", 0)
    assert (offer.outcome, stopping.standing_offer(table), table.ending) == (outcome, None, None)
    with pytest.raises(Refusal, match="stop-asked-already"):
        stopping.propose(table, 1)
    assert stopping.propose(play_rounds(table, 1), 1).count == 2


@pytest.mark.parametrize("game", ["geier", "jungo"])
def test_an_offer_to_stop_lapses_once_everyone_has_moved_again(game):
    table = dealt(game, people=3)
    stopping.propose(table, 1)
    for number in range(3):
        assert stopping.standing_offer(table)
        whole_turn(table, number)
    assert stopping.standing_offer(table) is None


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

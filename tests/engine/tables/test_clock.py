import pytest

from engine.tables import conduct, deadlines, endings, gate, presence
from engine.tables.audience import reach
from engine.tables.model import Table, Timing
from engine.uptime import Uptime
from tests.support.tables import (
    GROUP,
    dealt,
    follow,
    move,
    play_rounds,
    refuse,
    show,
    step,
    tick,
    whole_turn,
)


@pytest.mark.parametrize("game", ["jungo", "geier"])
def test_every_missed_turn_takes_its_whole_clock_however_fast_the_rival_is(game):
    table, now = dealt(game), 0
    for presence_after in ("here", "here", "absent"):
        if game == "geier":
            step(table, 1, now)
        turn = table.position.turn
        tick(table, now + 59.9)
        assert table.position.turn == turn
        tick(table, now := now + 60)
        assert (table.position.turn, table.seats[0].presence) == (turn + 1, presence_after)
        if game == "jungo":
            whole_turn(table, 1, now)
        show(table, now)
    assert deadlines.next_due(table, now) <= now + table.timing.pace


@pytest.mark.parametrize("game", ["jungo", "geier"])
def test_a_private_game_has_no_clock_and_closes_after_a_week(game):
    table, week = dealt(game, people=1, computers=2, panel=True, chat_id=1), 7 * 24 * 3600
    tick(table, week - 1)
    assert (table.ending, table.moves, deadlines.next_due(table, 1)) == (None, [], week)
    tick(table, week)
    assert (table.ending, table.places) == ("abandoned", None)


@pytest.mark.parametrize(
    ("days_off", "ends_at"), [([(50, 1050)], 1060), ([(-500, 500)], 560), ([(20, 1020), (1050, 2050)], 2060)]
)
def test_days_off_stop_a_clock_which_then_goes_on(days_off, ends_at):
    table = dealt("jungo")
    for since, until in days_off:
        table.seats[0].clock = None if since < 0 else table.seats[0].clock
        deadlines.start_days_off(table.seats[0], since, until)
        show(table, 0)
    tick(table, ends_at - 0.1)
    assert table.moves == []
    tick(table, ends_at)
    assert table.position.turn == 1


def test_a_move_of_ones_own_breaks_a_row_of_timeouts():
    table = dealt("geier")
    for now, moves_in_time in ((60, False), (61, True), (121, False)):
        step(table, 1, now - 1)
        step(table, 0, now) if moves_in_time else tick(table, now)
        show(table, now)
    assert (table.position.turn, table.seats[0].timeouts, len(table.stand_in_moves)) == (3, 1, 2)


def test_one_clock_covers_all_the_steps_of_a_turn():
    table = dealt("jungo")
    move(table, 0, "draw", 50)
    show(table, 50)
    tick(table, 60)
    assert (table.position.turn, len(table.position.hands[0])) == (1, 11)


def test_a_clock_starts_only_with_a_screen_of_this_turn_that_the_player_can_see():
    table = dealt("geier", panel=True, event_id="e")
    step(table, 0, 5), step(table, 1, 5)
    assert not reach.shown(table, table.audience.panel(1), 0, 6)
    assert reach.shown(table, table.audience.panel(1), 1, 7)
    assert [seat.clock for seat in table.seats] == [7, None]


def test_an_unshown_turn_starts_its_clock_after_two_minutes():
    table = dealt("jungo")
    whole_turn(table, 0)
    tick(table, 179)
    assert table.position.turn == 1
    tick(table, 180)
    assert table.position.turn == 2


def test_the_clock_starts_once_a_player_shuts_the_last_way_to_them():
    table = dealt("jungo", panel=True)
    whole_turn(table, 0)
    refuse(table, GROUP, 3)
    assert table.seats[1].clock is None
    refuse(table, 2, 4)
    assert table.seats[1].clock == 4


def test_nobody_loses_a_turn_to_our_downtime():
    table = dealt("jungo")
    tick(table, 500, Uptime(0, 59))
    assert deadlines.next_due(table, 500, Uptime(0, 59)) <= 530
    tick(table, 559, Uptime(500, 559))
    assert table.moves == []
    assert deadlines.next_due(table, 559, Uptime(500, 559)) == 560
    tick(table, 560, Uptime(500, 560))
    assert table.position.turn == 1


def test_a_hiccup_does_not_restart_a_day_long_clock_but_an_outage_does():
    hour, day = 3600, 24 * 3600
    hiccup = Uptime(0, 23 * hour).after_gap(23 * hour + 10, 0)
    late_hiccup = Uptime(0, day - 20).after_gap(day - 10, 0)
    outage_then_hiccup = Uptime(0, hour).after_gap(20 * hour, 23 * hour).after_gap(23 * hour + 10, 0)
    ends = [uptime.end_of(0, day) for uptime in (hiccup, late_hiccup, outage_then_hiccup)]
    assert ends == [day, day - 10 + 900, 20 * hour + day]


def test_a_slow_game_calls_the_board_when_a_panel_is_refused_and_everyone_when_it_ends():
    table = dealt("jungo", panel=True, timing=Timing(turn=24 * 3600))
    board, panel = table.audience.board.post_count, table.audience.panel(2).post_count
    refuse(table, 1, 0)
    assert table.audience.board.post_count == board + 1
    endings.finish(table, "stopped", 0)
    follow(table)
    assert (table.audience.board.post_count, table.audience.panel(2).post_count) == (board + 2, panel + 1)


def test_someone_who_has_left_does_not_win():
    table = dealt("geier", people=3)
    presence.leave(table, 1, 0)
    endings.finish(table, "played", 0, [1, 3, 2])
    assert (conduct.final_places(table), [seat.wins for seat in table.seats]) == ([3, 2, 1], [0, 0, 1])


def test_half_time_calls_the_board_once():
    table = dealt("geier")
    calls = table.audience.board.post_count
    assert deadlines.next_due(table, 0) == 30
    for now in (30, 31, 45):
        tick(table, now)
    assert (table.audience.board.post_count, deadlines.next_due(table, 45)) == (calls + 1, 60)


@pytest.mark.parametrize(("heard_until", "is_called"), [(27, True), (21, False)])
def test_half_time_waits_for_no_poll_to_end_unless_the_bot_is_out_of_touch(heard_until, is_called):
    table, uptime = dealt("geier"), Uptime(0, heard_until)
    tick(table, 30, uptime)
    assert (table.past_half_time, deadlines.next_due(table, 30, uptime)) == (is_called, 60 if is_called else 45)


def test_a_slow_game_calls_a_player_without_a_panel_at_once():
    table = dealt("jungo", timing=Timing(turn=24 * 3600))
    calls = table.audience.board.post_count
    whole_turn(table, 0)
    assert table.audience.board.post_count == calls + 1


def test_computers_pause_and_their_run_is_one_edit():
    table = dealt("jungo", people=1, computers=3)
    whole_turn(table, 0)
    show(table, 0)
    tick(table, 1.4)
    assert table.position.turn == 1
    for now in (1.5, 3):
        assert tick(table, now) == {}
    assert (tick(table, 4.5), table.position.turn) == ({GROUP: True}, 4)


def test_an_idle_lobby_expires():
    table = Table(id="t", game="geier", chat_id=-1, changed_at=100)
    tick(table, 699)
    assert table.in_lobby
    tick(table, 700)
    assert table.ending == "expired"


@pytest.mark.parametrize(("shown_at", "runs_out_at"), [(30, 130), (5000, 220), (-50, 100)])
def test_the_cap_waits_for_a_screen_but_no_longer_than_a_turn_does(shown_at, runs_out_at):
    table = dealt("geier", panel=True, event_id="e", timing=Timing(turn=600, cap=100))
    for seat in table.seats:
        seat.clock = None
    deadlines.note_delivery(table, 0)
    assert deadlines.cap(table) is None
    for seat in table.seats:
        seat.clock = shown_at
    deadlines.note_delivery(table, shown_at)
    deadlines.note_delivery(table, shown_at + 10)
    assert sum(deadlines.cap(table)) == runs_out_at


def test_moves_after_the_cap_count_against_nobody():
    table = dealt("geier", panel=True, event_id="e", timing=Timing(turn=600, cap=100))
    tick(table, 100)
    assert deadlines.is_unattended(table)
    while table.awaited:
        gate.computer_turn(table, table.awaited[0], 100, lambda level, decision, _: decision.legal[-decision.seat])
    assert table.ending == "played"
    assert not any(conduct.has_forfeited(table, seat) for seat in table.seats)


def test_a_competitions_duel_ends_with_the_turn_that_forfeits_it():
    table = play_rounds(dealt("geier", panel=True, event_id="e"), 2, absent=[0])
    assert table.ending is None
    assert (play_rounds(table, 1, absent=[0]).ending, conduct.final_places(table)) == ("forfeited", [2, 1])

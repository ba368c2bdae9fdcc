import pytest

from engine.competitions import roster
from engine.competitions.live import rounds
from engine.competitions.matches import record_result
from engine.competitions.season import Season, SeasonRow
from engine.tables import conduct, endings
from engine.uptime import Uptime
from tests.support.events import GROUP, START, board_mark, finish_game, play_round, started
from tests.support.tables import play_rounds


@pytest.mark.parametrize(("slowness", "turn", "cap"), [(1, 20, 480), (4, 80, 1920)])
def test_a_round_deals_a_table_of_its_own_to_each_match(slowness, turn, cap):
    event = started(people=4, slowness=slowness)
    tables = [table for table, _ in rounds.open_round(event, START)]
    panels = [seat.user_id for table in tables for seat in table.seats if table.audience.has_panel(seat.user_id)]
    assert sorted(panels) == [1, 2, 3, 4]
    assert {(table.timing.turn, table.timing.cap, table.audience.board) for table in tables} == {(turn, cap, None)}
    assert len({table.seed for table in tables}) == len({table.id for table in tables}) == 2


def test_whoever_has_the_first_bye_is_told():
    event = started(people=3)
    [(table, _)] = rounds.open_round(event, START)
    [(told, _)] = event.news
    assert table.seat_number(told) is None


def test_the_pause_is_had_in_full_after_downtime_and_not_at_all_without_people(store):
    event = started(people=1, computers=3)
    play_round(event)
    assert event.news == [(1, "round")]
    assert not rounds.pause_is_over(event, Uptime(0, START + 29))
    assert rounds.pause_is_over(event, Uptime(0, START + 30))
    assert not rounds.pause_is_over(event, Uptime(START + 500, START + 529))
    roster.withdraw(event, event.number_of(1))
    assert rounds.pause_is_over(event, Uptime(0, 0))

    board_mark(store, event)
    play_round(event)
    assert board_mark(store, event) is None
    play_round(event)
    assert (event.ending, board_mark(store, event)) == ("played", True)


def test_two_forfeits_in_a_row_withdraw_and_a_computer_fills_the_later_seats():
    event = started(people=9)
    player = event.number_of(1)
    play_round(event, absent=[1])
    assert 1 in event.people
    play_round(event, absent=[1])
    assert 1 not in event.people
    assert (1, "round") in event.news

    tables = play_round(event)
    assert [seat.level for table in tables for seat in table.seats if seat.user_id is None] == ["easy"]
    assert [match.forfeits for match in event.rounds[-1] if player in match.players] == [[player]]


def test_a_duel_with_someone_withdrawn_is_won_without_a_game():
    event = started(people=2)
    roster.withdraw(event, 0)
    assert play_round(event) == []
    assert event.results[0].final_places == (2, 1)


@pytest.mark.parametrize(("misses", "forfeits"), [(6, []), (7, [0])])
def test_a_forfeit_takes_seven_missed_turns_in_a_row(misses, forfeits):
    event = started(people=2)
    [(table, _)] = rounds.open_round(event, START)
    finish_game(play_rounds(table, misses, absent=[0]))
    record_result(event.rounds[0][0], table)
    assert event.rounds[0][0].forfeits == [event.rounds[0][0].players[seat] for seat in forfeits]


def test_a_game_that_broke_down_is_a_draw():
    event = started(people=2)
    [(table, _)] = rounds.open_round(event, START)
    endings.finish(table, "failed", START)
    record_result(event.rounds[0][0], table)
    assert [(row.points, row.forfeits) for row in event.standings()] == [(0.5, 0)] * 2


def test_a_season_adds_up_the_people_also_those_who_dropped_out():
    event, season = started(people=3, computers=1), Season(id="s", chat_id=GROUP, game="geier")
    while event.ending is None:
        play_round(event, absent=[3])
    season.add(event)
    season.add(event)
    points = {event.entrants[row.player].user_id: row.points for row in event.standings()}
    assert {user_id: (row.events, row.points) for user_id, row in season.rows.items()} == {
        user_id: (2, 2 * points[user_id]) for user_id in (1, 2, 3)
    }


def test_a_seasons_places_go_by_points_then_titles_and_may_be_shared():
    totals = [("A", 0.1 + 0.2, 0), ("B", 0.3, 0), ("C", 0.3, 1), ("D", 0, 2)]
    rows = {n: SeasonRow(name=name, points=points, titles=titles) for n, (name, points, titles) in enumerate(totals)}
    ranked = Season(id="s", chat_id=GROUP, game="geier", rows=rows).ranked()
    assert [(place, row.name) for place, _, row in ranked] == [(1, "C"), (2, "A"), (2, "B"), (4, "D")]


def test_the_computer_in_a_withdrawn_players_seat_is_placed_last_at_the_table_too():
    event = started(people=4, tables="group")
    event.entrants[0].withdrawn = True
    [(table, _)] = rounds.open_round(event, START)
    seat = event.rounds[0][0].players.index(0)
    endings.finish(table, "played", START, [1 if number == seat else 2 for number in range(4)])
    record_result(event.rounds[0][0], table)
    assert conduct.final_places(table) == list(event.rounds[0][0].result.final_places)
    assert conduct.final_places(table)[seat] == 4

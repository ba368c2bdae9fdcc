from datetime import UTC, datetime

import pytest

from engine.competitions import roster
from engine.competitions.calendar.recurrence import Daily, Once
from engine.competitions.sitting import timeline
from engine.games import Refusal
from engine.uptime import Uptime
from tests.support.events import DAY, HOUR, MINUTE, START, WEEK, board_mark, checking_in, planned, started, tick


def once(at):
    return Once(at=datetime.fromtimestamp(at, UTC))


def following(event, now):
    return timeline.successor(event, "next", "another seed", now)


def test_it_is_announced_a_day_ahead_and_check_in_opens_a_quarter_of_an_hour_ahead(store):
    event = planned()
    event.invited = [7]
    board_mark(store, event)
    assert timeline.next_due(event, START - 3 * DAY) == START - DAY
    assert (tick(event, START - DAY - 1), event.phase, board_mark(store, event)) == ([], "planned", None)
    with pytest.raises(Refusal, match="event-not-open"):
        roster.enter(event, 1, "Ann")
    assert (tick(event, START - DAY), event.phase) == ([(7, "invitation")], "announced")
    assert tick(event, START - DAY) == []

    roster.enter(event, 1, "Ann")
    assert timeline.next_due(event, START - DAY) == START - 15 * MINUTE
    assert (tick(event, START - 15 * MINUTE), event.phase) == ([(1, "reminder")], "check-in")
    roster.enter(event, 2, "Ben")
    assert tick(event, START) == [(1, "late")]
    assert (event.has_started, event.people) == (True, [2])


@pytest.mark.parametrize(
    ("ahead", "phase", "lead"), [(HOUR, "announced", HOUR), (MINUTE, "check-in", MINUTE), (0, "check-in", 3 * MINUTE)]
)
def test_a_near_start_is_announced_at_once_and_leaves_time_to_join(ahead, phase, lead):
    event = planned(START, recurrence=once(START + ahead))
    assert (event.phase, event.starts_at - START) == (phase, lead)


@pytest.mark.parametrize(("game", "tables", "field"), [("geier", None, 2), ("jungo", None, 3), ("geier", "group", 3)])
def test_computers_fill_a_field_that_is_too_small(game, tables, field):
    assert len(started(people=1, game=game, tables=tables).entrants) == field


def test_with_nobody_checked_in_it_is_called_off_and_the_next_is_planned():
    event = started(people=0, computers=4)
    assert (event.ending, following(event, START).starts_at) == ("called-off", START + WEEK)


def test_a_person_takes_a_computers_place_in_a_full_field():
    event = checking_in(people=31, computers=1)
    with pytest.raises(Refusal, match="event-full"):
        roster.add_computer(event)
    roster.enter(event, 32, "Last")
    assert len(event.people) == len(event.entrants) == 32
    with pytest.raises(Refusal, match="event-full"):
        roster.enter(event, 33, "Too late")


def test_check_in_stays_open_until_every_tap_made_in_time_is_applied():
    event = checking_in()
    timeline.tick(event, START + 1, Uptime(0, START - 1))
    assert (event.phase, event.starts_at) == ("check-in", START)


def test_nothing_happens_while_the_bot_is_away_and_then_check_in_is_short():
    event = planned(START - HOUR)
    roster.enter(event, 1, "Ann")
    away = Uptime(0, START - HOUR)
    timeline.tick(event, START + 10 * MINUTE, away)
    assert event.phase == "announced"
    assert timeline.next_due(event, START + 10 * MINUTE, away) > START + 10 * MINUTE

    back = START + 20 * MINUTE
    assert tick(event, back, since=back) == [(1, "reminder")]
    roster.enter(event, 1, "Ann")
    tick(event, back + 3 * MINUTE - 1, since=back)
    assert not event.has_started
    tick(event, back + 3 * MINUTE, since=back)
    assert event.has_started


@pytest.mark.parametrize(
    ("since", "now", "delayed"),
    [(START - 4 * MINUTE, START, False), (START - MINUTE, START, True), (0, START + 10 * MINUTE, True)],
    ids=["an early gap", "a gap just before the start", "late workers"],
)
def test_downtime_near_the_start_delays_it_and_calls_everyone_again(since, now, delayed):
    event = checking_in()
    letters = tick(event, now, since)
    assert (event.has_started, len(letters)) == (not delayed, 2 * delayed)
    tick(event, now + 3 * MINUTE, since)
    assert (event.has_started, len(event.people)) == (True, 2)


def test_after_long_downtime_the_missed_events_are_skipped_together():
    event, back = checking_in(), START + 3 * WEEK + 2 * HOUR
    assert tick(event, back, since=back) == []
    assert (event.ending, event.missed, following(event, back).starts_at) == ("missed", 4, START + 4 * WEEK)


def test_a_start_that_has_only_just_gone_by_is_still_held():
    event, back = planned(), START + WEEK + 10 * MINUTE
    tick(event, back, since=back)
    late = following(event, back)
    tick(late, back, since=back)
    assert (event.missed, late.phase, late.starts_at) == (1, "check-in", back + 3 * MINUTE)


def test_a_one_off_has_no_successor():
    event = planned(recurrence=once(START + 0.123456))
    event.end("skipped")
    assert following(event, START - DAY) is None


def test_starting_now_takes_the_place_of_the_event_in_the_calendar():
    event, now = planned(), START - 3 * DAY
    timeline.start_now(event, now)
    assert (event.phase, event.starts_at) == ("check-in", now + 3 * MINUTE)
    with pytest.raises(Refusal, match="event-nobody-checked-in"):
        timeline.start_now(event, now)
    roster.enter(event, 1, "Ann")
    timeline.start_now(event, now)
    event.end("played")
    assert (following(event, now).starts_at, following(event, now).invited) == (START + WEEK, [1])


def test_moving_it_further_off_keeps_the_entrants_but_they_check_in_again():
    event = checking_in()
    timeline.reschedule(event, Daily(zone="UTC", clock="22:00"), START - MINUTE)
    assert (event.phase, event.starts_at, event.people) == ("announced", START + 2 * HOUR, [1, 2])
    tick(event, START + 2 * HOUR - 15 * MINUTE)
    tick(event, START + 2 * HOUR)
    assert event.ending == "called-off"


def test_moving_a_running_one_moves_those_after_it():
    event = started()
    timeline.reschedule(event, Daily(zone="UTC", clock="22:00"), START + MINUTE)
    event.end("played")
    assert following(event, START + HOUR).starts_at == START + 2 * HOUR
    assert following(event, START + 3 * HOUR).starts_at == START + 2 * HOUR + DAY


def test_an_early_start_that_nobody_came_to_does_not_use_up_the_date():
    event, now = planned(), START - 3 * DAY
    timeline.start_now(event, now)
    tick(event, event.starts_at)
    assert (event.ending, event.phase, event.starts_at) == (None, "planned", START)


@pytest.mark.parametrize("outage", [0, 2 * HOUR])
@pytest.mark.parametrize(("ahead", "phase"), [(3 * DAY, "planned"), (5 * HOUR, "announced")])
def test_an_early_start_that_falls_through_keeps_a_one_off_and_its_computers(ahead, phase, outage):
    event = planned(START - 4 * DAY, recurrence=once(START))
    tick(event, START - ahead)
    timeline.start_now(event, START - ahead)
    roster.add_computer(event)
    tick(event, event.starts_at + outage)
    assert (event.ending, event.phase, event.starts_at, len(event.entrants)) == (None, phase, START, 1)


@pytest.mark.parametrize("bring_forward", ["start now", "change time"])
def test_a_skipped_date_stays_skipped_when_the_next_is_brought_forward_in_vain(bring_forward):
    skipped, now = planned(), START - 3 * DAY
    skipped.end("skipped")
    event = following(skipped, now)
    if bring_forward == "start now":
        timeline.start_now(event, now)
    else:
        timeline.reschedule(event, once(now + 10 * MINUTE), now)
    tick(event, now := event.starts_at)
    assert (following(event, now) if event.ending else event).starts_at == START + WEEK


@pytest.mark.parametrize("shift", [-HOUR, HOUR, 2 * DAY])
def test_a_single_date_moves_one_event_and_keeps_the_schedule(shift):
    now = START - 2 * HOUR
    event = planned(now)
    roster.enter(event, 1, "Ann")
    timeline.reschedule(event, once(START + shift), now)
    assert (event.starts_at, event.plan.repeats, event.moved_from) == (START + shift, True, START)
    event.end("played")
    assert following(event, START + shift + 30 * MINUTE).starts_at == START + WEEK


def test_a_running_one_cannot_be_given_a_single_date():
    with pytest.raises(Refusal, match="event-started"):
        timeline.reschedule(started(), once(START + DAY), START)


@pytest.mark.parametrize(("ending", "invited"), [("skipped", [7]), ("missed", [7]), ("called-off", [])])
def test_last_times_players_are_invited_after_a_week_off_but_not_for_ever(ending, invited):
    event = planned(START - HOUR)
    event.invited = [7]
    event.end(ending)
    assert following(event, START).invited == invited


def test_a_suspended_schedule_writes_to_nobody_and_skips_what_went_by():
    event, back = planned(), START + WEEK + 2 * HOUR
    event.invited = [7]
    timeline.suspend(event)
    assert (tick(event, START - HOUR), tick(event, back), event.phase, event.ending) == ([], [], "planned", None)
    timeline.resume(event)
    tick(event, back)
    assert (event.missed, following(event, back).starts_at) == (2, START + 2 * WEEK)

"""The event's job on a real Redis, run by hand so that it can be repeated and made to fail."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from engine.competitions.calendar.recurrence import Daily
from engine.competitions.live.feature import Live
from engine.competitions.live.model import Event
from engine.competitions.model import Clocks, Club, PastEvent
from engine.competitions.season import Season
from engine.competitions.sitting import timeline
from engine.competitions.sitting.downtime import CHECK_SECONDS
from engine.competitions.storing import add_competition
from engine.people.departures import depart
from engine.people.model import Chat, Departure
from engine.store import keys
from engine.store.effects import LIVE, QUEUES, ScreenId, Work
from engine.store.transaction import Transaction
from engine.tables.model import Table
from engine.tables.storing import OPEN_TABLES, save_table
from engine.uptime import Uptime
from tests.support.backups import expires_in
from tests.support.events import GROUP, checking_in, finish_game
from tests.support.tournaments import change_event
from workers.jobs import FAILURES_PER_STEP, perform

WORK = Live().work("e")


@pytest.fixture(autouse=True)
def bot_in_touch(monkeypatch):
    monkeypatch.setattr(Transaction, "uptime", lambda tx: Uptime(0, tx.now))


def start(store, people, computers=0):
    soon = datetime.now(UTC) + timedelta(minutes=10)
    daily = Daily(zone="UTC", clock=f"{soon:%H:%M}")
    event = checking_in(people, computers, time.time(), recurrence=daily, clocks=Clocks(pause=0))
    timeline.start_now(event, time.time())
    store.transact(lambda tx: (tx.put(Chat(id=GROUP)), add_competition(tx, event)))
    return event


def get(store, model, document_id="e"):
    return store.begin().get(model, document_id)


def open_tables(store):
    return sorted(each.decode() for each in store.redis.smembers(OPEN_TABLES))


def finish(store, table_id):
    def decide(tx):
        table = tx.get(Table, table_id)
        finish_game(table)
        save_table(tx, table)

    store.transact(decide)


def play_to_end(store):
    while get(store, Event):
        for table_id in open_tables(store):
            finish(store, table_id)
        perform(store, WORK)
    return get(store, PastEvent)


def due(store):
    return {Work.named(queue, name.decode()) for queue in QUEUES for name in store.redis.zrange(keys.due(queue), 0, -1)}


def next_event(store):
    [event_id] = get(store, Club, GROUP).competitions
    return get(store, Event, event_id)


def test_the_job_may_run_any_number_of_times_and_redraws_the_board_only_for_news(store):
    start(store, people=4)
    perform(store, WORK)
    began, (first, second) = time.time(), open_tables(store)
    board = ScreenId(GROUP, "event", "e")
    marks = store.begin().marks(board)
    perform(store, WORK)
    assert store.redis.zscore(keys.due(LIVE), WORK.name) >= began + CHECK_SECONDS

    finish(store, first)
    assert store.redis.zscore(keys.due(LIVE), WORK.name) <= time.time()
    assert store.begin().marks(board) == marks
    perform(store, WORK)
    written = store.redis.get(keys.document(Event.kind, "e")), store.begin().marks(board)
    assert (written[1] != marks, open_tables(store)) == (True, [second])
    perform(store, WORK)
    assert (store.redis.get(keys.document(Event.kind, "e")), store.begin().marks(board)) == written

    finish(store, second)
    for _ in range(3):
        perform(store, WORK)
    assert (len(get(store, Event).rounds), len(get(store, Event).results), len(open_tables(store))) == (2, 2, 2)


def test_an_event_leaves_its_result_its_season_and_the_next_event_and_nothing_live(store):
    event = start(store, people=3, computers=1)
    past = play_to_end(store)
    perform(store, WORK)
    assert (past.ending, len(past.results), past.seed) == ("played", 6, "")
    assert (get(store, Season, "s").events, sorted(get(store, Season, "s").rows)) == (1, [1, 2, 3])
    assert expires_in(store, keys.document(PastEvent.kind, "e")) is None
    assert next_event(store).slot == past.next_at == event.slot + 24 * 3600
    assert set(due(store)) == {Live().work(next_event(store).id)}


def test_a_table_that_is_lost_counts_as_a_draw(store):
    start(store, people=2)
    perform(store, WORK)
    store.transact(lambda tx: tx.delete(Table, open_tables(store)[0]))
    perform(store, WORK)
    assert [row.points for row in get(store, PastEvent).standings()] == [0.5, 0.5]


@pytest.mark.parametrize("damaged_table", [False, True])
def test_a_job_that_always_raises_ends_the_event_and_keeps_the_schedule(store, monkeypatch, damaged_table):
    event = start(store, people=4)
    perform(store, WORK)
    if damaged_table:
        store.redis.set(keys.document(Table.kind, open_tables(store)[0]), "{")
    monkeypatch.setattr("engine.competitions.live.feature.round_is_over", lambda *_: 1 / 0)
    for _ in range(FAILURES_PER_STEP * (1 + damaged_table)):
        perform(store, WORK)
    assert get(store, Event) is not None
    perform(store, WORK)
    assert (get(store, PastEvent).ending, next_event(store).slot) == ("failed", event.slot + 24 * 3600)
    assert (store.failures(WORK), WORK in due(store)) == (0, False)
    assert damaged_table or not open_tables(store)


def test_forgetting_someone_leaves_no_trace_of_them_and_the_others_results_whole(store):
    start(store, people=3)
    before = play_to_end(store)
    store.transact(lambda tx: depart(tx, Departure(2, "forgotten")))
    after = get(store, PastEvent)
    assert after.standings() == before.standings()
    assert {(each.user_id, each.name) for each in after.entrants} == {(1, "P1"), (None, ""), (3, "P3")}
    assert sorted(get(store, Season, "s").rows) == sorted(next_event(store).invited) == [1, 3]
    assert [user_id for user_id in (1, 2, 3) if store.begin().ids_mentioning(PastEvent, user_id)] == [1, 3]


def test_someone_forgotten_in_mid_play_forfeits_and_the_event_goes_on(store):
    player = start(store, people=4).number_of(2)
    perform(store, WORK)
    store.transact(lambda tx: depart(tx, Departure(2, "forgotten")))
    past = play_to_end(store)
    assert (past.ending, past.standings()[-1].player, past.standings()[-1].forfeits) == ("played", player, 3)
    assert "P2" not in past.model_dump_json()


def go_down(store, seconds):
    """As if the event had begun that much earlier, with nothing running since."""

    def backdate(event):
        event.attended_at -= seconds
        event.slot -= seconds

    change_event(store, "e", backdate)


def test_a_short_downtime_holds_the_clocks_of_every_table_once(store):
    start(store, people=4)
    perform(store, WORK)
    go_down(store, 600)
    back = time.time()
    perform(store, WORK)
    held = [get(store, Table, each).paused_until for each in open_tables(store)]
    assert held[0] == held[1] >= back + 180
    perform(store, WORK)
    assert [get(store, Table, each).paused_until for each in open_tables(store)] == held


def test_a_downtime_up_to_the_next_start_closes_the_event_at_once_and_counts_the_starts_it_missed(store):
    event = start(store, people=4)
    perform(store, WORK)
    go_down(store, 3 * 24 * 3600)
    perform(store, WORK)
    past = get(store, PastEvent)
    assert (past.ending, past.missed, get(store, Season, "s")) == ("interrupted", 2, None)
    assert (next_event(store).slot, sorted(next_event(store).invited)) == (event.slot, [1, 2, 3, 4])
    assert due(store) == {Live().work(next_event(store).id)}


def test_an_event_whose_last_game_ended_before_the_downtime_keeps_its_result(store):
    start(store, people=2)
    perform(store, WORK)
    finish(store, open_tables(store)[0])
    go_down(store, 7200)
    perform(store, WORK)
    assert get(store, PastEvent).ending == "played"


def test_without_its_group_an_event_is_played_out_and_nothing_is_due_after_it(store):
    start(store, people=2)
    change_event(store, "e", timeline.suspend)
    assert play_to_end(store).ending == "played"
    assert next_event(store).is_dormant
    assert not due(store)


def test_among_computers_alone_the_event_is_written_only_between_rounds(store):
    start(store, people=1, computers=5)
    store.transact(lambda tx: depart(tx, Departure(1, "forgotten")))
    perform(store, WORK)
    written = store.redis.get(keys.document(Event.kind, "e"))
    finish(store, open_tables(store)[0])
    perform(store, WORK)
    assert (store.redis.get(keys.document(Event.kind, "e")), WORK in due(store)) == (written, False)

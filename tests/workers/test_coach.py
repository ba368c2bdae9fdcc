"""The coach's jobs on a real Redis. The estimator is replaced, so that a test can count, stall or break it."""

import pytest
from rq import Queue
from rq.serializers import JSONSerializer

from engine.features import features
from engine.games import Refusal
from engine.opponents import Advice, thinking
from engine.store.effects import BATCH, LIVE, Notice, Work
from engine.tables import coaching as coach
from engine.tables.audience.views import view_of
from engine.tables.coach import Review, ask_for_hint, current_hint, own_choices
from engine.tables.coaching import ask_for_review, hint_work
from engine.tables.model import Table
from engine.tables.storing import save_table
from tests.support.finished import due, ended, keep, played_out, work_off
from tests.support.tables import dealt, give_seat, step
from workers.jobs import perform
from workers.sweep import Sweep


@pytest.fixture
def asked(monkeypatch):
    decisions = []

    def advise(decision, rng):
        decisions.append(decision)
        best = decision.legal[0]
        return Advice(best, 0.5, dict.fromkeys(decision.legal, 0.4) | {best: 0.5}, frozenset([best]), "mix")

    monkeypatch.setattr(coach, "advise", advise)
    return decisions


def change(store, act):
    def write(tx):
        table = tx.get(Table, "t")
        act(tx, table)
        save_table(tx, table)

    store.transact(write)


def tap_hint(tx, table):
    if ask_for_hint(table, 0):
        tx.set_due(hint_work(table.id), tx.now)


def play_round(tx, table):
    step(table, 0)
    step(table, 1)


def hint_in(store):
    return current_hint(store.begin().get(Table, "t"))


def test_hints_are_refused_with_other_people_and_in_tournaments():
    for table in (dealt("geier", 2, 1), dealt("geier", 1, 1, event_id="event")):
        assert not view_of(table, 0).allows_hints
        with pytest.raises(Refusal, match="no-hints"):
            ask_for_hint(table, 0)


def test_repeated_taps_cost_one_job_and_the_hint_is_for_one_seat_and_one_step(store, asked):
    keep(store, dealt("geier", 1, 1))
    for _ in range(3):
        change(store, tap_hint)
        change(store, tap_hint)
        work_off(store, "hint")
    table = store.begin().get(Table, "t")
    assert (len(asked), view_of(table, 0, 1).own.hint.suggestion.move) == (1, "bid 1")
    give_seat(table, 1, 2, "P2")  # only a person can read a seat's view
    assert view_of(table, 0, 2).own.hint is None
    change(store, play_round)
    assert hint_in(store) is None


@pytest.mark.parametrize("asks_again", [False, True])
def test_a_hint_is_dropped_if_the_game_moves_on_while_the_coach_thinks(store, asked, monkeypatch, asks_again):
    advise = coach.advise

    def overtaken(decision, rng):
        if not asked:
            change(store, play_round)
            change(store, tap_hint if asks_again else lambda tx, table: None)
        return advise(decision, rng)

    monkeypatch.setattr(coach, "advise", overtaken)
    keep(store, dealt("geier", 1, 1))
    change(store, tap_hint)
    work_off(store, "hint")
    assert [len(decision.legal) for decision in asked] == ([15, 14] if asks_again else [15])
    assert (hint_in(store).suggestion.move == asked[-1].legal[0]) if asks_again else hint_in(store) is None


def test_a_long_game_is_reviewed_in_slices_at_a_bounded_cost_and_only_once(store, asked, monkeypatch):
    monkeypatch.setattr(coach, "_SLICE_SECONDS", -1)
    monkeypatch.setattr("engine.tables.coach.MOST_JUDGED", 10)
    table = keep(store, played_out(dealt("jungo"), "random", seed=1))
    choices = list(own_choices(table, 1))
    assert len(choices) > 10
    jobs = 0
    for _ in range(2):
        store.transact(lambda tx: ask_for_review(tx, table, 1))
        jobs += work_off(store, "review")
    assert jobs == 10
    assert asked == [choice.decision for choice in choices[-10:]]
    assert store.begin().get(Notice, "review:t:1").chat_id == 2


def test_features_hear_of_a_review_once_and_only_when_it_is_whole(store, asked, monkeypatch):
    heard = []
    monkeypatch.setattr(coach, "_SLICE_SECONDS", -1)
    monkeypatch.setattr(
        features()[0], "review_done", lambda tx, table, review: heard.append((table.id, len(review.verdicts)))
    )
    table = keep(store, played_out(dealt("geier")))
    for _ in range(2):
        store.transact(lambda tx: ask_for_review(tx, table, 0))
        work_off(store, "review")
        coach.review(store, "t:0")
    assert heard == [("t", 14)]


def test_a_failing_coach_says_so_and_stops(store, monkeypatch):
    monkeypatch.setattr(coach, "advise", lambda decision, rng: 1 / 0)
    keep(store, dealt("geier", 1, 1))
    change(store, tap_hint)
    past = keep(store, played_out(dealt("geier", id="past")))
    store.transact(lambda tx: ask_for_review(tx, past, 0))
    assert work_off(store, "hint", "review") == 8
    tx = store.begin()
    assert hint_in(store).failed
    assert (tx.get(Notice, "review-failed:past:0").chat_id, tx.get(Review, "past:0")) == (1, None)
    change(store, tap_hint)
    assert due(store, "hint") and not hint_in(store).failed


def test_a_hint_does_not_wait_behind_reviews(store, asked):
    for number in range(20):
        table = keep(store, ended([1, 2], id=f"past{number}"))
        store.transact(lambda tx, table=table: ask_for_review(tx, table, 0))
    keep(store, dealt("geier", 1, 1))
    change(store, tap_hint)
    Sweep(store).run_once()
    live = Queue(LIVE, connection=store.redis, serializer=JSONSerializer)
    assert "hint:t" in [job.args[1] for job in live.jobs]


def test_a_hint_waits_for_the_compiler_and_one_left_by_the_first_release_is_given(store, asked, monkeypatch):
    keep(store, dealt("geier", 1, 1))
    old = Work(BATCH, "hint", "t")
    change(store, lambda tx, table: ask_for_hint(table, 0) and tx.set_due(old, tx.now))
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "still_compiling", True)
        perform(store, old)
    assert (hint_in(store).suggestion, store.failures(old), due(store, "hint")) == (None, 0, [old])
    assert work_off(store, "hint") == 1
    assert hint_in(store).suggestion.move == "bid 1"

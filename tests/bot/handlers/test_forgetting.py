"""/forgetme: late taps on its question, and what others are shown between the Yes and the end of the erasing."""

from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from bot.delivery.redraw import prepare
from bot.screens.parts import BotAddress
from engine.competitions import roster
from engine.competitions.calendar.recurrence import Once
from engine.competitions.live import rounds
from engine.competitions.live.model import Event
from engine.competitions.model import Plan
from engine.competitions.sitting import timeline
from engine.competitions.storing import add_competition
from engine.people.model import Chat, User
from engine.store.effects import DELETION, Forgetting, Posted
from engine.tables import endings
from engine.tables.model import Table
from engine.tables.storing import leave_table, save_table
from tests.support import updates
from tests.support.finished import keep, played_out, traces, work_off
from tests.support.forgetting import NAME, ZED, with_zed
from tests.support.playing import refusal
from tests.support.stale import stale_screens
from tests.support.tables import GROUP, dealt

RIVAL = 2
FORMER = "a former player"
NUMBERS = count(1)


def send(store, user_id, chat_id, kind, text, message_id=None):
    sender = updates.person(user_id, NAME if user_id == ZED else None)
    if kind == "tap":
        return updates.handle(store, updates.tap(sender, chat_id, text, message_id))
    return updates.handle(store, updates.said(sender, chat_id, f"/{text}"))


def deliver(store, only=None):
    """What delivery would show now, by chat and kind."""
    shown = {}
    for screen in stale_screens(store):
        if screen.kind == DELETION or (only and not only(screen)):
            continue
        if redraw := store.transact(lambda tx, screen=screen: prepare(tx, screen, BotAddress("bot"))):
            store.transact(lambda tx, redraw=redraw: redraw.record_shown(tx, next(NUMBERS)))
            shown[screen.chat_id, screen.kind] = redraw.content
    return shown


def question(store, chat_id=ZED):
    """Asks, and returns what taps the question's buttons."""
    send(store, ZED, chat_id, "command", "forgetme")
    shown = deliver(store, lambda screen: screen[:2] == (chat_id, "notice"))
    ((yes, cancel),), message_id = shown[chat_id, "notice"].keyboard, next(NUMBERS)
    buttons = {"yes": yes, "cancel": cancel}
    return lambda name: send(store, ZED, chat_id, "tap", buttons[name].data, message_id).text


def assert_nameless(shown, *expected):
    assert [where for where, screen in shown.items() if NAME in repr(screen) or str(ZED) in screen.text] == []
    for where in expected:
        assert FORMER in shown[where].text


@pytest.mark.parametrize("chat_id", [ZED, GROUP])
@pytest.mark.parametrize("late", ["cancel", "yes"])
def test_a_late_tap_after_yes_tells_the_truth_and_stores_nothing(store, chat_id, late):
    tap = question(store, chat_id)
    tap("yes")
    assert tap(late) == refusal("forget-too-late")
    assert (store.begin().get(User, ZED), traces(store, NAME)) == (None, [])

    work_off(store, "forget")
    assert "are erased" in deliver(store)[chat_id, "notice"].text
    assert tap(late) == "Your data has already been erased."
    assert (traces(store, ZED, NAME), list(stale_screens(store))) == ([], [])


@pytest.mark.parametrize("late", ["cancel", "yes"])
def test_an_unanswered_question_knows_that_another_was_confirmed(store, late):
    first = question(store)
    question(store, GROUP)("yes")
    work_off(store, "forget")
    deliver(store)
    assert first(late) == refusal("forget-erased")
    assert traces(store, ZED, NAME) == []


@pytest.mark.parametrize("late", ["cancel", "yes"])
def test_a_confirmed_question_leaves_alone_someone_who_has_come_back(store, late):
    tap = question(store)
    tap("yes")
    work_off(store, "forget")
    send(store, ZED, ZED, "command", "start")
    assert tap(late) == refusal("forget-erased")
    assert store.begin().get(User, ZED).name == NAME

    assert question(store)("yes") == "Erasing…"
    assert store.begin().get(User, ZED) is None


@pytest.mark.parametrize("late", ["cancel", "yes"])
def test_a_cancelled_question_erases_nothing(store, late):
    tap = question(store)
    tap("cancel")
    assert tap(late) == "You cancelled this, and nothing was erased. To erase your data, send /forgetme again."
    tx = store.begin()
    assert (tx.get(User, ZED).name, tx.get(Forgetting, ZED)) == (NAME, None)
    assert deliver(store)[ZED, "notice"].text == "Nothing was erased."


@pytest.mark.parametrize("left_before", [False, True])
def test_a_game_that_goes_on_loses_the_name_with_the_yes(store, left_before):
    keep(store, with_zed(dealt("geier", panel=True)))
    if left_before:
        store.transact(lambda tx: leave_table(tx, tx.get(Table, "t"), ZED))
    deliver(store)
    question(store)("yes")
    assert_nameless(deliver(store), (GROUP, "board"), (RIVAL, "panel"))


def test_the_result_of_a_duel_that_their_leaving_ends_does_not_name_them(store):
    now = store.begin().now
    plan = Plan(game="geier", chat_id=GROUP, recurrence=Once(at=datetime.fromtimestamp(now, UTC) + timedelta(hours=1)))
    event = timeline.plan_event(Event, plan, "event", "seed", now)
    store.transact(lambda tx: tx.put(Chat(id=GROUP)))
    roster.enter(event, ZED, NAME)
    roster.enter(event, RIVAL, "P2")
    timeline.start_now(event, now)
    [(table, _)] = rounds.open_round(event, now)
    keep(store, table)
    store.transact(lambda tx: add_competition(tx, event))
    deliver(store)
    panel = store.begin().get(Posted, f"{ZED}|panel|{table.id}")

    question(store)("yes")

    assert_nameless(deliver(store), (RIVAL, "panel"))
    assert panel.deletion in stale_screens(store)


def test_a_result_that_waits_to_be_sent_does_not_name_them(store):
    keep(store, with_zed(dealt("geier", panel=True)))
    deliver(store)

    def finish(tx):
        table = tx.get(Table, "t")
        endings.finish(table, "played", tx.now, [1, 2])
        save_table(tx, table)

    store.transact(finish)
    question(store)("yes")
    assert_nameless(deliver(store), (GROUP, "board"), (RIVAL, "panel"))


@pytest.fixture
def after_a_game(store):
    keep(store, with_zed(played_out(dealt("geier"))))
    deliver(store)


@pytest.mark.parametrize("before_yes", [True, False])
def test_a_rematch_does_not_invite_them(store, after_a_game, before_yes):
    tap = question(store)
    steps = [lambda: tap("yes"), lambda: send(store, RIVAL, GROUP, "tap", "rematch:t")]
    for step in reversed(steps) if before_yes else steps:
        step()
    shown = deliver(store)
    assert "P2" in shown[GROUP, "board"].text
    assert_nameless(shown)


@pytest.mark.parametrize("before_yes", [True, False])
def test_an_export_does_not_name_them(store, after_a_game, before_yes):
    tap, link = question(store), send(store, RIVAL, GROUP, "tap", "export:t").url
    steps = [lambda: tap("yes"), lambda: send(store, RIVAL, RIVAL, "command", f"start {link.partition('=')[2]}")]
    for step in reversed(steps) if before_yes else steps:
        step()
    shown = deliver(store)
    assert "P2" in repr(shown[RIVAL, "notice"].attachment)
    assert_nameless(shown)


def test_a_second_question_that_waits_is_not_sent(store):
    tap = question(store)
    send(store, ZED, GROUP, "command", "forgetme")
    tap("yes")
    assert deliver(store) == {}

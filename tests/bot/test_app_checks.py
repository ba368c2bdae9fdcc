"""When a page is checked."""

from bot.app.checks import Checks
from bot.app.snapshots import Snapshot
from engine.tables.deadlines import APP_CHECK_SECONDS


def test_a_first_check_does_not_stand_for_one_that_is_not_due_yet_by_this_processs_clock():
    checks, turn = Checks("table", 1, reporter=None), Snapshot(b"", holds_chat=True, check_at=100)
    checks.note_sent(turn, now=99)
    assert checks.due_at(turn) == 100
    checks.note_sent(turn, now=100)
    assert checks.due_at(turn) == 100 + APP_CHECK_SECONDS

import pytest

from bot.delivery.drawing import Source
from bot.delivery.redraw import prepare, sources
from bot.screens.parts import BotAddress
from engine.store.transaction import Transaction
from engine.tables.jobs import give_up
from engine.tables.storing import screen_of
from tests.support.finished import keep
from tests.support.stale import stale_screens
from tests.support.tables import dealt


@pytest.mark.parametrize("moment", ["after its marks are read", "after its table is read"])
def test_a_game_that_ends_while_its_board_is_read_gets_one_result(store, monkeypatch, moment):
    table = keep(store, dealt("geier", people=2))

    def then_ending(read):
        def read_and_end(*arguments):
            found = read(*arguments)
            give_up(store, table.id)
            return found

        return read_and_end

    if "marks" in moment:
        monkeypatch.setattr(Transaction, "marks", then_ending(Transaction.marks))
    else:
        monkeypatch.setitem(sources(), "board", Source(then_ending(sources()["board"].draw)))
    board, sent = screen_of(table, table.audience.board), []
    while redraw := prepare(store.begin(), board, BotAddress("bot")):
        store.transact(lambda tx, redraw=redraw: redraw.record_shown(tx, 1))
        sent.append("result" if redraw.drawing.final else "board")
    assert sent == (["result"] if "marks" in moment else ["board", "result"])
    assert board not in stale_screens(store)

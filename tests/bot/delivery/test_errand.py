import pytest

from bot.delivery.drawing import SOURCES
from bot.delivery.errand import prepare
from engine.store.tables import add_table, screen_of
from engine.tables.model import BOARD
from tests.support.tables import dealt
from workers.tables import give_up


@pytest.mark.parametrize("moment", ["after its marks are read", "after its table is read"])
def test_a_game_that_ends_while_its_board_is_read_gets_one_result(store, monkeypatch, moment):
    table = dealt("geier", people=2)
    store.transact(lambda tx: add_table(tx, table))

    def then_ending(read):
        def read_and_end(*arguments):
            found = read(*arguments)
            give_up(store, table.id)
            return found

        return read_and_end

    if "marks" in moment:
        monkeypatch.setattr(store, "stale_weight", then_ending(store.stale_weight))
    else:
        monkeypatch.setitem(SOURCES, "board", then_ending(SOURCES["board"]))
    board, sent = screen_of(table, BOARD), []
    while errand := prepare(store, board, "bot"):
        store.transact(lambda tx, errand=errand: errand.record_shown(tx, 1))
        sent.append("result" if errand.drawing.final else "board")
    assert sent == (["result"] if "marks" in moment else ["board", "result"])
    assert board not in store.stale_screens()

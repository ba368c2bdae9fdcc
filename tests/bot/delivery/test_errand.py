from bot.delivery.drawing import SOURCES
from bot.delivery.errand import prepare
from engine.store.tables import add_table, screen_of
from engine.tables.model import BOARD
from tests.support.tables import dealt
from workers.tables import give_up


def test_a_game_that_ends_while_its_board_is_read_gets_one_result(store, monkeypatch):
    table, draw = dealt("geier", people=2), SOURCES["board"]
    store.transact(lambda tx: add_table(tx, table))

    def end_and_draw(*arguments):
        give_up(store, table.id)
        return draw(*arguments)

    monkeypatch.setitem(SOURCES, "board", end_and_draw)
    board = screen_of(table, BOARD)
    errand = prepare(store, board, "bot")
    store.transact(lambda tx: errand.record_shown(tx, 1))
    assert errand.drawing.final
    assert board not in store.stale_screens()

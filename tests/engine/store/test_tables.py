import pytest

from engine.store import keys
from engine.tables.model import Hint, Suggestion, Table
from engine.tables.storing import save_table
from tests.support.finished import keep
from tests.support.stale import stale_screens
from tests.support.tables import GROUP, dealt

HINT = Hint(seat=1, step=0, suggestion=Suggestion(move="bid 4", reason="mix"))
CHANGES = {
    "nothing": (lambda table: None, set()),
    "what no view holds": (lambda table: setattr(table, "opener_id", 2), set()),
    "a name": (lambda table: setattr(table.seats[0], "name", "Ann"), {GROUP, 1, 2}),
    "a panel's page": (lambda table: setattr(table.audience.panel(1), "page", 1), {1}),
    "a seat's hint": (lambda table: setattr(table, "hint", HINT), {2}),
    "a closed panel's page": (lambda table: setattr(table.audience.panel(3), "page", 1), set()),
}


@pytest.mark.parametrize(("change", "chats"), CHANGES.values(), ids=CHANGES)
def test_saving_a_table_marks_exactly_the_surfaces_whose_view_has_changed(store, change, chats):
    table = dealt("geier", people=3, panel=True)
    table.audience.set_panel(3, wanted=False)
    keep(store, table)

    def marked_by(how):
        store.redis.delete(keys.STALE)
        store.transact(lambda tx: (how(stored := tx.get(Table, "t")), save_table(tx, stored)))
        return {screen.chat_id for screen in stale_screens(store)}

    assert marked_by(change) == chats
    assert marked_by(change) == set()

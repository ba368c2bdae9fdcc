"""A deal that waits until the lobby's people have had time to see that Friendly was switched."""

from engine.features import one_commit
from engine.store import LIVE, Transaction, Work
from engine.tables.lobby import READING_SECONDS
from engine.tables.model import Table
from engine.tables.storing import deal_table, save_table, screen_of

_LAG_SECONDS = 65  # a chat's budget holds an edit back for a minute at most


def deal_once_read(tx: Transaction, table: Table) -> None:
    """Deals now, or has the job look again in a second."""
    may_lag = tx.now < min(table.unread_until, table.changed_at) + _LAG_SECONDS
    if may_lag and any(tx.marks(screen_of(table, each)) for each in table.audience.surfaces):
        table.unread_until = tx.now + READING_SECONDS
    if tx.now < table.unread_until <= tx.now + READING_SECONDS:
        table.starting = True
        save_table(tx, table)
        tx.set_due(_deal_work(table.id), tx.now + 1)
    else:
        deal_table(tx, table)


@one_commit
def deal_later(tx: Transaction, table_id: str) -> None:
    tx.clear_due(_deal_work(table_id))
    if (table := tx.get(Table, table_id)) and table.starting:
        deal_once_read(tx, table)


def _deal_work(table_id: str) -> Work:
    return Work(LIVE, "deal", table_id)

"""Tables in a store that has gone back in time."""

from functools import partial

from engine.store import Store, Transaction, for_each, stored_ids
from engine.store.backup import Backup, Restore
from engine.tables.model import PastTable, Table
from engine.tables.storing import list_with_people, redraw_in_bulk, save_table


def recover_tables(store: Store, restore: Restore | None) -> dict[str, int]:
    """Counts the games that stay ended, and those that go on unrated because they may have got further."""
    results = (
        for_each(store, partial(_keep_result, replaced=restore.replaced), stored_ids(store, Table)) if restore else 0
    )
    return {"results": results, "unrated": for_each(store, partial(_reopen, restore=restore), stored_ids(store, Table))}


def _keep_result(tx: Transaction, table_id: str, replaced: Backup) -> bool:
    """Ends a game that had ended in the replaced data, so that it counts in ratings and standings."""
    table, ended = tx.get(Table, table_id), replaced.document(PastTable, table_id)
    if table is None or ended is None:
        return False
    save_table(tx, Table(**dict(ended)))
    list_with_people(tx, ended, *(seat.user_id for seat in table.seats if seat.user_id))
    return ended.position is not None


def _reopen(tx: Transaction, table_id: str, restore: Restore | None) -> bool:
    if (table := tx.get(Table, table_id)) is None:
        return False
    redraw_in_bulk(tx, table, (each for each in table.audience.surfaces if each.open and each.seen), urgent=True)
    if table.position is not None and not (restore and _is_current(table, restore)):
        table.rewound = True
        tx.put(table)
    return table.rewound and table.policy.rated and len(table.people) > 1


def _is_current(table: Table, restore: Restore) -> bool:
    """Whether it is known that no move was made after the backup."""
    restored, replaced, witnessed = restore
    if not (witnessed and replaced.lineage.has_lost(witnessed)) and (theirs := replaced.document(Table, table.id)):
        return theirs.moves == table.moves and not theirs.rewound
    return witnessed == restored.lineage and restored.lineage.commits > 0

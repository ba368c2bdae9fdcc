"""People who follow a table of a tournament or a league from their DM."""

from engine.competitions.model import Competition
from engine.games import Refusal
from engine.store import Transaction
from engine.tables import Surface, Table
from engine.tables.storing import save_table, screen_of

MOST_SPECTATORS = 20  # of one competition at a time: each costs an edit for every turn


def peek_at_tables(tx: Transaction, competition: Competition) -> list[Table]:
    """Reads the open tables. They change with every move, so the commit does not depend on them."""
    return tx.apart().get_all(Table, competition.open_table_ids())


def start_watching(tx: Transaction, competition: Competition, table_id: str, user_id: int) -> None:
    """Shows a table in a person's DM, in place of any other that they watch in this competition."""
    table = tx.get(Table, table_id)
    if table is None or table_id not in competition.open_table_ids():
        raise Refusal("watch-ended")
    if table.seat_number(user_id) is not None:
        raise Refusal("watch-own-table")
    watching = {each.chat_id for other in peek_at_tables(tx, competition) for each in other.audience.spectators}
    if len(watching - {user_id}) >= MOST_SPECTATORS:
        raise Refusal("watch-full", most=MOST_SPECTATORS)
    stop_watching(tx, competition, user_id, but=table_id)
    if (surface := table.audience.at(user_id)) is None:
        table.audience.surfaces.append(surface := Surface(kind="spectator", chat_id=user_id))
    surface.post_count += 1
    save_table(tx, table)


def stop_watching(tx: Transaction, competition: Competition, user_id: int, but: str | None = None) -> None:
    watched = [
        table.id
        for table in peek_at_tables(tx, competition)
        if table.id != but and any(each.chat_id == user_id for each in table.audience.spectators)
    ]
    for table in tx.get_all(Table, watched):
        remove_spectator(tx, table, user_id)


def turn_away(tx: Transaction, competition: Competition, user_id: int) -> None:
    """Stops a person from watching until they tap Watch in the group again. The caller saves the competition."""
    if user_id in competition.spectators:
        competition.spectators.remove(user_id)
        stop_watching(tx, competition, user_id)


def remove_spectator(tx: Transaction, table: Table, user_id: int) -> None:
    """Takes a spectator off a table, and has their message deleted."""
    if (surface := table.audience.at(user_id)) and surface.kind == "spectator":
        table.audience.remove_panel(user_id)
        tx.mark_stale(screen_of(table, surface))
        tx.put(table)

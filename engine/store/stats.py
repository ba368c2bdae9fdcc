"""Entering a finished game in its people's stats, and reading a group's ranking."""

from engine.people import User
from engine.stats import Record, Roster, Stats, record_game
from engine.store.chats import find_chat
from engine.store.forgetting import Forgetting
from engine.store.tables import settle_work
from engine.store.transaction import Transaction
from engine.tables.model import PastTable, Seat


def settle(tx: Transaction, table_id: str) -> None:
    """Applies a game once: the mark on the table is committed together with the ratings."""
    tx.clear_due(settle_work(table_id))
    table = tx.get(PastTable, table_id)
    if table is None or table.settled:
        return
    table.settled = True
    tx.put(table)
    people = {number: _stats_at(tx, table, seat) for number, seat in enumerate(table.seats) if seat.level is None}
    # Someone who has been forgotten is rated as a newcomer and not saved, so that the others' game still counts.
    record_game(table, {number: stats or Stats(id=0) for number, stats in people.items()})
    known = {number: stats for number, stats in people.items() if stats is not None}
    for stats in known.values():
        tx.put(stats)
    if len(people) > 1 and (chat := find_chat(tx, table.chat_id)):
        roster = tx.get(Roster, chat.id) or Roster(id=chat.id)
        # Whoever left the table may have left the group.
        roster.add(table.game, [stats.id for number, stats in known.items() if table.seats[number].is_staying])
        tx.put(roster)


def roster_of(tx: Transaction, chat_id: int) -> Roster | None:
    chat = find_chat(tx, chat_id)
    return tx.get(Roster, chat.id) if chat else None


def ranking(tx: Transaction, chat_id: int, game: str) -> list[tuple[str, Record]]:
    """The names and records of a group's rated players, best first."""
    roster = roster_of(tx, chat_id)
    user_ids = roster.players.get(game, []) if roster else []
    names = {user.id: user.name for user in tx.get_all(User, user_ids)}
    rows = [(names[stats.id], stats.records[game]) for stats in tx.get_all(Stats, names) if game in stats.records]
    return sorted(rows, key=lambda row: (-row[1].rating, -row[1].rated, row[0]))


def _stats_at(tx: Transaction, table: PastTable, seat: Seat) -> Stats | None:
    if seat.user_id is None or ((request := tx.get(Forgetting, seat.user_id)) and request.covers(table)):
        return None
    return tx.get(Stats, seat.user_id) or Stats(id=seat.user_id)

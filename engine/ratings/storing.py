"""Entering a finished game in its people's stats, and reading a group's ranking."""

from engine.people.chats import find_chat
from engine.people.model import User
from engine.ratings.model import GroupRanking, Record, Stats, record_game
from engine.store import Forgetting, Transaction
from engine.tables import PastTable, Seat, conduct


def enter_in_stats(tx: Transaction, table: PastTable) -> None:
    """Counts a game in its people's stats, again at each call. It notes each rating's change on the table."""
    if not table.places or not any(seat.user_id for seat in table.seats):
        return
    people = {number: _stats_at(tx, table, seat) for number, seat in enumerate(table.seats) if seat.level is None}
    # Someone who has been forgotten is rated as a newcomer and not saved, so that the others' game still counts.
    record_game(table, {number: stats or Stats(id=0) for number, stats in people.items()})
    known = {number: stats for number, stats in people.items() if stats is not None}
    for number, stats in people.items():
        if stats is None:
            table.seats[number].rating = None
        else:
            tx.put(stats)
    if conduct.is_rated(table) and not table.audience.is_inline and (chat := find_chat(tx, table.chat_id)):
        roster = tx.get(GroupRanking, chat.id) or GroupRanking(id=chat.id)
        roster.add(table.game, [stats.id for number, stats in known.items() if not table.seats[number].left_group])
        tx.put(roster)


def group_ranking(tx: Transaction, chat_id: int) -> GroupRanking | None:
    chat = find_chat(tx, chat_id)
    return tx.get(GroupRanking, chat.id) if chat else None


def ranking(tx: Transaction, chat_id: int, game: str) -> list[tuple[User, Record]]:
    """A group's rated players and their records, best first."""
    roster = group_ranking(tx, chat_id)
    user_ids = roster.players.get(game, []) if roster else []
    users = {user.id: user for user in tx.get_all(User, user_ids)}
    rows = [(users[stats.id], stats.records[game]) for stats in tx.get_all(Stats, users) if game in stats.records]
    return sorted(rows, key=lambda row: (-row[1].rating, -row[1].rated, row[0].name))


def _stats_at(tx: Transaction, table: PastTable, seat: Seat) -> Stats | None:
    if seat.user_id is None or ((request := tx.get(Forgetting, seat.user_id)) and request.covers(table.started_at)):
        return None
    return tx.get(Stats, seat.user_id) or Stats(id=seat.user_id)

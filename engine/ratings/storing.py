"""Entering a finished game in its people's stats and progress, and in its group's ranking, and reading that."""

from engine.people.bans import is_banned
from engine.people.chats import find_chat
from engine.people.model import User
from engine.ratings.groups import GroupRanking, GroupRecord
from engine.ratings.model import Stats, record_game
from engine.ratings.progress import Progress, level_faced
from engine.store import Forgetting, Transaction, keys
from engine.tables import PastTable, Seat, conduct
from engine.tables.coach import Review


def enter_in_stats(tx: Transaction, table: PastTable) -> None:
    """Counts a game in its people's stats, again at each call. It notes each rating's change on the table."""
    if not table.places or not any(seat.user_id for seat in table.seats):
        return
    user_ids = [seat.user_id for seat in table.seats if seat.user_id]
    tx.fetch(*(keys.document(model.kind, each) for each in user_ids for model in (Forgetting, Stats)))
    people = {number: _stats_at(tx, table, seat) for number, seat in enumerate(table.seats) if seat.level is None}
    # Someone who has been forgotten is rated as a newcomer and not saved, so that the others' game still counts.
    record_game(table, {number: stats or Stats(id=0) for number, stats in people.items()})
    for number, stats in people.items():
        table.seats[number].group_rating = None
        if stats is None:
            table.seats[number].rating = None
        else:
            tx.put(stats)
    in_group = table.chat_id < 0 and not table.audience.is_inline
    rated = {number: stats.id if (stats := people[number]) else None for number in conduct.rated_seats(table)}
    if rated and in_group and (chat := find_chat(tx, table.chat_id)):
        _enter_in_ranking(tx, table, chat.id, rated)


def _enter_in_ranking(tx: Transaction, table: PastTable, chat_id: int, people: dict[int, int | None]) -> None:
    group = tx.get(GroupRanking, chat_id) or GroupRanking(id=chat_id)
    group.record_game(table, people)
    for number, user_id in people.items():
        if user_id is not None and not table.seats[number].left_group and not is_banned(tx, user_id):
            group.show(user_id)
    tx.put(group)


def enter_in_level_record(tx: Transaction, table: PastTable) -> None:
    """Counts a person's game against computers. It notes on the table any offer of the next level."""
    table.level_offer = None
    for number, seat in enumerate(table.seats):
        if (level := level_faced(table, number)) and (progress := _progress_at(tx, table, seat)):
            table.level_offer = progress.record_result(table, number, level)
            tx.put(progress)


def enter_review(tx: Transaction, table: PastTable, review: Review) -> None:
    if (progress := _progress_at(tx, table, table.seats[review.seat])) and progress.record_review(table, review):
        tx.put(progress)


def group_ranking(tx: Transaction, chat_id: int) -> GroupRanking | None:
    chat = find_chat(tx, chat_id)
    return tx.get(GroupRanking, chat.id) if chat else None


def ranked_players(tx: Transaction, chat_id: int, game: str) -> list[tuple[User, GroupRecord]]:
    """A group's players, best first, and then those who are provisional."""
    group = group_ranking(tx, chat_id)
    records = group.shown(game) if group else {}
    rows = [(user, records[user.id]) for user in tx.get_all(User, records)]
    return sorted(rows, key=lambda row: (row[1].order, -row[1].rated, row[0].name))


def note_present(tx: Transaction, chat_id: int, user_id: int) -> None:
    """Puts someone who had left a group back in its lists, as they were."""
    if (group := group_ranking(tx, chat_id)) and group.show(user_id):
        tx.put(group)


def _stats_at(tx: Transaction, table: PastTable, seat: Seat) -> Stats | None:
    user_id = _person_at(tx, table, seat)
    return None if user_id is None else tx.get(Stats, user_id) or Stats(id=user_id)


def _progress_at(tx: Transaction, table: PastTable, seat: Seat) -> Progress | None:
    user_id = _person_at(tx, table, seat)
    return None if user_id is None else tx.get(Progress, user_id) or Progress(id=user_id)


def _person_at(tx: Transaction, table: PastTable, seat: Seat) -> int | None:
    """None for a computer, and for someone who has asked to be forgotten since the game began."""
    request = None if seat.user_id is None else tx.get(Forgetting, seat.user_id)
    return None if request and request.covers(table.started_at) else seat.user_id

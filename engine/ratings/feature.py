"""The hooks of ratings."""

from engine.features import Feature
from engine.people.departures import group_documents
from engine.people.model import Chat, Departure
from engine.ratings.groups import GroupRanking
from engine.ratings.model import Stats
from engine.ratings.progress import Progress
from engine.ratings.storing import enter_in_level_record, enter_in_stats, enter_review
from engine.store import Transaction
from engine.tables import PastTable
from engine.tables.coach import Review


class Ratings(Feature):
    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        enter_in_stats(tx, table)
        enter_in_level_record(tx, table)

    def review_done(self, tx: Transaction, table: PastTable, review: Review) -> None:
        enter_review(tx, table, review)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        for group in group_documents(tx, GroupRanking, departure):
            if departure.why == "forgotten":
                group.erase(departure.user_id)
            else:
                group.hide(departure.user_id)
            tx.put(group)
        if departure.why == "forgotten":
            tx.delete(Stats, departure.user_id)
            tx.delete(Progress, departure.user_id)

    def chats_merged(self, tx: Transaction, duplicate: Chat, chat: Chat) -> None:
        if duplicate.id != chat.id and (other := tx.get(GroupRanking, duplicate.id)):
            group = tx.get(GroupRanking, chat.id) or GroupRanking(id=chat.id)
            group.take_over(other)
            tx.put(group)
            tx.delete(GroupRanking, other.id)

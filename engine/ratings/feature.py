"""The hooks of ratings."""

from engine.features import Feature
from engine.people.departures import group_documents
from engine.people.model import Departure
from engine.ratings.model import GroupRanking, Stats
from engine.ratings.storing import enter_in_stats
from engine.store import Transaction
from engine.tables import PastTable


class Ratings(Feature):
    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        enter_in_stats(tx, table)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        for ranked in group_documents(tx, GroupRanking, departure):
            ranked.remove(departure.user_id)
            tx.put(ranked)
        if departure.why == "forgotten":
            tx.delete(Stats, departure.user_id)

"""The hooks of practice."""

from engine.clock import day_of
from engine.features import Feature
from engine.people.model import Departure
from engine.practice.model import Practice
from engine.store import Transaction
from engine.tables import PastTable
from engine.tables.coach import Review


def practice_of(tx: Transaction, user_id: int) -> Practice:
    return tx.get(Practice, user_id) or Practice(id=user_id)


class Practising(Feature):
    def review_done(self, tx: Transaction, table: PastTable, review: Review) -> None:
        if (user_id := table.seats[review.seat].user_id) is None:
            return
        practice = practice_of(tx, user_id)
        if practice.gather(table.id, review.puzzles.values(), day_of(tx.now)):
            tx.put(practice)

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            tx.delete(Practice, departure.user_id)

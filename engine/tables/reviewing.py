"""Asking the coach, and passing on what it has found."""

from engine.store.effects import BATCH, LIVE, Notice, Work
from engine.store.transaction import Transaction
from engine.tables.model import PastTable
from engine.tables.review import Review, review_id

REVIEW_SECONDS = 24 * 3600


def hint_work(table_id: str) -> Work:
    return Work(LIVE, "hint", table_id)


def review_work(review_id: str) -> Work:
    return Work(BATCH, "review", review_id)


def ask_for_review(tx: Transaction, table: PastTable, seat: int) -> None:
    """Asking again starts no second job, and sends a finished review anew."""
    review = tx.get(Review, review_id(table.id, seat))
    if review is None:
        review = Review(id=review_id(table.id, seat), table_id=table.id, seat=seat)
        tx.put(review, REVIEW_SECONDS)
        tx.set_due(review_work(review.id), tx.now)
    elif review.done:
        send_review(tx, review)


def send_review(tx: Transaction, review: Review) -> None:
    # The words do not fit in a picture's caption.
    tell_reviewed(tx, review, "review-picture")
    tell_reviewed(tx, review, "review")


def tell_reviewed(tx: Transaction, review: Review, subject: str) -> None:
    table = tx.get(PastTable, review.table_id)
    if table is not None and (user_id := table.seats[review.seat].user_id) is not None:
        tx.notify(Notice(id=f"{subject}:{review.id}", chat_id=user_id, subject=subject, data={"review": review.id}))

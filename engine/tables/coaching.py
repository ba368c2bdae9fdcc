"""Asking the coach, and its jobs. They think outside any transaction, so a move never waits for them."""

from random import Random

from engine.features import features, one_commit
from engine.games import Decision
from engine.games.shuffle import derive_seed
from engine.opponents import Advice, advise
from engine.opponents.thinking import require_compiled
from engine.store import BATCH, LIVE, Notice, Store, Transaction, Work
from engine.tables import coach
from engine.tables.forgetting import table_to_show
from engine.tables.model import Hint, PastTable, Table
from engine.tables.storing import save_table

REVIEW_SECONDS = 24 * 3600
_SLICE_SECONDS = 1  # a review is saved this often and goes to the back of the queue, so that others get their turn
_REVIEW_NOTICES = "review-picture", "review"  # the words do not fit in a picture's caption


def hint_work(table_id: str) -> Work:
    return Work(LIVE, "hint", table_id)


def review_work(review_id: str) -> Work:
    return Work(BATCH, "review", review_id)


def ask_for_review(tx: Transaction, table: PastTable, seat: int, to_chat: bool = True) -> None:
    """Starts a review. Asking again starts no second job, and with `to_chat` sends a finished review anew."""
    table.origin.require_public(tx.now)
    review = tx.get(coach.Review, coach.review_id(table.id, seat))
    if review is None or (review.done and review.lacks_puzzles and not to_chat):
        review = coach.Review(id=coach.review_id(table.id, seat), table_id=table.id, seat=seat)
        # The chat may still be owed the review that this one replaces.
        review.to_chat = to_chat or any(tx.get(Notice, f"{subject}:{review.id}") for subject in _REVIEW_NOTICES)
        tx.put(review, REVIEW_SECONDS)
        tx.set_due(review_work(review.id), tx.now)
    elif to_chat:
        review.to_chat = True
        tx.put(review)
        if review.done:
            _send_review(tx, review)


def hint(store: Store, table_id: str) -> None:
    table, answer = store.begin().get(Table, table_id), None
    if table is not None and (asked := _unanswered(table)):
        advice = _advice(table, coach.decision_to_advise(table, asked), asked.step)
        answer = asked.model_copy(update={"suggestion": coach.suggestion_of(advice)})
    store.transact(lambda tx: _answer_hint(tx, table_id, answer))


@one_commit
def give_up_hint(tx: Transaction, table_id: str) -> None:
    asked = _unanswered(table) if (table := tx.get(Table, table_id)) else None
    _answer_hint(tx, table_id, asked and asked.model_copy(update={"failed": True}))


def review(store: Store, review_id: str) -> None:
    reading = store.begin()
    before = reading.get(coach.Review, review_id)
    table = reading.get(PastTable, before.table_id) if before else None
    if before is None or before.done or table is None:
        store.transact(lambda tx: _drop_review_work(tx, review_id, before))
        return
    after = before.model_copy(deep=True)
    choices = list(coach.own_choices(table, before.seat))[-coach.MOST_JUDGED :]
    for choice in choices[len(before.verdicts) :]:
        after.add(choice, _advice(table, choice.decision, choice.step), len(table.seats))
        if store.clock.now() > reading.now + _SLICE_SECONDS:
            break
    after.done = len(after.verdicts) >= len(choices)

    def save(tx: Transaction) -> None:
        stored = tx.get(coach.Review, review_id)
        if stored is None or stored.done or stored.verdicts != before.verdicts:
            return
        after.to_chat = stored.to_chat
        tx.put(after)
        if after.done:
            tx.clear_due(review_work(review_id))
            _finish_review(tx, after)
        else:
            tx.keep_quiet_about(after)
            tx.set_due(review_work(review_id), tx.now)

    store.transact(save)


@one_commit
def give_up_review(tx: Transaction, review_id: str) -> None:
    tx.clear_due(review_work(review_id))
    if (failed := tx.get(coach.Review, review_id)) and not failed.done:
        tx.delete(coach.Review, review_id)
        _tell_reviewed(tx, failed, "review-failed")


def _advice(table: Table, decision: Decision, step: int) -> Advice:
    """Asks the coach. The step is its seed, so that a review agrees with a hint that was followed."""
    require_compiled()
    return advise(decision, Random(derive_seed(table.opponent_seed, "coach", step)))


def _unanswered(table: Table) -> Hint | None:
    asked = coach.current_hint(table)
    return asked if asked is not None and asked.suggestion is None and not asked.failed else None


def _answer_hint(tx: Transaction, table_id: str, answer: Hint | None) -> None:
    table = tx.get(Table, table_id)
    if table is None or (asked := _unanswered(table)) is None:
        tx.clear_due(hint_work(table_id))
    elif answer is None or (answer.step, answer.on_board) != (asked.step, asked.on_board):
        # The player has moved meanwhile, and asked again.
        tx.set_due(hint_work(table_id), tx.now)
    else:
        table.hint = answer
        table.hinted |= answer.suggestion is not None
        save_table(tx, table)
        tx.clear_due(hint_work(table_id))


def _drop_review_work(tx: Transaction, review_id: str, seen: coach.Review | None) -> None:
    if tx.get(coach.Review, review_id) == seen:
        tx.clear_due(review_work(review_id))


def _finish_review(tx: Transaction, review: coach.Review) -> None:
    # The table is read again, as its player may have been forgotten while the coach was thinking.
    if isinstance(table := table_to_show(tx, review.table_id), PastTable):
        for feature in features():
            feature.review_done(tx, table, review)
    _send_review(tx, review)


def _send_review(tx: Transaction, review: coach.Review) -> None:
    for subject in _REVIEW_NOTICES:
        _tell_reviewed(tx, review, subject)


def _tell_reviewed(tx: Transaction, review: coach.Review, subject: str) -> None:
    table = tx.get(PastTable, review.table_id)
    if review.to_chat and table is not None and (user_id := table.seats[review.seat].user_id) is not None:
        tx.notify(Notice(id=f"{subject}:{review.id}", chat_id=user_id, subject=subject, data={"review": review.id}))

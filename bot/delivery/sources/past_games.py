"""A finished game's review and its file."""

from datetime import UTC, datetime

from bot.delivery.drawing import words
from bot.locales import Texts
from bot.screens.coach import chances_screen, review_screen
from bot.screens.games import game_title
from bot.screens.parts import Attachment, Screen
from engine.review import Choice, Review, own_choices
from engine.store.effects import Notice
from engine.store.transaction import Transaction
from engine.tables.model import PastTable
from engine.tables.record import record_of
from engine.tables.views import view_of


@words("review")
def review_in_words(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    if (found := _own_review(tx, notice)) is None:
        return None
    table, review, choices = found
    return review_screen(table.game, review, choices, t)


@words("review-picture")
def review_picture(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    if (found := _own_review(tx, notice)) is None:
        return None
    table, review, choices = found
    return chances_screen(view_of(table, tx.now), review, choices, t)


@words("review-failed")
def review_failed(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen:
    return Screen(t("review-failed"))


@words("export")
def export(tx: Transaction, notice: Notice, t: Texts, bot_name: str) -> Screen | None:
    table = tx.get(PastTable, notice.data["table"])
    if table is None or table.ended_at is None:
        return None
    name = f"{table.game}-{datetime.fromtimestamp(table.ended_at, UTC):%Y-%m-%d}-{table.id[:4]}.json"
    file = Attachment("document", name, record_of(table).to_json().encode())
    return Screen(t("export-caption", game=game_title(table.game, t), file=name), attachment=file)


def _own_review(tx: Transaction, notice: Notice) -> tuple[PastTable, Review, dict[int, Choice]] | None:
    """None unless the seat belongs to the DM that the notice goes to."""
    review = tx.get(Review, notice.data["review"])
    table = tx.get(PastTable, review.table_id) if review else None
    if review is None or table is None or table.seat_number(notice.chat_id) != review.seat:
        return None
    return table, review, {choice.step: choice for choice in own_choices(table, review.seat)}

"""A finished game's review and its file."""

from datetime import UTC, datetime

from bot.delivery.drawing import Reader
from bot.games import game_title
from bot.screens.coach import chances_screen, review_screen
from bot.screens.parts import Attachment, Screen
from engine.audience.views import view_of
from engine.review import Review, own_choices
from engine.store.effects import Notice
from engine.store.forgetting import table_to_show
from engine.tables.model import PastTable
from engine.tables.record import record_of


def review(reader: Reader, notice: Notice) -> Screen | None:
    """None unless the seat belongs to the DM that the notice goes to."""
    found = reader.tx.get(Review, notice.data["review"])
    table = table_to_show(reader.tx, found.table_id) if found else None
    if found is None or not isinstance(table, PastTable) or table.seat_number(reader.chat_id) != found.seat:
        return None
    choices = {choice.step: choice for choice in own_choices(table, found.seat)}
    if notice.subject == "review-picture":
        return chances_screen(view_of(table, reader.tx.now), found, choices, reader.t)
    return review_screen(table.game, found, choices, reader.t)


def export(reader: Reader, notice: Notice) -> Screen | None:
    table = table_to_show(reader.tx, notice.data["table"])
    if not isinstance(table, PastTable) or table.ended_at is None:
        return None
    name = f"{table.game}-{datetime.fromtimestamp(table.ended_at, UTC):%Y-%m-%d}-{table.id[:4]}.json"
    file = Attachment("document", name, record_of(table).to_json().encode())
    return Screen(reader.t("export-caption", game=game_title(table.game, reader.t), file=name), attachment=file)

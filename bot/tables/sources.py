"""What delivery draws for a table. Telegram's taking or refusing a surface is what starts a turn's clock."""

from datetime import UTC, datetime

from bot.delivery.drawing import Drawing, Line, Recipient
from bot.games import game_title
from bot.screens.parts import Attachment, Screen
from bot.tables.screens.coach import chances_screen, review_screen
from bot.tables.screens.invitations import rematch_request
from bot.tables.screens.plain import plain_table
from bot.tables.screens.style import style_of
from bot.tables.screens.table import table_screen
from engine.people.chats import find_chat
from engine.store.effects import Notice
from engine.store.transaction import Transaction
from engine.tables.audience import reach
from engine.tables.audience.views import view_of, view_on
from engine.tables.forgetting import table_to_show
from engine.tables.model import PastTable, Table
from engine.tables.record import record_of
from engine.tables.review import Review, own_choices
from engine.tables.storing import find_table, save_clocks, save_table


def surface(recipient: Recipient, table_id: str) -> Drawing | None:
    """Draws a board or a panel. The chat picks the surface, and the surface the view, so no hand can go astray."""
    table = table_to_show(recipient.tx, table_id)
    shown = table.audience.at(recipient.chat_id) if table else None
    if table is None or shown is None or (view := view_on(table, shown, recipient.tx.now)) is None:
        return None
    if shown.inline_id is not None and not shown.open:
        return None  # a rematch has taken the message over
    group = find_chat(recipient.tx, table.chat_id) if table.chat_id != shown.chat_id else None

    def on_shown(tx: Transaction) -> None:
        now = tx.get(Table, table_id)
        if now and (accepted := now.audience.at(recipient.chat_id)) and reach.shown(now, accepted, view.prompt, tx.now):
            save_clocks(tx, now)

    def on_refused(tx: Transaction) -> None:
        if (now := tx.get(Table, table_id)) and (refused := now.audience.at(recipient.chat_id)):
            reach.refused(now, refused)
            save_table(tx, now)

    return Drawing(
        lambda: table_screen(view, recipient.t, recipient.bot_name, group.title if group else ""),
        shown.thread_id,
        shown.post_count,
        plain=lambda: plain_table(view, recipient.t, recipient.bot_name),
        final=table.ending is not None or not shown.open,
        inline_id=shown.inline_id,
        on_shown=on_shown,
        on_refused=on_refused,
    )


def line_of_panel(tx: Transaction, table_id: str) -> Line:
    return style_of(table.origin).line if (table := find_table(tx, table_id)) else Line.TABLES


def other_topic(recipient: Recipient, notice: Notice) -> Screen | None:
    """Says that the board is in another topic, unless posting it has just shown that topic to be gone."""
    table, chat = find_table(recipient.tx, notice.data["table"]), find_chat(recipient.tx, notice.chat_id)
    if table is None or chat is None or (board := table.audience.board) is None:
        return None
    return None if chat.thread_for(board.thread_id) == notice.thread_id else Screen(recipient.t("menu-other-topic"))


def rematch(recipient: Recipient, notice: Notice) -> Screen | None:
    """Asks a player for a rematch, unless they have joined it or it has closed."""
    past = table_to_show(recipient.tx, notice.data["table"])
    lobby = recipient.tx.get(Table, past.rematch_id) if isinstance(past, PastTable) and past.rematch_id else None
    if past is None or lobby is None or not lobby.in_lobby or lobby.seat_number(recipient.chat_id) is not None:
        return None
    return rematch_request(view_of(past, recipient.tx.now), notice.data["seat"], recipient.t)


def review(recipient: Recipient, notice: Notice) -> Screen | None:
    """Draws a review or its chart, and only for the player whose seat it is about."""
    found = recipient.tx.get(Review, notice.data["review"])
    table = table_to_show(recipient.tx, found.table_id) if found else None
    if found is None or not isinstance(table, PastTable) or table.seat_number(recipient.chat_id) != found.seat:
        return None
    choices = {choice.step: choice for choice in own_choices(table, found.seat)}
    if notice.subject == "review-picture":
        return chances_screen(view_of(table, recipient.tx.now), found, choices, recipient.t)
    return review_screen(table.game, found, choices, recipient.t)


def export(recipient: Recipient, notice: Notice) -> Screen | None:
    table = table_to_show(recipient.tx, notice.data["table"])
    if not isinstance(table, PastTable) or table.ended_at is None:
        return None
    name = f"{table.game}-{datetime.fromtimestamp(table.ended_at, UTC):%Y-%m-%d}-{table.id[:4]}.json"
    file = Attachment("document", name, record_of(table).to_json().encode())
    return Screen(recipient.t("export-caption", game=game_title(table.game, recipient.t), file=name), attachment=file)

"""The pages of /games. They are those of the person whose private chat they go to."""

from bot.delivery.drawing import Reader
from bot.screens.history import GAMES_ON_A_PAGE, RIVALS_ON_A_PAGE, Listed, Page, games_screen, rivals_screen
from bot.screens.menus import waiting_first
from bot.screens.parts import Screen
from engine.audience.views import view_of
from engine.people import User
from engine.store.chats import find_chat
from engine.store.effects import Notice
from engine.store.forgetting import table_to_show
from engine.store.history import past_games_of, rivals_of
from engine.tables.model import Table


def games(reader: Reader, notice: Notice) -> Screen | None:
    tx = reader.tx
    if (user := tx.get(User, reader.chat_id)) is None:
        return None
    running = waiting_first([(view_of(each, tx.now, user.id), "") for each in tx.get_all(Table, user.tables)])
    table_ids = [view.id for view, _ in running] + past_games_of(tx, user.id)
    page = Page.nearest(notice.data["page"], len(table_ids), GAMES_ON_A_PAGE)
    listed = []
    for number, table_id in enumerate(page.of(table_ids), page.start + 1):
        if (table := table_to_show(tx, table_id)) and table.seat_number(user.id) is not None:
            group = find_chat(tx, table.chat_id) if table.chat_id < 0 else None
            listed.append(Listed(number, view_of(table, tx.now, user.id), group.title if group else "", table.ended_at))
    return games_screen(listed, page, rivals_of(tx, user.id), reader.t)


def rivals(reader: Reader, notice: Notice) -> Screen:
    found = rivals_of(reader.tx, reader.chat_id)
    return rivals_screen(found, Page.nearest(notice.data["page"], len(found), RIVALS_ON_A_PAGE), reader.t)

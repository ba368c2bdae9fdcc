"""What accounts add to the bot. The pages of /games are those of the person whose private chat they go to."""

from bot.accounts.handlers import forgetting, history, membership, settings, welcome
from bot.accounts.screens.history import GAMES_ON_A_PAGE, RIVALS_ON_A_PAGE, Listed, games_screen, rivals_screen
from bot.accounts.screens.welcome import hello_screen
from bot.delivery.drawing import Recipient, Subject
from bot.features import BotFeature, MenuItem
from bot.screens.pages import Page
from bot.screens.parts import Screen
from bot.tables.screens.menus import waiting_first
from engine.accounts.storing import past_games_of, rivals_of
from engine.people.chats import find_chat
from engine.people.model import Chat, User
from engine.store import Notice
from engine.tables import Table, view_of
from engine.tables.forgetting import table_to_show


def draw_games(recipient: Recipient, notice: Notice) -> Screen | None:
    tx = recipient.tx
    if (user := tx.get(User, recipient.chat_id)) is None:
        return None
    running = waiting_first([(view_of(each, tx.now, user.id), "") for each in tx.get_all(Table, user.tables)])
    table_ids = [view.id for view, _ in running] + past_games_of(tx, user.id)
    page = Page.nearest(notice.data["page"], len(table_ids), GAMES_ON_A_PAGE)
    listed = []
    for number, table_id in enumerate(page.of(table_ids), page.start + 1):
        if (table := table_to_show(tx, table_id)) and table.seat_number(user.id) is not None:
            group = find_chat(tx, table.chat_id) if table.chat_id < 0 else None
            listed.append(Listed(number, view_of(table, tx.now, user.id), group.title if group else "", table.ended_at))
    return games_screen(listed, page, rivals_of(tx, user.id), recipient.t, recipient.bot.app_url)


def draw_rivals(recipient: Recipient, notice: Notice) -> Screen:
    found = rivals_of(recipient.tx, recipient.chat_id)
    return rivals_screen(found, Page.nearest(notice.data["page"], len(found), RIVALS_ON_A_PAGE), recipient.t)


def draw_hello(recipient: Recipient, notice: Notice) -> Screen | None:
    """Greets a new group, unless it has turned out to be an old one under a new id."""
    chat = recipient.tx.get(Chat, notice.chat_id)
    return None if chat is None or chat.same_as is not None else hello_screen(recipient.t, recipient.bot_name)


class Accounts(BotFeature):
    routers = tuple(each.router for each in (history, settings, forgetting, membership, welcome))
    menu = (
        MenuItem("games", 50, ("private",)),
        MenuItem("settings", 70, ("private", "admins")),
        MenuItem("forgetme", 80, ("private",)),
        MenuItem("help", 90),
        MenuItem("start", 90, ("private",)),
    )
    subjects = {"hello": Subject(draw_hello), "games": Subject(draw_games), "rivals": Subject(draw_rivals)}

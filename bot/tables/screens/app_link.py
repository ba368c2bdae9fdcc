"""The way from a message to the same table in the app."""

from bot.games import APP_GAMES, game_title
from bot.locales import Texts
from bot.screens.parts import BotAddress, Button, Screen, deep_link
from bot.tables.buttons import TableButton
from engine.tables import TableView

_NOTIFIED_LINES = 2  # the first ones, which a phone's notification shows


def with_way_to_app(screen: Screen, view: TableView, t: Texts, bot: BotAddress) -> Screen:
    """Adds Open table as the top row, which moves no other button. It says when the message may lag behind the app."""
    if bot.app_url is None or view.game not in APP_GAMES or view.ending is not None or not screen.keyboard:
        return screen
    if view.own is not None or view.for_spectator:
        way, lag = _button(view.id, bot.app_url, t), t("table-paused-by-app")
    elif view.cards is None:
        return screen
    else:
        # A group takes no button that opens an app, and a link opens only the main one.
        through_dm = deep_link(bot.name, TableButton(verb="table", table_id=view.id))
        link = f"https://t.me/{bot.name}?startapp={view.id}" if bot.has_main_app else through_dm
        way, lag = Button(t("button-open-table"), url=link), t("table-board-unread") if view.board_unread else ""
    text = screen.text.split("\n")
    text[_NOTIFIED_LINES:_NOTIFIED_LINES] = [f"<i>{lag}</i>"] if lag else []
    return Screen("\n".join(text), [[way], *screen.keyboard])


def app_invitation(game: str, table_id: str, app_url: str, t: Texts) -> Screen:
    return Screen(f"<b>{game_title(game, t)}</b>", [[_button(table_id, app_url, t)]])


def _button(table_id: str, app_url: str, t: Texts) -> Button:
    return Button(t("button-open-table"), app=f"{app_url}?table={table_id}")

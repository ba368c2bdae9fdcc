"""The way from a message to the same table in the app."""

from dataclasses import replace

from bot.games import APP_GAMES, game_title
from bot.locales import Texts
from bot.screens.fitting import fitting_rows
from bot.screens.parts import BotAddress, Button, Keyboard, Screen, deep_link
from bot.tables.buttons import TableButton
from engine.tables import TableView

REPLAY = "replay-"  # with a table's id, what a page looks at to see its replay

_NOTIFIED_LINES = 2  # the first ones, which a phone's notification shows


def with_way_to_app(screen: Screen, view: TableView, t: Texts, bot: BotAddress) -> Screen:
    """Adds Open table as the top row, which moves no other button. It says when the message may lag behind the app."""
    if bot.app_url is None or view.game not in APP_GAMES or not screen.keyboard:
        return screen
    if view.ending is not None:
        return _with_way_to_replay(screen, view, t, bot)
    if view.own is not None or view.for_spectator:
        way, lag = _button(view.id, bot.app_url, t), t("table-paused-by-app")
    elif view.cards is None:
        return screen
    else:
        link = _link(view.id, TableButton(verb="table", table_id=view.id), bot)
        way, lag = Button(t("button-open-table"), url=link), t("table-board-unread") if view.board_unread else ""
    text = screen.text.split("\n")
    text[_NOTIFIED_LINES:_NOTIFIED_LINES] = [f"<i>{lag}</i>"] if lag else []
    return Screen("\n".join(text), [[way], *screen.keyboard])


def app_invitation(game: str, table_id: str, app_url: str, t: Texts) -> Screen:
    return Screen(f"<b>{game_title(game, t)}</b>", [[_button(table_id, app_url, t)]])


def replay_invitation(game: str, table_id: str, app_url: str, t: Texts) -> Screen:
    return Screen(f"<b>{game_title(game, t)}</b>", [replay_row(game, table_id, app_url, t("button-replay"))])


def replay_row(game: str, table_id: str, app_url: str | None, label: str) -> list[Button]:
    """A private chat's button that opens a replay, if the app can show one."""
    return [Button(label, app=f"{app_url}?table={REPLAY}{table_id}")] if app_url and game in APP_GAMES else []


def _with_way_to_replay(screen: Screen, view: TableView, t: Texts, bot: BotAddress) -> Screen:
    """Puts Replay beside Export, for whoever may use that."""
    if view.own is not None:
        way = replay_row(view.game, view.id, bot.app_url, t("button-replay"))
    else:
        link = _link(REPLAY + view.id, TableButton(verb="replay", table_id=view.id), bot)
        way = [] if view.for_spectator else [Button(t("button-replay"), url=link)]
    export = TableButton(verb="export", table_id=view.id).pack()
    rows: Keyboard = []
    for row in screen.keyboard:
        rows += fitting_rows([*way, *row], 3) if any(each.data == export for each in row) else [row]
    return replace(screen, keyboard=rows)


def _link(look_at: str, through_dm: TableButton, bot: BotAddress) -> str:
    """A group takes no button that opens an app, and a link opens only the main one."""
    return f"https://t.me/{bot.name}?startapp={look_at}" if bot.has_main_app else deep_link(bot.name, through_dm)


def _button(table_id: str, app_url: str, t: Texts) -> Button:
    return Button(t("button-open-table"), app=f"{app_url}?table={table_id}")

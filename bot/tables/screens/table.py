"""A table's screen: the group's board from the public view, or a player's panel from their seat's."""

import html

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.parts import Keyboard, Screen, lines, paragraphs
from bot.screens.wording import duration, html_name, local_time
from bot.tables.screens.coach import hint_text
from bot.tables.screens.lobby import lobby_screen
from bot.tables.screens.parts import called, hand_link, last_row, table_button
from bot.tables.screens.result import result_screen
from bot.tables.screens.style import style_of
from engine.tables import TableView


def table_screen(view: TableView, t: Texts, bot_name: str, chat_title: str = "") -> Screen:
    """A board or a panel. What must be decided comes last, by the buttons. `chat_title` tells panels apart."""
    if own_screen := style_of(view.origin).screen(view, t, bot_name):
        return own_screen
    if view.ending is not None:
        return result_screen(view, t, chat_title)
    if view.cards is None:
        return lobby_screen(view, t, bot_name, chat_title)
    game, title = SCREENS[view.game], f"<b>{game_title(view.game, t)}</b>"
    if view.own is not None and not view.own.panel:
        if view.players[view.own.number].presence in ("left", "removed"):
            return Screen(lines(title, t("panel-left")))
        return Screen(lines(title, t("panel-muted")), [[table_button(view, t("button-unmute"), "panel")]])
    text = paragraphs(
        lines(title, _whereabouts(view, t, chat_title), game.recount(view, view.cards, t)),
        game.table_top(view, view.cards, t),
        lines(_way_back(view, t), html.escape(hint_text(view, t) or "", quote=False)),
        t("table-hurried") if view.autoplay else game.prompt(view, view.cards, t),
    )
    return Screen(text, _keyboard(view, t, bot_name))


def _whereabouts(view: TableView, t: Texts, chat_title: str) -> str:
    if view.slow and view.deadline is not None:
        clock = t("table-deadline", time=local_time(view.deadline))
    else:
        clock = f"⏱ {duration(view.turn_seconds, t)}".replace(" ", "\u00a0")
    style, progress = style_of(view.origin), SCREENS[view.game].progress(view, t)
    parts = [chat_title and html_name(chat_title), style.label(view, t), progress, style.clock(view, t) or clock]
    return f"<i>{' · '.join(filter(None, parts))}</i>"


def _way_back(view: TableView, t: Texts) -> str | None:
    away = [] if view.autoplay else [number for number, each in enumerate(view.players) if each.presence == "away"]
    if view.own is not None:
        return t("panel-away") if view.own.number in away else None
    if len(away) == 1:
        return t("board-away", name=called(view, away[0], t))
    return t("board-several-away") if away else None


def _keyboard(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    game = SCREENS[view.game]
    first = [hand_link(view, t, bot_name)] if view.own is None else game.corner(view, view.cards, t)
    return [*game.keyboard(view, view.cards, t), last_row(view, t, *first)]

"""A table's screen: the group's board from the public view, or a player's panel from their seat's."""

import html

from bot.locales import Texts
from bot.screens.coach import hint_text
from bot.screens.games import SCREENS, game_title
from bot.screens.lobby import lobby_screen
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, in_rows, lines, paragraphs
from bot.screens.result import result_screen
from bot.screens.seats import is_awaited_person
from bot.screens.wording import duration, html_name, local_time, plain_player
from engine.games import GAMES
from engine.tables.views import TableView

_SHORT_HASH = 16


def table_screen(view: TableView, t: Texts, bot_name: str, chat_title: str = "") -> Screen:
    """`chat_title` tells a player's panels apart."""
    if view.ending is not None:
        return result_screen(view, t)
    if view.cards is None:
        return lobby_screen(view, t, bot_name)
    game, title = SCREENS[view.game], f"<b>{game_title(view.game, t)}</b>"
    if view.own is not None and not view.own.panel:
        if view.players[view.own.number].presence == "left":
            return Screen(lines(title, t("panel-left")))
        return Screen(lines(title, t("panel-muted")), [[button(t("button-unmute"), "panel", view.id)]])
    away = view.own is not None and view.players[view.own.number].presence == "away"
    text = paragraphs(
        lines(f"{title} · {game.progress(view, t)}", _whereabouts(view, t, chat_title)),
        game.recount(view, view.cards, t),
        game.table_top(view, view.cards, t),
        t("table-hurried") if view.hurried else game.prompt(view, view.cards, t),
        html.escape(hint_text(view, t) or "", quote=False),
        t("panel-away") if away and not view.hurried else None,
        _footer(view, t),
    )
    if view.hurried:
        return Screen(text)
    back = [[button(t("button-back"), "back", view.id, style="primary")]] if away else []
    keys = _board_keyboard if view.own is None else _panel_keyboard
    return Screen(text, back + keys(view, game.keyboard(view, view.cards, t), t, bot_name))


def _whereabouts(view: TableView, t: Texts, chat_title: str) -> str | None:
    parts = [html_name(chat_title)] if chat_title else []
    if view.event_round:
        parts.append(t("table-event-round", round=view.event_round))
    return f"<i>{' · '.join(parts)}</i>" if parts else None


def _footer(view: TableView, t: Texts) -> str:
    if view.slow and view.deadline is not None:
        clock = t("table-deadline", time=local_time(view.deadline))
    else:
        clock = t("table-clock", time=duration(view.turn_seconds, t))
    just_dealt = view.turn < (1 if GAMES[view.game].simultaneous else len(view.players))
    if just_dealt:
        return lines(clock, t("table-hash", hash=view.seed_hash))
    return f"{clock} · 🔒 <code>{view.seed_hash[:_SHORT_HASH]}</code>"


def _board_keyboard(view: TableView, moves: Keyboard, t: Texts, bot_name: str) -> Keyboard:
    """Leaving is for good, so here and in the panel a harmless row keeps that button away from the moves."""
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, "hand", view.id))
    upper = [*moves[:-1], [*moves[-1], hand]] if len(moves[-1]) == 1 else [*moves, [hand]]
    # Where all move at once, nobody can be called absent before the board has had to wait.
    late = view.awaited if view.waiting_long or not GAMES[view.game].simultaneous else []
    replace = [
        button(t("button-replace", name=plain_player(view.players[number], t)), "replace", view.id, view.turn, number)
        for number in late
        if is_awaited_person(view, number)
    ]
    return [*upper, *in_rows(replace, 2), [_help(view, t, bot_name), button(t("button-leave"), "leave", view.id)]]


def _panel_keyboard(view: TableView, moves: Keyboard, t: Texts, bot_name: str) -> Keyboard:
    mute = [button(t("button-mute"), "mute", view.id)] if view.has_board else []
    return [*moves, [_help(view, t, bot_name), *mute], [button(t("button-leave"), "leave", view.id)]]


def _help(view: TableView, t: Texts, bot_name: str) -> Button:
    if view.allows_hints:
        return button(t("button-hint"), "hint", view.id)
    return Button(t("button-table-rules"), url=deep_link(bot_name, "rules", view.game))

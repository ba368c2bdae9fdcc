"""A table before the deal."""

from collections.abc import Sequence
from typing import Literal

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, Style, button, deep_link, lines, paragraphs
from bot.screens.wording import duration, html_name, mention
from bot.tables.buttons import ChoiceButton, PlainButton, TableOption
from bot.tables.screens.invitations import invite_button, remove_row
from bot.tables.screens.off_board import off_board_terms
from bot.tables.screens.parts import called, hand_link, name_at, table_button
from engine.games import GAMES
from engine.tables import TableView

OFFERED_LEVELS = ("easy", "medium", "hard")
_TURN_TIME_ROWS = ((30, 60, 120, 300), (3600, 8 * 3600, 24 * 3600))  # in one row, a narrow phone cuts the labels
TURN_TIMES = tuple(seconds for row in _TURN_TIME_ROWS for seconds in row)

_Option = Literal["pace", "level", "ruleset", "friendly", "start"]


def lobby_screen(view: TableView, t: Texts, bot_name: str, chat_title: str = "") -> Screen:
    title = [f"<b>{game_title(view.game, t)}</b>", *([html_name(chat_title)] if chat_title else [])]
    if view.series_game > 1:
        title.append(t("series-game", number=view.series_game))
    players = [
        f"• {name_at(view, number, t)}" + (f" · 🏆 {player.wins}" if player.wins else "")
        for number, player in enumerate(view.players)
    ]
    invited = ", ".join(mention(player.user_id, player.name) for player in view.invited if player.user_id)
    rules = f'<a href="{deep_link(bot_name, ChoiceButton(verb="rules", value=view.game))}">{t("link-rules")}</a>'
    text = paragraphs(
        lines(" · ".join(title), _guests(view, t) or f"{t(f'pitch-{view.game}')} {rules}"),
        lines(t("lobby-players", count=len(players), most=view.most_players), *players),
        t("lobby-asked" if view.own else "lobby-invited", names=invited) if invited else None,
        lines(_terms(view, t), _what_next(view, t)),
    )
    return Screen(text, _buttons(view, t, bot_name))


def lobby_notes(view: TableView, t: Texts, bot_name: str) -> Screen:
    """All of a lobby but its title and its players."""
    invited = ", ".join(html_name(each.name) for each in view.invited)
    text = lines(t("lobby-asked", names=invited) if invited else None, _terms(view, t), _what_next(view, t))
    is_closed = view.own is not None and view.own.number in view.without_panel
    return Screen(text, [*[[hand_link(view, t, bot_name)]] * is_closed, *_buttons(view, t, bot_name)])


def start_button(view: TableView, t: Texts) -> Button:
    """It names the terms that its screen shows, so that a late tap cannot agree to others."""
    has_enough = len(view.players) >= GAMES[view.game].player_counts[0]
    return _option(view, t("button-start"), "start", str(view.terms), "primary" if has_enough else None)


def _buttons(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    return _guests_keyboard(view, t) if _is_guest(view) else _keyboard(view, t, bot_name)


def _is_alone(view: TableView) -> bool:
    return view.private and not view.invited


def _is_guest(view: TableView) -> bool:
    """Whether this is the private screen of someone who waits for the opener."""
    return view.own is not None and not view.inline and view.opener not in (None, view.own.number)


def _guests(view: TableView, t: Texts) -> str | None:
    """Who has come, for the opener's private chat. It stands first, where a phone's notification shows it."""
    if view.own is None or view.own.number != view.opener:
        return None
    guests = [number for number in view.people if number != view.opener]
    return t("lobby-guests", names=", ".join(name_at(view, number, t) for number in guests)) if guests else None


def _terms(view: TableView, t: Texts) -> str | None:
    if _is_alone(view):
        return None
    is_rated = len(view.people) + len(view.invited) > 1
    return lines(
        t("table-clock", time=duration(view.turn_seconds, t)),
        f"📜 {t(f'rules-{view.rules}')}" if _is_guest(view) and view.rules != GAMES[view.game].rule_sets[0] else None,
        t("lobby-friendly") if view.friendly else t("lobby-rated") if is_rated else None,
        off_board_terms(view, t),
    )


def _what_next(view: TableView, t: Texts) -> str | None:
    if view.starting:
        return t("lobby-starting")
    if view.own is not None and view.own.number in view.called:
        return t("lobby-you-are-called")
    if len(view.players) < GAMES[view.game].player_counts[0]:
        needs = "friend" if view.invitation else "inline" if view.inline and view.own is None else "players"
        return None if view.invited else t(f"lobby-needs-{needs}")
    if view.called:
        names = ", ".join((name_at if view.own else called)(view, number, t) for number in view.called)
        others = len(view.people) - len(view.called)
        may_go_on = others > 1 and not _is_guest(view)
        return lines(t("lobby-called", names=names), t("lobby-may-leave-behind") if may_go_on else None)
    if _is_alone(view):
        return t("lobby-invite")
    if view.inline or view.opener is None or (view.own is not None and view.own.number == view.opener):
        return t("lobby-ready")
    return t("lobby-guest" if view.invitation else "lobby-opener-starts", name=name_at(view, view.opener, t))


def _guests_keyboard(view: TableView, t: Texts) -> Keyboard:
    """Leave keeps to the left, as Join and Start were on the right a moment ago."""
    is_called = view.own is not None and view.own.number in view.called
    right = start_button(view, t) if is_called else button(t("button-table-rules"), PlainButton(verb="newrules"))
    return [[table_button(view, t("button-leave"), "unjoin"), right]]


def _keyboard(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    """The lobby's buttons.

    Rows that come and go are at the top, so that the rest stay under the finger. Start is at the bottom right, where
    a game has nothing that a double tap could spoil.
    """
    rows = [[table_button(view, t("button-another-table"), "another")]] if view.offers_another and not view.own else []
    rows += remove_row(view, t) if view.invitation else []
    if any(player.level for player in view.players):
        level = _option(view, f"🤖 {t(f'level-{view.level}')}", "level", _after(view.level, OFFERED_LEVELS))
        rows.append([level, table_button(view, t("button-remove-computer"), "remove")])
    rows.append([table_button(view, t("button-add-computer"), "add")])
    if len(rule_sets := GAMES[view.game].rule_sets) > 1:
        rows[-1].append(_option(view, f"📜 {t(f'rules-{view.rules}')}", "ruleset", _after(view.rules, rule_sets)))
    if not _is_alone(view):
        rows += [[_pace(view, seconds, t) for seconds in row] for row in _TURN_TIME_ROWS]
        rows.append([_friendly_switch(view, t)])
    leave, start = table_button(view, t("button-leave"), "unjoin"), start_button(view, t)
    if view.own is None:
        join = table_button(view, t("button-join"), "join", "success")
        return [*rows, [join, leave], [hand_link(view, t, bot_name), start]]
    return [*rows, *([[invite_button(view, t, bot_name)]] if view.invitation else []), [leave, start]]


def _pace(view: TableView, seconds: int, t: Texts) -> Button:
    return _option(view, _short(seconds, t), "pace", str(seconds), "success" if seconds == view.turn_seconds else None)


def _friendly_switch(view: TableView, t: Texts) -> Button:
    if view.friendly:
        return _option(view, t("button-friendly-on"), "friendly", "off", "success")
    return _option(view, t("button-friendly"), "friendly", "on")


def _short(seconds: int, t: Texts) -> str:
    unit, size = next(each for each in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if seconds >= each[1])
    return t(f"short-{unit}", count=seconds // size)


def _option(view: TableView, label: str, verb: _Option, value: str, style: Style | None = None) -> Button:
    return button(label, TableOption(verb=verb, table_id=view.id, value=value), style)


def _after(current: str, choices: Sequence[str]) -> str:
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]

"""A table before the deal."""

from collections.abc import Sequence
from typing import Literal

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, Style, button, deep_link, lines, paragraphs
from bot.screens.wording import duration, html_name, mention
from bot.tables.buttons import ChoiceButton, TableOption
from bot.tables.screens.invitations import invite_button, remove_row
from bot.tables.screens.parts import hand_link, name_at, table_button
from engine.games import GAMES
from engine.tables import TableView

OFFERED_LEVELS = ("easy", "medium", "hard")
TURN_TIMES = (30, 60, 120, 300, 3600, 8 * 3600, 24 * 3600)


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
        lines(" · ".join(title), f"{t(f'pitch-{view.game}')} {rules}"),
        lines(t("lobby-players", count=len(players), most=view.most_players), *players),
        t("lobby-invited" if view.has_board else "lobby-asked", names=invited) if invited else None,
        lines(t("table-clock", time=duration(view.turn_seconds, t)), _what_next(view, t)),
    )
    return Screen(text, _keyboard(view, t, bot_name))


def _what_next(view: TableView, t: Texts) -> str:
    if len(view.players) < GAMES[view.game].player_counts[0]:
        return t("lobby-needs-players")
    if view.invitation and sum(player.level is None for player in view.players) == 1:
        return t("lobby-invite")
    if view.opener is None or (view.own is not None and view.own.number == view.opener):
        return t("lobby-ready")
    return t("lobby-opener-starts", name=name_at(view, view.opener, t))


def _keyboard(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    """The lobby's buttons. Start is at the bottom right, where a game has nothing that a double tap could spoil."""
    computers = [
        table_button(view, t("button-add-computer"), "add"),
        table_button(view, t("button-remove-computer"), "remove"),
    ]
    paces = [
        _option(view, _short(seconds, t), "pace", str(seconds), "success" if seconds == view.turn_seconds else None)
        for seconds in TURN_TIMES
    ]
    options = [_option(view, f"🤖 {t(f'level-{view.level}')}", "level", _after(view.level, OFFERED_LEVELS))]
    if len(rule_sets := GAMES[view.game].rule_sets) > 1:
        options.append(_option(view, f"📜 {t(f'rules-{view.rules}')}", "ruleset", _after(view.rules, rule_sets)))
    leave, start = (
        table_button(view, t("button-leave"), "unjoin"),
        table_button(view, t("button-start"), "start", "primary"),
    )
    if view.own is not None and view.invitation:
        return [*remove_row(view, t), paces, computers, options, [invite_button(view, t, bot_name)], [leave, start]]
    if view.own is not None:
        return [paces, computers, options, [leave, start]]
    another = [[table_button(view, t("button-another-table"), "another")]] if view.offers_another else []
    join = table_button(view, t("button-join"), "join", "success")
    return [*another, paces, computers, options, [join, leave], [hand_link(view, t, bot_name), start]]


def _short(seconds: int, t: Texts) -> str:
    unit, size = next(each for each in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if seconds >= each[1])
    return t(f"short-{unit}", count=seconds // size)


def _option(
    view: TableView, label: str, verb: Literal["pace", "level", "ruleset"], value: str, style: Style | None = None
) -> Button:
    return button(label, TableOption(verb=verb, table_id=view.id, value=value), style)


def _after(current: str, choices: Sequence[str]) -> str:
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]

"""A table before the deal."""

from collections.abc import Sequence
from typing import TypeVar

from bot.locales import Texts
from bot.screens.games import game_title
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.screens.seats import name_at
from bot.screens.wording import duration, html_name, mention
from engine.games import GAMES
from engine.tables.views import TableView

T = TypeVar("T")

OFFERED_LEVELS = ("easy", "medium", "hard")
TURN_TIMES = (30, 60, 120, 300, 3600, 8 * 3600, 24 * 3600)


def lobby_screen(view: TableView, t: Texts, bot_name: str) -> Screen:
    rematch = f" · {t('series-game', number=view.series_game)}" if view.series_game > 1 else ""
    players = [
        f"• {name_at(view, number, t)}" + (f" · 🏆 {player.wins}" if player.wins else "")
        for number, player in enumerate(view.players)
    ]
    invited = ", ".join(mention(player.user_id, player.name) for player in view.invited if player.user_id)
    rules = f'<a href="{deep_link(bot_name, "rules", view.game)}">{t("link-rules")}</a>'
    text = paragraphs(
        lines(f"<b>{game_title(view.game, t)}</b>{rematch}", f"{t(f'pitch-{view.game}')} {rules}"),
        lines(t("lobby-players", count=len(players), most=view.most_players), *players),
        t("lobby-invited", names=invited) if invited else None,
        t("lobby-ready" if len(players) >= GAMES[view.game].player_counts[0] else "lobby-needs-players"),
    )
    return Screen(text, _keyboard(view, t, bot_name))


def next_game_screen(game: str, chat_title: str, t: Texts) -> Screen:
    return Screen(t("next-game-open", game=game_title(game, t), chat=html_name(chat_title)))


def _keyboard(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    leave = button(t("button-leave"), "unjoin", view.id)
    add = t("button-add-computer")
    computers = [button(add, "add", view.id) if len(view.players) < view.most_players else Button(add)]
    options = [
        button(
            f"⏱ {duration(view.turn_seconds, t)}",
            "pace",
            view.id,
            next((seconds for seconds in TURN_TIMES if seconds > view.turn_seconds), TURN_TIMES[0]),
        ),
        button(f"🤖 {t(f'level-{view.level}')}", "level", view.id, _after(view.level, OFFERED_LEVELS)),
    ]
    if any(player.level for player in view.players):
        computers.append(button(t("button-remove-computer"), "remove", view.id))
    if len(rule_sets := GAMES[view.game].rule_sets) > 1:
        options.append(button(f"📜 {t(f'rules-{view.rules}')}", "ruleset", view.id, _after(view.rules, rule_sets)))
    start = button(t("button-start"), "start", view.id, style="primary")
    if not view.has_board:
        return [[start], computers, options, [leave]]
    hand = Button(t("button-my-hand"), url=deep_link(bot_name, "hand", view.id))
    return [[button(t("button-join"), "join", view.id, style="success"), leave], computers, options, [hand, start]]


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]

"""Stand-ins for screens that could not be drawn or that Telegram rejected. They need little, and let play go on."""

import html
from contextlib import suppress

from bot.games import SCREENS
from bot.locales import Texts
from bot.screens.parts import Keyboard, Screen, in_rows, lines, paragraphs
from bot.screens.wording import html_name, mention
from bot.tables.screens.lobby import start_button
from bot.tables.screens.parts import hand_link, move_button, table_button
from engine.tables import TableView

_MOST_MOVES = 96  # Telegram shows no more than a hundred buttons
_LONGEST_FACT = 200


def plain_table(view: TableView, t: Texts, bot_name: str) -> Screen:
    players = [
        f"{view.places[number]}. {html_name(player.name)}"
        if view.places
        else f"👉 {mention(player.user_id, player.name)}"
        if number in view.awaited and player.user_id and not view.origin.policy.anonymous
        else html_name(player.name)
        for number, player in enumerate(view.players)
    ]
    if view.ending is not None:
        return Screen(paragraphs(t("plain-over"), lines(*players)))
    if view.cards is None:
        keyboard = [[table_button(view, t("button-ready"), "ready")]]
        if not view.origin.policy.ready_check:
            add = table_button(view, t("button-add-computer"), "add")
            keyboard = [[table_button(view, t("button-join"), "join")], [add], [start_button(view, t)]]
        return Screen(paragraphs(t("plain-screen"), lines(*players)), keyboard)
    facts = [f"{name}: {value}" for name, value in view.cards.items() if len(str(value)) < _LONGEST_FACT]
    text = paragraphs(t("plain-screen"), lines(*players), html.escape(lines(*facts), quote=False))
    return Screen(text, _moves(view, t, bot_name))


def _moves(view: TableView, t: Texts, bot_name: str) -> Keyboard:
    assert view.cards is not None
    if view.own is not None:
        return in_rows([move_button(view, move, move) for move in view.own.legal[:_MOST_MOVES]], 4)
    hand = [[hand_link(view, t, bot_name), table_button(view, "⋯", "more")]]
    # The game's own keyboard may be the very thing that is broken. Each player's panel then still has every move.
    with suppress(Exception):
        return SCREENS[view.game].keyboard(view, view.cards, t) + hand
    return hand

"""What a table's screens are made of: its players' names, and the buttons that act on it."""

import html

from bot.locales import Texts
from bot.screens.parts import Button, Style, button, deep_link
from bot.screens.wording import linked, names_in_order
from bot.tables.buttons import MoveButton, TableButton, TableVerb
from bot.tables.screens.style import style_of
from engine.tables import TableView


def plain_name_at(view: TableView, number: int, t: Texts) -> str:
    return names_in_order(view.players, t)[number]


def name_at(view: TableView, number: int, t: Texts) -> str:
    return html.escape(plain_name_at(view, number, t), quote=False)


def called(view: TableView, number: int, t: Texts) -> str:
    """A player's name as a mention, which sounds in a new message, and by which /forgetme finds the message."""
    name, user_id = name_at(view, number, t), view.players[number].user_id
    return linked(user_id, name) if user_id and not view.origin.policy.anonymous else name


def is_awaited_person(view: TableView, number: int) -> bool:
    player, is_called = view.players[number], number in view.awaited and not (view.autoplay or view.for_spectator)
    return is_called and player.user_id is not None and player.presence == "here"


def roll_call(view: TableView, number: int, t: Texts) -> str:
    """A name in the list of players, with who plays the seat. The board mentions those it waits for."""
    presence = view.players[number].presence
    if view.own is not None and view.own.number == number:
        name = f"<b>{name_at(view, number, t)}</b>"
    else:
        name = (called if view.own is None and is_awaited_person(view, number) else name_at)(view, number, t)
    if presence != "here":
        return f"{name} <i>{t(f'seat-{presence}')}</i>"
    return f"{name} <i>{t('seat-timed-out')}</i>" if number in view.misses_left and view.ending is None else name


def table_button(view: TableView, label: str, verb: TableVerb, style: Style | None = None) -> Button:
    return button(label, TableButton(verb=verb, table_id=view.id), style)


def move_button(view: TableView, label: str, move: str, style: Style | None = None) -> Button:
    data = MoveButton(verb="move", table_id=view.id, stamp=view.stamp, words=move.replace(" ", "-"))
    return button(label, data, style)


def shortcut_button(view: TableView, label: str, action: str, style: Style | None = None) -> Button:
    return button(label, MoveButton(verb="quick", table_id=view.id, stamp=view.prompt, words=action), style)


def last_row(view: TableView, t: Texts, *first: Button) -> list[Button]:
    """A game's bottom row. Its right half is always harmless, as Start and every way back to the game lie there."""
    if view.own is not None and (onwards := style_of(view.origin).next_button(view, t)):
        return [*first, table_button(view, "⋯", "more"), onwards]
    label = "💡" if len(first) > 1 else t("button-hint")  # a quarter of a phone's width has no room for a word
    hint = [table_button(view, label, "hint")] if view.allows_hints else []
    return [*first, *hint, table_button(view, "⋯", "more")]


def hand_link(view: TableView, t: Texts, bot_name: str) -> Button:
    return Button(t("button-my-hand"), url=deep_link(bot_name, TableButton(verb="hand", table_id=view.id)))

"""The buttons that act on a table."""

from bot.locales import Texts
from bot.screens.parts import Button, Style, button, deep_link
from bot.tables.buttons import MoveButton, TableButton, TableVerb, TurnButton, TurnVerb
from bot.tables.screens.style import style_of
from engine.tables.audience.views import TableView


def table_button(view: TableView, label: str, verb: TableVerb, style: Style | None = None) -> Button:
    return button(label, TableButton(verb=verb, table_id=view.id), style)


def turn_button(view: TableView, label: str, verb: TurnVerb, number: int, style: Style | None = None) -> Button:
    """A button that lapses: a page's with the step, and any other with the prompt."""
    stamp = view.step if verb == "page" else view.prompt
    return button(label, TurnButton(verb=verb, table_id=view.id, stamp=stamp, number=number), style)


def move_button(view: TableView, label: str, move: str, style: Style | None = None) -> Button:
    data = MoveButton(verb="move", table_id=view.id, stamp=view.stamp, words=move.replace(" ", "-"))
    return button(label, data, style)


def shortcut_button(view: TableView, label: str, action: str, style: Style | None = None) -> Button:
    return button(label, MoveButton(verb="quick", table_id=view.id, stamp=view.prompt, words=action), style)


def last_row(view: TableView, t: Texts, *first: Button) -> list[Button]:
    """A game's bottom row. Its right half is always harmless, as Start and every way back to the game lie there."""
    if view.own is not None and view.players[view.own.number].presence == "away":
        return [*first, table_button(view, t("button-back"), "back", "primary")]
    if view.own is not None and (onwards := style_of(view.origin).next_button(view, t)):
        return [*first, table_button(view, "⋯", "more"), onwards]
    hint = [table_button(view, t("button-hint"), "hint")] if view.allows_hints else []
    return [*first, *hint, table_button(view, "⋯", "more")]


def hand_link(view: TableView, t: Texts, bot_name: str) -> Button:
    return Button(t("button-my-hand"), url=deep_link(bot_name, TableButton(verb="hand", table_id=view.id)))

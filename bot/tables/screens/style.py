"""The places where a table's screens differ by its origin."""

from functools import cache

from bot.features import bot_features
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen
from engine.tables import Origin, TableView


class TableStyle:
    """The style of a table that people have opened themselves. A feature that deals tables subclasses it."""

    in_bulk = False  # many such tables are dealt at once, so their panels wait in a line of their own
    leave_warning: str | None = None  # the key of a text, if leaving costs something else than the game

    def screen(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        """A screen in place of the usual one."""
        return None

    def app_notes(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        """What the app says beside the drawn table, in place of the usual."""
        return self.screen(view, t, bot_name)

    def label(self, view: TableView, t: Texts) -> str | None:
        """What the table is part of."""
        return None

    def clock(self, view: TableView, t: Texts) -> str | None:
        """Words in place of the time for a turn."""
        return None

    def next_button(self, view: TableView, t: Texts) -> Button | None:
        """A button that ends a panel's last row."""
        return None

    def result_rows(self, view: TableView, t: Texts) -> Keyboard:
        return []

    def told_apart_by(self, view: TableView, t: Texts) -> list[str] | None:
        """Plain text that tells it from a player's other tables, in place of its group's title."""
        return None


def style_of(origin: Origin) -> TableStyle:
    return _styles()[origin.kind]


@cache
def _styles() -> dict[str, TableStyle]:
    return {kind: style for feature in bot_features() for kind, style in feature.table_styles.items()}

"""A table's screens, and the limits that Telegram sets them."""

from bot.locales import texts
from bot.sandbox.markup import parse_html, utf16_length
from bot.sandbox.model import User
from bot.tables.screens.table import table_screen
from engine.tables.audience.views import view_of

PEOPLE = {number: User(number, "P", "en") for number in range(1, 7)}


def drawn(table, number=None, language="en"):
    reader = None if number is None else table.seats[number].user_id
    return table_screen(view_of(table, 0, reader), texts(language), "bot")


def assert_fits(screen):
    text, entities = parse_html(screen.text, PEOPLE)
    buttons = [button for row in screen.keyboard for button in row]
    assert utf16_length(text) <= 4096 and len(entities) < 100
    assert len(buttons) <= 100 and all(0 < len(row) <= 8 for row in screen.keyboard)
    assert all(len((button.data or "").encode()) <= 64 for button in buttons)

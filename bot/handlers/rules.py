"""/rules, and its pages."""

from bot.handlers.context import Context
from bot.handlers.finding import tables_here
from bot.handlers.routes import on_button, on_command, on_link
from bot.screens.parts import Screen
from bot.screens.rules import PAGES, rules_screen
from engine.games import Refusal

_NAMES = {"jungo": ("jungo", "джунго"), "geier": ("geier", "raj", "коршун")}


@on_command("rules")
def show_rules(context: Context, text: str) -> None:
    """With no game named, the one that is being played here."""
    if text:
        game = next((game for game, names in _NAMES.items() if any(name in text.lower() for name in names)), None)
        if game is None:
            raise Refusal("unknown-game")
    else:
        tables = tables_here(context)
        game = tables[-1].game if tables else "jungo"
    context.reply(_screen(context, game))


@on_link("rules")
def show_linked_rules(context: Context, game: str) -> None:
    show_rules(context, game)


@on_button("newrules")
def show_rules_below(context: Context) -> None:
    show_rules(context, "")


@on_button("rules")
def turn_page(context: Context, page: str) -> None:
    if page not in PAGES:
        raise Refusal("unknown-button")
    context.edit(_screen(context, page))


def _screen(context: Context, page: str) -> Screen:
    return rules_screen(page, context.chat_t, context.bot_name, context.in_dm)

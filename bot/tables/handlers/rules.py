"""/rules, and its pages."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from babel.lists import format_list

from bot.actions.context import Context
from bot.games import games_named
from bot.screens.parts import Screen
from bot.tables.buttons import ChoiceButton, PlainButton
from bot.tables.handlers.finding import tables_here
from bot.tables.screens.rules import PAGES, rules_screen
from engine.games import GAMES, Refusal

router = Router()


@router.message(Command("rules"))
def show_named(context: Context, command: CommandObject) -> None:
    if not command.args:
        show_current(context)
    elif named := games_named(command.args):
        context.reply(_screen(context, named[0]))
    else:
        t = context.chat_t
        listed = [t("rules-game-listed", command=game) for game in GAMES]
        raise Refusal("unknown-game", games=format_list(listed, locale=t.locale))


@router.message(*ChoiceButton.link("rules"))
def show_linked(context: Context, callback_data: ChoiceButton) -> None:
    show_named(context, CommandObject(args=callback_data.value))


@router.callback_query(PlainButton.does("newrules"))
def show_current(context: Context) -> None:
    """Shows the rules of the game that is being played here."""
    tables = tables_here(context)
    context.reply(_screen(context, tables[-1].game if tables else next(iter(GAMES))))


@router.callback_query(ChoiceButton.does("rules"))
def turn_page(context: Context, callback_data: ChoiceButton) -> None:
    page = callback_data.value
    if page not in PAGES:
        raise Refusal("unknown-button")
    context.edit(_screen(context, page))


def _screen(context: Context, page: str) -> Screen:
    return rules_screen(page, context.chat_t, context.bot_name, context.in_dm)

"""First words: /start, /help, and the reply to what the bot does not understand."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart

from bot.accounts.buttons import LanguageButton
from bot.accounts.handlers.membership import greet
from bot.accounts.handlers.settings import set_own_language
from bot.accounts.screens.languages import language_choices
from bot.accounts.screens.welcome import help_screen, puzzled_screen, welcome_screen
from bot.actions.context import Context, Flag
from bot.locales import texts
from bot.routers import flagged
from bot.tables.screens.menus import which_game
from engine.games import Refusal

router = Router()


@router.message(CommandStart())
def start(context: Context, command: CommandObject) -> None:
    if context.in_dm:
        # A catalogue of bots adds a word of its own to the link, and whoever follows it is a newcomer.
        context.reply(welcome_screen(context.t, context.bot_name))
    elif command.args:
        # Telegram sends this after the link that adds the bot, before or after word of the joining.
        greet(context)
    else:
        context.reply(which_game(context.chat_t))


@router.callback_query(LanguageButton.filter(), flags=flagged(Flag.IN_MENU))
def switch_language(context: Context, callback_data: LanguageButton) -> None:
    language = callback_data.language
    if language not in language_choices(context.in_dm, context.t) or not context.in_dm:
        raise Refusal("unknown-button")
    set_own_language(context, language)
    context.edit(welcome_screen(texts(context.user.language), context.bot_name))


@router.message(Command("help"))
def show_help(context: Context) -> None:
    context.reply(help_screen(context.chat_t, context.bot_name, context.in_dm))


@router.message(F.chat.type == "private", flags=flagged(Flag.NOT_UNDERSTOOD))
def offer_help(context: Context) -> None:
    """Answers what is not understood, but not in a group, where it may be meant for another bot."""
    context.reply(puzzled_screen(context.t, context.bot_name))

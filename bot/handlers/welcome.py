"""First words: /start, /help, the hello to a group, and the reply to what the bot does not understand."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_command, on_event
from bot.handlers.settings import set_own_language
from bot.locales import LANGUAGES, texts
from bot.screens.menus import which_game
from bot.screens.welcome import help_screen, puzzled_screen, welcome_screen
from engine.games import Refusal
from workers.hello import plan_hello


@on_command("start")
def start(context: Context, payload: str) -> None:
    if context.in_dm:
        context.reply(welcome_screen(context.t, context.bot_name))
    elif payload:
        # Telegram sends this after the link that adds the bot, before or after word of the joining.
        greet_once(context)
    else:
        context.reply(which_game(context.chat_t))


@on_button("language")
def switch_language(context: Context, language: str) -> None:
    if language not in LANGUAGES or not context.in_dm:
        raise Refusal("unknown-button")
    set_own_language(context, language)
    context.edit(welcome_screen(texts(language), context.bot_name))


@on_command("help")
def show_help(context: Context, text: str) -> None:
    context.reply(help_screen(context.chat_t, context.bot_name, context.in_dm))


@on_event("text")
def offer_help(context: Context) -> None:
    if context.in_dm:
        context.reply(puzzled_screen(context.t, context.bot_name))


@on_event("bot-joined")
def greet_once(context: Context) -> None:
    # A group that has become a supergroup had the bot before.
    if not context.in_dm and not context.chat.greeted and context.chat.moved_to is None:
        context.chat.greeted = True
        context.tx.put(context.chat)
        plan_hello(context.tx, context.chat.id)

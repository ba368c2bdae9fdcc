"""The command menus and descriptions that Telegram shows for the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeUnion,
)

from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.locales import LANGUAGES, texts
from bot.screens.commands import Audience, commands_for

log = logging.getLogger(__name__)

_SCOPES: dict[Audience, BotCommandScopeUnion] = {
    "private": BotCommandScopeAllPrivateChats(),
    "group": BotCommandScopeAllGroupChats(),
    "admins": BotCommandScopeAllChatAdministrators(),
}
_WAITS_SECONDS = (1, 5, 30, 300)

Part = Callable[[], Awaitable[None]]


async def publish_profile(bot: Bot) -> None:
    """Telegram rations changes, so each part is read first and set only if it differs. Play never waits for this."""
    for part in _parts(bot):
        await _persist(part)


def _parts(bot: Bot) -> Iterator[Part]:
    for language in LANGUAGES:
        # The first language also serves everyone whose own we do not speak.
        t, code = texts(language), None if language == LANGUAGES[0] else language
        for audience, scope in _SCOPES.items():
            yield partial(_set_menu, bot, commands_for(audience, t), scope, code)
        yield partial(_set_description, bot, t("profile-description"), code)
        yield partial(_set_short_description, bot, t("profile-short"), code)


async def _persist(part: Part) -> None:
    waits = iter(_WAITS_SECONDS)
    while True:
        try:
            await part()
            return
        except TelegramRetryAfter as error:
            await asyncio.sleep(error.retry_after)
        except TELEGRAM_ERRORS as error:
            if trouble_of(error) is not Trouble.PASSING or (wait := next(waits, None)) is None:
                log.warning("Could not set a command menu or description", extra={"error": type(error).__name__})
                return
            await asyncio.sleep(wait)


async def _set_menu(bot: Bot, commands: dict[str, str], scope: BotCommandScopeUnion, code: str | None) -> None:
    shown = await bot.get_my_commands(scope=scope, language_code=code)
    if [(each.command, each.description) for each in shown] != list(commands.items()):
        menu = [BotCommand(command=name, description=text) for name, text in commands.items()]
        await bot.set_my_commands(menu, scope=scope, language_code=code)


async def _set_description(bot: Bot, text: str, code: str | None) -> None:
    if (await bot.get_my_description(language_code=code)).description != text:
        await bot.set_my_description(text, language_code=code)


async def _set_short_description(bot: Bot, text: str, code: str | None) -> None:
    if (await bot.get_my_short_description(language_code=code)).short_description != text:
        await bot.set_my_short_description(text, language_code=code)

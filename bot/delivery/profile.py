"""The command menus, the menu button and the descriptions that Telegram shows for the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from aiogram import Bot, types
from aiogram.exceptions import TelegramRetryAfter

from bot.async_store import AsyncStore
from bot.commands import commands_for
from bot.delivery.menu_button import publish_menu_button
from bot.delivery.telegram import TELEGRAM_ERRORS, Trouble, trouble_of
from bot.features import Scope
from bot.games import game_in_text
from bot.locales import ENGLISH, LANGUAGES, Texts, passing_texts
from bot.screens.direction import directed
from bot.session import cause_of
from engine.games import GAMES

log = logging.getLogger(__name__)

_SCOPES: dict[Scope, types.BotCommandScopeUnion] = {
    "private": types.BotCommandScopeAllPrivateChats(),
    "group": types.BotCommandScopeAllGroupChats(),
    "admins": types.BotCommandScopeAllChatAdministrators(),
}
_PAUSE_SECONDS = 0.5  # between languages
_WAITS_SECONDS = (1, 5, 30, 300)
_REMEMBERED_SECONDS = 10 * 365 * 24 * 3600

Part = Callable[[], Awaitable[None]]


async def publish_profile(
    bot: Bot, store: AsyncStore, owners: tuple[int, ...] = (), app_url: str | None = None
) -> None:
    """Sets the menus and descriptions. Telegram rations changes, so each is read first, and set if it differs."""
    await _persist(partial(publish_menu_button, bot, store, app_url, _REMEMBERED_SECONDS))
    earlier = [int(each) for each in (await store.transact(lambda tx: tx.receipt("owners-menus")) or b"").split()]
    long, short = _Description(bot, store, is_short=False), _Description(bot, store, is_short=True)
    for language in LANGUAGES:
        # English also serves everyone whose own language we do not speak.
        t, code = passing_texts(language), None if language == ENGLISH else language
        for scope, menu in _menus(t, owners, earlier):
            await _persist(partial(_set_menu, bot, {name: directed(text) for name, text in menu.items()}, scope, code))
        for description, text in zip((long, short), descriptions(t), strict=True):
            await _persist(partial(description.offer, text, code))
        await asyncio.sleep(_PAUSE_SECONDS)
    if earlier != list(owners):
        await store.transact(
            lambda tx: tx.leave_receipt("owners-menus", " ".join(map(str, owners)), _REMEMBERED_SECONDS)
        )


def _menus(
    t: Texts, owners: tuple[int, ...], earlier: list[int]
) -> Iterator[tuple[types.BotCommandScopeUnion, dict[str, str]]]:
    """Each owner has a menu of their own. A former owner's is emptied, which brings back everyone's."""
    for name, scope in _SCOPES.items():
        yield scope, commands_for(name, t)
    for person in dict.fromkeys([*owners, *earlier]):
        menu = commands_for("private", t) | {"admin": t("command-admin")} if person in owners else {}
        yield types.BotCommandScopeChat(chat_id=person), menu


def descriptions(t: Texts) -> tuple[str, str]:
    """The long one and the short one."""
    pitches = "\n".join(t(f"profile-{game}") for game in GAMES)
    *others, last = (game_in_text(game, t) for game in GAMES)
    games = t("profile-games", others=", ".join(others), last=last)
    return directed(t("profile-description", pitches=pitches)), directed(t("profile-short", games=games))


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
                log.warning("Could not set a menu or a description", extra={"error": cause_of(error)})
                return
            await asyncio.sleep(wait)


async def _set_menu(bot: Bot, commands: dict[str, str], scope: types.BotCommandScopeUnion, code: str | None) -> None:
    shown = await bot.get_my_commands(scope=scope, language_code=code)
    if shown and not commands:
        await bot.delete_my_commands(scope=scope, language_code=code)
    elif [(each.command, each.description) for each in shown] != list(commands.items()):
        menu = [types.BotCommand(command=name, description=text) for name, text in commands.items()]
        await bot.set_my_commands(menu, scope=scope, language_code=code)


class _Description:
    """The long or the short description. One that the operator has written is left alone."""

    def __init__(self, bot: Bot, store: AsyncStore, is_short: bool) -> None:
        self._bot, self._store, self._is_short = bot, store, is_short
        self._operator_wrote_default = False

    async def offer(self, text: str, code: str | None) -> None:
        shown = await self._get(code)
        if shown not in ("", text) and not await self._is_ours(shown):
            self._operator_wrote_default |= code is None
        elif self._operator_wrote_default:
            # Ours, in any one language, would hide theirs from its readers.
            await self._replace(shown, "", code)
        else:
            await self._store.transact(lambda tx: tx.leave_receipt(f"description:{text}", "ours", _REMEMBERED_SECONDS))
            await self._replace(shown, text, code)

    async def _is_ours(self, text: str) -> bool:
        return await self._store.transact(lambda tx: tx.receipt(f"description:{text}") is not None)

    async def _get(self, code: str | None) -> str:
        if self._is_short:
            return (await self._bot.get_my_short_description(language_code=code)).short_description
        return (await self._bot.get_my_description(language_code=code)).description

    async def _replace(self, shown: str, text: str, code: str | None) -> None:
        if shown != text:
            call = self._bot.set_my_short_description if self._is_short else self._bot.set_my_description
            await call(text, language_code=code)

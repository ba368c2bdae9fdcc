"""The checks against the Bot API server. None asks for updates, which would take them from a running bot."""

from contextlib import suppress
from urllib.parse import urlsplit

from aiogram import Bot, exceptions
from aiogram.types import MenuButtonWebApp, User

from bot.cli.check.messages import check_messages
from bot.cli.check.report import Report
from bot.cli.errors import UsageError
from bot.cli.settings import Settings
from bot.config import StartupError
from bot.delivery.methods import GetChatMember
from bot.delivery.telegram import TELEGRAM_ERRORS
from bot.locales import ENGLISH, texts
from bot.route import find_route
from bot.session import Session, cause_of
from engine.clock import SYSTEM_CLOCK

_WEBHOOK_PORTS = (443, 80, 88, 8443)


async def check_telegram(settings: Settings, chat: int | None, languages: dict[int, str], report: Report) -> None:
    assert settings.bot_token is not None
    try:
        session = Session(find_route(settings.telegram_api_url, settings.telegram_proxy))
    except StartupError as error:
        report.fail("route", str(error))
        return
    async with Bot(settings.bot_token.get_secret_value(), session) as bot:
        try:
            if me := await _check_token(bot, session, report):
                _check_modes(me, report)
                await _check_ways_to_app(bot, me, settings.app_url, report)
                await _check_clock(bot, session, report)
                await _check_webhook(bot, settings, report)
                await _check_owners(bot, settings.owners, report)
                await _check_allowed_chats(bot, settings.allowed_chats, report)
                if chat := chat or next(iter(settings.owners), None):
                    await check_messages(bot, me, chat, texts(languages.get(chat, ENGLISH)), settings.app_url, report)
        except TELEGRAM_ERRORS as error:
            blocked = "" if session.route.proxy else ". Where Telegram is blocked, set TELEGRAM_PROXY"
            report.fail("route", cause_of(error) + blocked)


async def _check_token(bot: Bot, session: Session, report: Report) -> User | None:
    try:
        me = await bot.get_me()
    except (exceptions.TelegramUnauthorizedError, exceptions.TelegramNotFound):
        me = None
    report.ok("route", f"reached {session.route}")
    if me:
        report.ok("token", f"it is that of @{me.username}")
    else:
        report.fail("token", "Telegram does not accept BOT_TOKEN. Copy it again from @BotFather")
    return me


def _check_modes(me: User, report: Report) -> None:
    if me.can_join_groups:
        report.ok("groups", "the bot may join them")
    else:
        report.fail("groups", "the bot may not join them. Allow it with /setjoingroups at @BotFather")
    if me.can_read_all_group_messages:
        report.warn("privacy mode", "it is off, so the bot gets all that groups say. Use /setprivacy at @BotFather")
    else:
        report.ok("privacy mode", "it is on")
    if me.supports_inline_queries:
        report.ok("inline mode", "it is on")
    else:
        report.warn("inline mode", "it is off, so no game can open in other chats. Use /setinline at @BotFather")


async def _check_ways_to_app(bot: Bot, me: User, app_url: str | None, report: Report) -> None:
    where = "At @BotFather, open /mybots, the bot, Bot Settings"
    if not app_url:
        return
    if me.has_main_web_app:
        report.ok("main app", f"the bot has one. See that {app_url} is its address, which Telegram does not tell")
    else:
        report.warn(
            "main app",
            "the bot has none, so Open table in a group leads through the private chat. "
            f"{where}, Configure Mini App, enable it, and give {app_url} as its address",
        )
    shown = await bot.get_chat_menu_button()
    if not isinstance(shown, MenuButtonWebApp):
        report.ok("menu button", "it shows the commands. The bot sets it when it first runs with a new address")
    elif shown.web_app.url == app_url:
        report.ok("menu button", "it opens the app")
    else:
        report.warn(
            "menu button",
            f"it opens another address, at {urlsplit(shown.web_app.url).hostname}. If the bot set that, its next "
            f"start mends it. If you did, it is left alone. {where}, Menu Button, to change it",
        )


async def _check_clock(bot: Bot, session: Session, report: Report) -> None:
    asked = SYSTEM_CLOCK.now()
    with suppress(exceptions.TelegramNetworkError):  # the route has been judged already
        if theirs := await session.server_time(bot):
            report.clock("Telegram", theirs, asked, SYSTEM_CLOCK.now())
            return
    report.warn("clock", "the Bot API server did not tell its time, so this machine's is unchecked")


async def _check_webhook(bot: Bot, settings: Settings, report: Report) -> None:
    try:
        settings.check_webhook()
    except UsageError as error:
        report.fail("webhook", str(error))
        return
    info, ours = await bot.get_webhook_info(), settings.webhook_url or ""
    if ours and not settings.telegram_api_url and (urlsplit(ours).port or 443) not in _WEBHOOK_PORTS:
        report.fail("webhook", "Telegram calls only the ports 443, 80, 88 and 8443. Change WEBHOOK_URL")
    elif info.url and info.url != ours:
        # A path may be another program's secret.
        where = urlsplit(info.url).hostname
        report.warn("webhook", f"one is set at {where} that is not WEBHOOK_URL. Stop what uses it, as the bot ends it")
    elif not ours:
        report.ok("webhook", "there is none, and the bot polls")
    elif not info.url:
        report.ok("webhook", "it is not registered yet. Check again once the bot runs")
    elif info.pending_update_count and info.last_error_message:
        report.fail("webhook", f"Telegram cannot deliver to it ({info.last_error_message}). Check the way to the bot")
    else:
        report.ok("webhook", "it is registered, and no update has failed and is waiting")


async def _check_allowed_chats(bot: Bot, groups: tuple[int, ...], report: Report) -> None:
    for group in groups:
        try:
            status = (await bot(GetChatMember(chat_id=group, user_id=bot.id)))["status"]
        except exceptions.TelegramMigrateToChat as error:
            report.warn("allowed chats", f"{group} is now a supergroup. List it as {error.migrate_to_chat_id}")
        except (exceptions.TelegramBadRequest, exceptions.TelegramForbiddenError) as error:
            report.fail("allowed chats", f"{group} is unknown ({cause_of(error)}). Check the id, and add the bot there")
        else:
            if status == "administrator":
                report.ok("allowed chats", f"the bot is an admin of {group}")
            else:
                report.warn("allowed chats", f"make the bot an admin of {group}, or Telegram may hide its members")


async def _check_owners(bot: Bot, owners: tuple[int, ...], report: Report) -> None:
    if not owners:
        report.warn(
            "owners", "nobody is told of problems. Send /admin to the running bot for the id to put in IGROTEKA_OWNERS"
        )
    for owner in owners:
        try:
            await bot.get_chat(owner)
        except (exceptions.TelegramBadRequest, exceptions.TelegramForbiddenError) as error:
            report.fail("owners", f"{owner} is unknown ({cause_of(error)}). Check the id, and send /start to the bot")
        else:
            report.ok("owners", f"the bot knows {owner}")

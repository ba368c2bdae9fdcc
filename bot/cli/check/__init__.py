"""`igroteka check`: tries the set-up, and says what to mend. It takes no update and changes no data."""

import uvloop

from bot.cli.check.host import check_host
from bot.cli.check.report import Report
from bot.cli.errors import CommandError, UsageError
from bot.cli.settings import Settings
from bot.lazy_aiogram import load_aiogram


def run_check(chat: int | None) -> None:
    settings = Settings.load("check")
    if settings.bot_token is None:
        raise UsageError("BOT_TOKEN is not set, so there is nothing to check. Put the token from @BotFather in .env.")
    report = Report(settings.secrets())
    host = check_host(settings, report)
    load_aiogram()
    from bot.cli.check.app import check_app
    from bot.cli.check.telegram import check_telegram

    uvloop.run(check_app(settings, host.has_active_bot, report))
    uvloop.run(check_telegram(settings, chat, host.languages, report))
    if report.failed:
        raise CommandError(f"the check failed. Mend: {', '.join(report.failed)}.")
    print("All is in order." if not report.warned else "Nothing has failed, but read the warnings.")

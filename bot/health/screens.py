"""What the bot's owners are told of its health, and the messages that `igroteka check` tries."""

import html

from bot.daily.buttons import DailyButton
from bot.locales import Texts
from bot.screens.charts import Chart, charts_png
from bot.screens.parts import BLANK_LABEL, Attachment, Button, Screen, deep_link, lines, paragraphs, share_link
from bot.screens.wording import linked, local_time

_DATE_AND_TIME = "dt"
_TIME_STYLES = ("wt", "d", _DATE_AND_TIME, "wDt", "r")
_TIME_AHEAD_SECONDS = 3600


def alert_screen(kind: str, cause: str, began: float, t: Texts) -> Screen:
    return Screen(
        paragraphs(
            lines(f"⚠️ <b>{t(f'problem-{kind}')}</b>", t("alert-noticed", time=local_time(began, style=_DATE_AND_TIME))),
            t(f"problem-{kind}-advice"),
            cause and f"<code>{html.escape(cause, quote=False)}</code>",
        )
    )


def ended_alert_screen(kind: str, began: float, ended: float, t: Texts) -> Screen:
    start, end = (local_time(each, style=_DATE_AND_TIME) for each in (began, ended))
    return Screen(lines(t("alert-over"), f"<s>{t(f'problem-{kind}')}</s>", f"{start} – {end}"))


def sample_screens(bot_id: int, bot_name: str, now: float, t: Texts, app_url: str | None = None) -> dict[str, Screen]:
    """Returns a screen for each feature of Telegram that the bot uses, so that a rejection shows which."""
    text, label = t("sample-text"), t("sample-button")
    colours = [Button(label, data="check", style=style) for style in ("primary", "success", "danger")]
    link = deep_link(bot_name, DailyButton())
    keyboard = [colours, [Button(label, url=link)]]
    chart = charts_png([Chart(label, "", [(1, 1), (2, 3), (3, 2)], baseline=2)])
    marked = f'<b>{label}</b> <i>{label}</i> <s>{label}</s> {linked(bot_id, label)} <a href="{link}">{label}</a>'
    times = (local_time(now + _TIME_AHEAD_SECONDS, style=style) for style in _TIME_STYLES)
    return {
        "formatted text": Screen(lines(text, marked)),
        "quotes": Screen(f"<blockquote>{text}</blockquote>\n<blockquote expandable>{text}</blockquote>"),
        "local times": Screen(lines(text, *times)),
        "coloured buttons and a link": Screen(text, keyboard),
        "a blank button": Screen(text, [[Button(BLANK_LABEL, data="check"), Button(label, data="check")]]),
        "a share button": Screen(text, [[Button(label, url=share_link(link, label))]]),
        **({"a button that opens the app": Screen(text, [[Button(label, app=app_url)]])} if app_url else {}),
        "a picture": Screen(text, keyboard, Attachment("photo", "check.png", chart)),
        "a file": Screen(text, attachment=Attachment("document", "check.json", b"{}\n")),
    }

"""Setting up a tournament by buttons, a question at a time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens.games import game_title
from bot.screens.parts import Screen, button, in_rows, lines, paragraphs
from bot.screens.tournaments.wording import Setting
from bot.screens.wording import duration
from bot.screens.zones import city
from engine.tournaments.draft import CHOICES, DELAYS_IN_MINUTES, Draft

_ROW_WIDTHS = {"game": 1, "days": 3, "weekday": 4, "hour": 6, "minute": 4}


def wizard_screen(draft: Draft, step: str, setting: Setting, bot_name: str, problem: str | None = None) -> Screen:
    """`problem` says why a typed time would not do."""
    t = setting.t
    buttons = [
        button(_label(draft, step, value, setting), "tset", draft.id, step, value)
        for value in draft.offered(step)
        if not _has_passed(draft, step, value, setting)
    ]
    keyboard = in_rows(buttons, _ROW_WIDTHS[step])
    if position := draft.steps.index(step):
        keyboard.append([button(t("page-back"), "tback", draft.id, draft.steps[position - 1])])
    elif draft.moves:
        keyboard.append([button(t("page-back"), "tcard", draft.moves)])
    so_far = [_label(draft, made, value, setting) for made, value in draft.choices.items() if made != "hour"]
    zone = city(setting.zone, t.language) if setting.zone else ""
    text = paragraphs(
        problem,
        lines(t("wizard-move" if draft.moves else "wizard-title"), " · ".join(so_far)),
        t(f"wizard-{step}", zone=zone),
        t("wizard-or-type", bot=bot_name) if step == "days" and not draft.moves else None,
        t("wizard-move-hint") if step == "days" and draft.moves and not draft.must_repeat else None,
    )
    return Screen(text, keyboard)


def _label(draft: Draft, step: str, value: str, setting: Setting) -> str:
    t = setting.t
    if step == "game":
        return game_title(value, t)
    if step == "days" and value in DELAYS_IN_MINUTES:
        return t("wizard-in", time=duration(60 * DELAYS_IN_MINUTES[value], t))
    if step in ("days", "weekday"):
        return t(f"wizard-{step}-choice", choice=value if step == "days" else f"day{value}")
    return f"{int(value):02}" if step == "hour" else f"{int(draft.choices['hour']):02}:{int(value):02}"


def _has_passed(draft: Draft, step: str, value: str, setting: Setting) -> bool:
    if draft.choices.get("days") != "today" or setting.zone is None:
        return False
    now = datetime.fromtimestamp(setting.now, ZoneInfo(setting.zone))
    hour, minute = (value, CHOICES["minute"][-1]) if step == "hour" else (draft.choices["hour"], value)
    return (int(hour), int(minute)) < (now.hour, now.minute)

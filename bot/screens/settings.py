"""A chat's settings, all on one screen, so that any change is one tap."""

from collections.abc import Mapping

from bot.locales import LANGUAGES, Texts, texts
from bot.screens.lobby import OFFERED_LEVELS, TURN_TIMES
from bot.screens.parts import Button, Keyboard, Screen, button, in_rows, lines, paragraphs
from bot.screens.wording import duration
from bot.screens.zones import city
from engine.games import Jungo
from engine.people import Chat, User

_ICONS = {"language": "🌐", "turn": "⏱", "rules": "📜", "level": "🤖", "openers": "🔑", "panels": "🃏"}


def choices(in_dm: bool, t: Texts) -> dict[str, dict[str, str]]:
    """Each setting's values, with their labels."""
    last, values = ("panels", ("on", "off")) if in_dm else ("openers", ("anyone", "admins"))
    return {
        "language": {language: texts(language)("language-name") for language in LANGUAGES},
        last: {value: t(f"settings-{last}-{value}") for value in values},
        "turn": {str(seconds): duration(seconds, t) for seconds in TURN_TIMES},
        "rules": {rules: t(f"rules-{rules}") for rules in Jungo.rule_sets},
        "level": {level: t(f"level-{level}") for level in OFFERED_LEVELS},
    }


def settings_screen(chat: Chat, owner: User | None, usual_turn: float, with_buttons: bool = True) -> Screen:
    """`owner` is the person whose DM this is; a group has none."""
    t, turn = texts((owner or chat).language), chat.turn_seconds or usual_turn
    offered = choices(owner is not None, t)
    current = {
        "language": t.language,
        "openers": "admins" if chat.admins_only else "anyone",
        "panels": "off" if owner and owner.muted else "on",
        "turn": f"{turn:g}",
        "rules": chat.jungo_rules,
        "level": chat.level,
    }

    def line(name: str) -> str:
        # The operator's own turn time need not be one of those offered.
        return t(f"settings-{name}", value=duration(turn, t) if name == "turn" else offered[name][current[name]])

    zone = city(chat.time_zone, t.language) if chat.time_zone else t("settings-no-zone")
    text = paragraphs(
        t("settings-title-private" if owner else "settings-title-group"),
        lines(line("language"), line("panels" if owner else "openers")),
        lines(t("settings-solo-tables" if owner else "settings-new-tables"), *map(line, ("turn", "rules", "level"))),
        None if owner else t("settings-zone", value=zone),
    )
    if not with_buttons:
        return Screen(text)
    keyboard = [row for name, labels in offered.items() for row in _rows(name, labels, current[name])]
    last_row: list[Button] = [] if owner else [button(t("button-zone"), "zone", "settings")]
    return Screen(text, [*keyboard, [*last_row, button(t("button-done"), "settingsdone", style="primary")]])


def _rows(name: str, labels: Mapping[str, str], current: str) -> Keyboard:
    buttons = [
        button(f"✓ {label}", "set", name, value, style="success")
        if value == current
        else button(f"{_ICONS[name]} {label}", "set", name, value)
        for value, label in labels.items()
    ]
    return in_rows(buttons, 4)

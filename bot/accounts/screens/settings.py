"""A chat's settings, all on one screen, so that any change is one tap."""

from collections.abc import Mapping

from bot.accounts.buttons import SettingButton, SettingsButton
from bot.accounts.screens.languages import language_choices, languages_button
from bot.competitions.buttons import OrganiserButton, ZonesButton
from bot.competitions.screens.zones import city
from bot.games import game_in_text
from bot.locales import Texts, texts
from bot.screens.fitting import choice_rows, fitting_rows
from bot.screens.parts import Keyboard, Screen, button, lines, paragraphs
from bot.screens.wording import duration
from bot.tables.screens.lobby import OFFERED_LEVELS, TURN_TIMES
from engine.games import GAMES
from engine.people.model import Chat, User

# The setting for each game that has a choice of rules.
RULE_SETTINGS = {f"rules-{game}": game for game, rules in GAMES.items() if len(rules.rule_sets) > 1}
_ICONS = {"turn": "⏱", "rules": "📜", "level": "🤖", "openers": "🔑", "panels": "🃏"}


def choices(in_dm: bool, t: Texts) -> dict[str, dict[str, str]]:
    """Each setting's values, with their labels."""
    last, values = ("panels", ("on", "off")) if in_dm else ("openers", ("anyone", "admins"))
    return {
        "language": language_choices(in_dm, t),
        last: {value: t(f"settings-{last}-{value}") for value in values},
        "turn": {str(seconds): duration(seconds, t) for seconds in TURN_TIMES},
        **{name: {each: t(f"rules-{each}") for each in GAMES[game].rule_sets} for name, game in RULE_SETTINGS.items()},
        "level": {level: t(f"level-{level}") for level in OFFERED_LEVELS},
    }


def settings_screen(
    chat: Chat, owner: User | None, usual_turn: float, with_buttons: bool = True, easy_games: int = 0
) -> Screen:
    """A chat's settings. `owner` is the person whose DM this is, and a group has none. A newcomer has `easy_games`."""
    t, turn = texts((owner or chat).language), chat.turn_seconds or usual_turn
    offered = choices(owner is not None, t)
    current = {
        "language": t.language,
        "openers": "admins" if chat.admins_only else "anyone",
        "panels": "off" if owner and owner.muted else "on",
        "turn": f"{turn:g}",
        **{name: chat.rules_for(game) for name, game in RULE_SETTINGS.items()},
        "level": "" if easy_games else chat.level,
    }

    def line(name: str) -> str:
        if name in RULE_SETTINGS:
            return t("settings-rules", game=game_in_text(RULE_SETTINGS[name], t), value=offered[name][current[name]])
        if name == "level" and easy_games:
            return t("settings-level-newcomer", count=easy_games)
        if name == "turn" and owner:
            return t("settings-turn-private", value=duration(turn, t))
        # The operator's own turn time need not be one of those offered.
        return t(f"settings-{name}", value=duration(turn, t) if name == "turn" else offered[name][current[name]])

    zone = city(chat.time_zone, t.locale) if chat.time_zone else t("settings-no-zone")
    text = paragraphs(
        t("settings-title-private" if owner else "settings-title-group"),
        lines(line("language"), line("panels" if owner else "openers")),
        lines(
            t("settings-solo-tables" if owner else "settings-new-tables"), *map(line, ("turn", *RULE_SETTINGS, "level"))
        ),
        None if owner else t("settings-zone", value=zone),
    )
    if not with_buttons:
        return Screen(text)
    keyboard = [[languages_button(t, "settings")]]
    keyboard += [
        row for name, labels in offered.items() if name != "language" for row in _rows(name, labels, current[name])
    ]
    zone_button = [] if owner else [button(t("button-zone"), ZonesButton(then="settings"))]
    done = button(t("button-done"), SettingsButton(verb="settingsdone"), "primary")
    keyboard += [] if owner else [[button(t("button-organisers"), OrganiserButton(verb="org-list"))]]
    return Screen(text, [*keyboard, *fitting_rows([*zone_button, done], 2)])


def _rows(name: str, labels: Mapping[str, str], current: str) -> Keyboard:
    icon = _ICONS[name.partition("-")[0]]
    buttons = [
        button(f"✓ {label}", SettingButton(name=name, value=value), style="success")
        if value == current
        else button(f"{icon} {label}", SettingButton(name=name, value=value))
        for value, label in labels.items()
    ]
    return choice_rows(buttons, [f"{mark} {label}" for label in labels.values() for mark in ("✓", icon)])

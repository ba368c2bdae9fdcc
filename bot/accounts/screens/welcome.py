"""What a newcomer sees: the DM's welcome, the group's hello, and the list of commands."""

from bot.accounts.buttons import SettingsButton
from bot.accounts.screens.languages import languages_button
from bot.commands import commands_for
from bot.games import game_title
from bot.locales import Texts
from bot.screens.fitting import fits, fitting_rows
from bot.screens.parts import Button, Keyboard, Screen, button, in_rows, lines, paragraphs
from bot.strangers.screens import find_button
from bot.tables.buttons import PlainButton
from bot.tables.screens.learning import lesson_button
from bot.tables.screens.menus import game_buttons
from engine.games import GAMES


def welcome_screen(t: Texts, bot_name: str) -> Screen:
    keyboard = [*_games(t, bot_name, in_dm=True), *fitting_rows([find_button(t), languages_button(t, "welcome")], 2)]
    return Screen(paragraphs(t("welcome-title"), t("welcome-prompt")), keyboard)


def hello_screen(t: Texts, bot_name: str) -> Screen:
    text = paragraphs(t("hello-title"), *_pitches(t), t("hello-prompt", help=f"/help@{bot_name}"))
    settings = button(t("button-settings"), SettingsButton(verb="newsettings"))
    return Screen(text, [*_games(t, bot_name, in_dm=False), [_rules(t), settings]])


def puzzled_screen(t: Texts, bot_name: str) -> Screen:
    return Screen(t("puzzled"), _games(t, bot_name, in_dm=True))


def help_screen(t: Texts, bot_name: str, in_dm: bool) -> Screen:
    # In a group, a bare command may never reach a bot that is no admin.
    address = "" if in_dm else f"@{bot_name}"
    commands = commands_for("private" if in_dm else "admins", t)
    listed = [f"/{name}{address} — {text}" for name, text in commands.items() if name not in ("help", "start")]
    text = paragraphs(t("help-title"), lines(*listed), t("help-private" if in_dm else "help-group", bot=f"@{bot_name}"))
    return Screen(text, [[find_button(t)], [_add_to_group(t, bot_name)]] if in_dm else [])


def _pitches(t: Texts) -> list[str]:
    return [lines(f"<b>{game_title(game, t)}</b>", t(f"pitch-{game}")) for game in GAMES]


def _games(t: Texts, bot_name: str, in_dm: bool) -> Keyboard:
    lessons = [lesson_button(_lesson_label(game, t), game, bot_name, in_dm) for game in GAMES]
    return game_buttons(t) + in_rows(lessons, 2)


def _lesson_label(game: str, t: Texts) -> str:
    whole = f"🎓 {t(f'game-{game}')}"
    return whole if fits(whole, 2) else f"🎓 {t.names_of(game)[0].capitalize()}"


def _rules(t: Texts) -> Button:
    return button(t("button-rules"), PlainButton(verb="newrules"))


def _add_to_group(t: Texts, bot_name: str) -> Button:
    return Button(t("button-add-to-group"), url=f"https://t.me/{bot_name}?startgroup=added")

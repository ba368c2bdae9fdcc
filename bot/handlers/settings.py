"""/settings: a group's, for its admins, or in a DM the person's own."""

from bot.handlers.context import Context
from bot.handlers.routes import on_button, on_command
from bot.locales import texts
from bot.screens.parts import Screen
from bot.screens.settings import choices, settings_screen
from engine.games import Refusal
from engine.store.tables import event_screen, save_table
from engine.tables import presence
from engine.tables.model import Table
from engine.tournaments.event import Event


@on_command("settings")
def show_by_command(context: Context, text: str) -> None:
    show_below(context)


@on_button("newsettings")
def show_below(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.reply(_screen(context))


@on_button("settings")
def show_again(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.edit(_screen(context))


@on_button("settingsdone")
def close(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.edit(_screen(context, with_buttons=False))


@on_button("set")
def change(context: Context, name: str, value: str) -> str:
    if value not in choices(context.in_dm, context.t).get(name, {}):
        raise Refusal("unknown-button")
    context.require_admin("admins-change-settings")
    chat = context.chat
    match name:
        case "language" if context.in_dm:
            set_own_language(context, value)
        case "language":
            _set_group_language(context, value)
        case "panels":
            _set_panels(context, wanted=value == "on")
        case "openers":
            chat.admins_only = value == "admins"
        case "turn":
            chat.turn_seconds = int(value)
        case "rules":
            chat.jungo_rules = value
        case "level":
            chat.level = value
    context.tx.put(chat)
    context.edit(_screen(context))
    t = texts(context.user.language)
    return t("answer-saved-for-new-tables" if name in ("turn", "rules", "level") else "answer-saved")


def set_own_language(context: Context, language: str) -> None:
    """Redraws the person's panels. `context.t` may still be the language before."""
    user = context.user
    changed, user.chosen_language = language != user.language, language
    context.tx.put(user)
    for table in context.tx.get_all(Table, user.tables if changed else []):
        table.touch_panel(table.own_seat(user.id)[1])
        save_table(context.tx, table)


def _set_group_language(context: Context, language: str) -> None:
    chat = context.chat
    if language == chat.language:
        return
    chat.language = language
    for table in context.tx.get_all(Table, chat.tables):
        table.touch_board()
        save_table(context.tx, table)
    for event in context.tx.get_all(Event, chat.events):
        context.tx.mark_stale(event_screen(event.plan.chat_id, event.id))


def _set_panels(context: Context, wanted: bool) -> None:
    """For the group games under way too. A game without a board cannot do without its panel."""
    user = context.user
    user.muted = not wanted
    context.tx.put(user)
    for table in context.tx.get_all(Table, user.tables):
        _, seat = table.own_seat(user.id)
        if table.has_board and seat.panel != wanted:
            (presence.open_panel if wanted else presence.mute_panel)(table, seat)
            save_table(context.tx, table)


def _screen(context: Context, with_buttons: bool = True) -> Screen:
    owner = context.user if context.in_dm else None
    return settings_screen(context.chat, owner, context.tuning.turn_seconds, with_buttons)

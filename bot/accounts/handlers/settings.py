"""/settings and its time zones: a group's, for its admins, or in a DM the person's own."""

from aiogram.filters import Command

from bot.accounts.buttons import LanguagesButton, SettingButton, SettingsButton
from bot.accounts.screens.languages import AS_TELEGRAM, languages_screen
from bot.accounts.screens.settings import RULE_SETTINGS, choices, settings_screen
from bot.actions.context import Context
from bot.competitions.buttons import RegionButton, ZoneButton, ZonesBack, ZonesButton
from bot.competitions.handlers import wizard
from bot.competitions.handlers.finding import require_organiser
from bot.competitions.screens import zones
from bot.locales import texts
from bot.routers import MenuRouter
from bot.screens.parts import Screen
from bot.tables.handlers.seating import NEWCOMER_GAMES, is_newcomer
from engine.competitions.league.storing import agenda_work
from engine.games import GAMES, Refusal
from engine.people.chats import redraw_chat
from engine.tables import Table
from engine.tables.storing import save_table

router = MenuRouter()


@router.message(Command("settings"))
@router.callback_query(SettingsButton.does("newsettings"))
def show_below(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.reply(_screen(context))


@router.callback_query(ZonesBack.filter())
def show_again(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.edit(_screen(context))


@router.callback_query(SettingsButton.does("settingsdone"))
def close(context: Context) -> None:
    context.require_admin("admins-change-settings")
    context.edit(_screen(context, with_buttons=False))


@router.callback_query(LanguagesButton.filter())
def show_languages(context: Context, callback_data: LanguagesButton) -> None:
    context.require_admin("admins-change-settings")
    chosen = context.user.chosen_language if context.in_dm else context.chat.language
    context.edit(languages_screen(context.chat_t, chosen, context.in_dm, callback_data.back_to))


@router.callback_query(SettingButton.filter())
def change(context: Context, callback_data: SettingButton) -> str:
    name, value = callback_data.name, callback_data.value
    if value not in choices(context.in_dm, context.t).get(name, {}):
        raise Refusal("unknown-button")
    context.require_admin("admins-change-settings")
    chat = context.chat
    match name:
        case "language" if context.in_dm:
            set_own_language(context, value)
        case "language" if value != chat.language:
            chat.language = value
            redraw_chat(context.tx, chat.id)
        case "panels":
            _set_panels(context, wanted=value == "on")
        case "openers":
            chat.admins_only = value == "admins"
        case "turn":
            chat.turn_seconds = int(value)
        case _ if name in RULE_SETTINGS:
            chat.rules[RULE_SETTINGS[name]] = value
        case "level":
            chat.level, chat.level_chosen = value, True
    context.tx.put(chat)
    context.edit(_screen(context))
    t = texts(context.user.language)
    return t("answer-saved-for-new-tables" if name in ("turn", *RULE_SETTINGS, "level") else "answer-saved")


def set_own_language(context: Context, language: str) -> None:
    """Sets a person's language and redraws their private chat. `context.t` may still be the old one."""
    user = context.user
    before, user.chosen_language = user.language, None if language == AS_TELEGRAM else language
    context.tx.put(user)
    if user.language != before:
        redraw_chat(context.tx, user.id)


def _set_panels(context: Context, wanted: bool) -> None:
    """Turns a person's panels on or off, in games under way too. A game without a board keeps its panel."""
    user = context.user
    user.muted = not wanted
    context.tx.put(user)
    for table in context.tx.get_all(Table, user.tables):
        if table.audience.is_panel_optional and table.audience.has_panel(user.id) != wanted:
            table.audience.set_panel(user.id, wanted, afresh=True)
            save_table(context.tx, table)


def _screen(context: Context, with_buttons: bool = True) -> Screen:
    owner = context.user if context.in_dm else None
    is_new = any(is_newcomer(context, game) for game in GAMES)
    return settings_screen(context.chat, owner, context.tuning.turn_seconds, with_buttons, NEWCOMER_GAMES * is_new)


@router.callback_query(ZonesButton.filter())
def show_likeliest(context: Context, callback_data: ZonesButton) -> str:
    _check_zone(context, callback_data.then)
    context.edit(zones.likeliest_zones(callback_data.then, context.now, context.chat_t))
    return context.t("answer-choose")


@router.callback_query(RegionButton.filter())
def show_region(context: Context, callback_data: RegionButton) -> str:
    region, page, t = callback_data.region, callback_data.page, context.chat_t
    _check_zone(
        context, callback_data.then, region in zones.REGIONS and 0 <= page < len(zones.pages_of(region, t.locale))
    )
    context.edit(zones.region_page(region, page, callback_data.then, context.now, t))
    return context.t("answer-zone-page", page=page + 1, pages=len(zones.pages_of(region, t.locale)))


@router.callback_query(ZoneButton.filter())
def choose_zone(context: Context, callback_data: ZoneButton) -> str:
    waiting, _, draft_id = callback_data.then.partition("+")
    _check_zone(
        context,
        callback_data.then,
        callback_data.zone in zones.known_zones() and waiting in ("settings", "twiz", "league"),
    )
    context.chat.time_zone = callback_data.zone
    context.tx.put(context.chat)
    if waiting == "settings":
        show_again(context)
    elif waiting == "league":
        context.tx.set_due(agenda_work(context.user.id), context.now)
        context.edit(Screen(context.t("league-zone-chosen", zone=zones.city(callback_data.zone, context.t.locale))))
    else:
        wizard.go_on(context, wizard.draft_here(context, draft_id))
    return context.t("answer-zone", zone=zones.zone_label(callback_data.zone, context.now, context.t))


def _check_zone(context: Context, then: str, is_offered: bool = True) -> None:
    if not is_offered:
        raise Refusal("unknown-button")
    # An organiser could schedule nothing without a zone, but changing one is for admins.
    if context.chat.time_zone is None and then != "settings":
        require_organiser(context, "admins-choose-zone")
    else:
        context.require_admin("admins-choose-zone")

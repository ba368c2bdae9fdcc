"""The Watch button. A tap in the group shows that someone is a member, who may then choose tables in their DM."""

from bot.actions.context import Context, Flag
from bot.competitions.buttons import CompetitionButton, CompetitionOption
from bot.competitions.handlers.finding import check_chat, language_of_group, locale_here
from bot.competitions.life_cycle import screens_of
from bot.competitions.screens.spectator import tables_screen
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Answer, Screen, deep_link
from engine.competitions.model import Competition
from engine.competitions.spectators import peek_at_tables, start_watching, stop_watching
from engine.competitions.storing import find_open, save_competition
from engine.games import Refusal
from engine.tables import Table, view_of

router = MenuRouter()

_MOST_ADMITTED = 200


@router.callback_query(CompetitionButton.does("twatch"))
def watch(context: Context, callback_data: CompetitionButton) -> Answer:
    context.require_group()
    competition, user = _open_competition(context, callback_data.event_id), context.user
    check_chat(context, competition.plan.chat_id)
    table = _tables_to_watch(context, competition)[0]
    competition.spectators = [*(each for each in competition.spectators if each != user.id), user.id][-_MOST_ADMITTED:]
    if not user.dm_open:
        save_competition(context.tx, competition)
        link = deep_link(context.bot_name, CompetitionButton(verb="spectate", event_id=competition.id))
        return Answer(context.t("answer-watch-open-dm"), url=link)
    _show(context, competition, table.id)
    return Answer(context.t("answer-watch"))


@router.message(*CompetitionButton.link("spectate"))
def watch_by_link(context: Context, callback_data: CompetitionButton) -> None:
    competition = _admitted_to(context, callback_data.event_id)
    _show(context, competition, _tables_to_watch(context, competition)[0].id)


@router.callback_query(CompetitionButton.does("twatch-list"))
def list_tables(context: Context, callback_data: CompetitionButton) -> str:
    context.reply(_list(context, callback_data.event_id, 0))
    return context.t("answer-below")


@router.callback_query(CompetitionOption.does("twatch-page"), flags=flagged(Flag.ONLY_ASKS))
def turn_page(context: Context, callback_data: CompetitionOption) -> str:
    page = callback_data.value
    context.edit(_list(context, callback_data.event_id, int(page) if page.isdecimal() else 0))
    return context.t("answer-page")


@router.callback_query(CompetitionOption.does("twatch-table"))
def choose_table(context: Context, callback_data: CompetitionOption) -> str:
    _show(context, _admitted_to(context, callback_data.event_id), callback_data.value)
    return context.t("answer-page")


@router.callback_query(CompetitionButton.does("twatch-stop"))
def stop(context: Context, callback_data: CompetitionButton) -> str:
    stop_watching(context.tx, _open_competition(context, callback_data.event_id), context.user.id)
    return context.t("answer-watch-stopped")


def _open_competition(context: Context, competition_id: str) -> Competition:
    competition = find_open(context.tx, competition_id)
    if competition is None:
        raise Refusal("watch-over")
    return competition


def _admitted_to(context: Context, competition_id: str) -> Competition:
    competition = _open_competition(context, competition_id)
    if not context.in_dm or context.user.id not in competition.spectators:
        raise Refusal("watch-in-group", buttons=language_of_group(context, competition))
    return competition


def _tables_to_watch(context: Context, competition: Competition) -> list[Table]:
    """The tables that the sender may watch, or a refusal. Those of computers alone come last, as they end at once."""
    tables = peek_at_tables(context.tx, competition)
    others = [table for table in tables if table.seat_number(context.user.id) is None]
    if not others:
        raise Refusal("watch-own-table" if tables else "watch-no-games")
    return sorted(others, key=lambda table: not any(seat.is_staying for seat in table.seats))


def _list(context: Context, competition_id: str, page: int) -> Screen:
    competition = _admitted_to(context, competition_id)
    views = [view_of(table, context.now) for table in _tables_to_watch(context, competition)]
    stage = screens_of(competition).stage(competition, context.t)
    return tables_screen(competition, views, page, stage, locale_here(context, competition))


def _show(context: Context, competition: Competition, table_id: str) -> None:
    start_watching(context.tx, competition, table_id, context.user.id)
    save_competition(context.tx, competition)

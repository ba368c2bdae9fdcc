"""Watch. A tap in the group shows that someone is a member, and from then on they choose tables in their DM."""

from aiogram import Router

from bot.buttons import EventButton, EventOption
from bot.handlers.context import Context
from bot.handlers.tournaments.finding import check_chat, dm_setting
from bot.screens.parts import Answer, Screen, deep_link
from bot.screens.tournaments.spectator import tables_screen
from engine.audience.views import view_of
from engine.games import Refusal
from engine.store.leagues import save_league
from engine.store.spectators import peek_at_tables, start_watching, stop_watching
from engine.store.tournaments import save_event
from engine.tables.model import Table
from engine.tournaments.event import Event
from engine.tournaments.league import League

router = Router()

_MOST_ADMITTED = 200


@router.callback_query(EventButton.does("twatch"))
def watch(context: Context, callback_data: EventButton) -> Answer:
    context.require_group()
    event, user = _open_event(context, callback_data.event_id), context.user
    check_chat(context, event.plan.chat_id)
    table = _tables_to_watch(context, event)[0]
    event.spectators = [*(each for each in event.spectators if each != user.id), user.id][-_MOST_ADMITTED:]
    if not user.dm_open:
        _save(context, event)
        link = deep_link(context.bot_name, EventButton(verb="spectate", event_id=event.id))
        return Answer(context.t("answer-watch-open-dm"), url=link)
    _show(context, event, table.id)
    return Answer(context.t("answer-watch"))


@router.message(*EventButton.link("spectate"))
def watch_by_link(context: Context, callback_data: EventButton) -> None:
    event = _admitted_to(context, callback_data.event_id)
    _show(context, event, _tables_to_watch(context, event)[0].id)


@router.callback_query(EventButton.does("twatch-list"))
def list_tables(context: Context, callback_data: EventButton) -> None:
    context.reply(_list(context, callback_data.event_id, 0))


@router.callback_query(EventOption.does("twatch-page"), flags={"only_asks": True})
def turn_page(context: Context, callback_data: EventOption) -> None:
    page = callback_data.value
    context.edit(_list(context, callback_data.event_id, int(page) if page.isdecimal() else 0))


@router.callback_query(EventOption.does("twatch-table"))
def choose_table(context: Context, callback_data: EventOption) -> None:
    _show(context, _admitted_to(context, callback_data.event_id), callback_data.value)


@router.callback_query(EventButton.does("twatch-stop"))
def stop(context: Context, callback_data: EventButton) -> str:
    stop_watching(context.tx, _open_event(context, callback_data.event_id), context.user.id)
    return context.t("answer-watch-stopped")


def _open_event(context: Context, event_id: str) -> Event:
    event = context.tx.get(Event, event_id) or context.tx.get(League, event_id)
    if event is None:
        raise Refusal("watch-over")
    return event


def _save(context: Context, event: Event) -> None:
    save_league(context.tx, event) if isinstance(event, League) else save_event(context.tx, event)


def _admitted_to(context: Context, event_id: str) -> Event:
    event = _open_event(context, event_id)
    if not context.in_dm or context.user.id not in event.spectators:
        raise Refusal("watch-in-group")
    return event


def _tables_to_watch(context: Context, event: Event) -> list[Table]:
    """At least one. Those with people come first, as computers alone finish in a moment."""
    tables = peek_at_tables(context.tx, event)
    others = [table for table in tables if table.seat_number(context.user.id) is None]
    if not others:
        raise Refusal("watch-own-table" if tables else "watch-no-games")
    return sorted(others, key=lambda table: not any(seat.is_staying for seat in table.seats))


def _list(context: Context, event_id: str, page: int) -> Screen:
    event = _admitted_to(context, event_id)
    views = [view_of(table, context.now) for table in _tables_to_watch(context, event)]
    return tables_screen(event, views, page, dm_setting(context, event))


def _show(context: Context, event: Event, table_id: str) -> None:
    start_watching(context.tx, event, table_id, context.user.id)
    _save(context, event)

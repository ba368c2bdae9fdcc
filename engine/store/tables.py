"""Saving a table, with all that follows from its change."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import cast

from engine.audience import attention
from engine.audience.surfaces import Surface
from engine.games import Refusal, new_seed
from engine.people import Chat, User, is_inline_chat
from engine.store import keys, searches
from engine.store.chats import find_chat, move_chat
from engine.store.daily import settle_daily
from engine.store.effects import BATCH, LIVE, SLOW, ScreenId, Work
from engine.store.history import enter_in_histories
from engine.store.priority import in_background
from engine.store.stats import enter_in_stats
from engine.store.transaction import FOR_GOOD, Transaction
from engine.store.usage import all_groups
from engine.tables import deadlines, lobby, presence
from engine.tables.contact import Contact
from engine.tables.facts import Fact
from engine.tables.model import PastTable, Table

PAST_GAME_SECONDS = 30 * 24 * 3600
PAST_LOBBY_SECONDS = 24 * 3600


def tick_work(table_id: str, slow: bool = False) -> Work:
    return Work(SLOW if slow else LIVE, "table", table_id)


def playout_work(table_id: str) -> Work:
    return Work(BATCH, "playout", table_id)


def event_work(event_id: str) -> Work:
    return Work(LIVE, "event", event_id)


def league_work(league_id: str) -> Work:
    return Work(SLOW, "league", league_id)


def agenda_work(user_id: int) -> Work:
    return Work(SLOW, "agenda", str(user_id))


def league_screen(chat_id: int, league_id: str) -> ScreenId:
    return ScreenId(chat_id, "league", league_id)


def event_screen(chat_id: int, event_id: str) -> ScreenId:
    return ScreenId(chat_id, "event", event_id)


def screen_of(table: Table, surface: Surface) -> ScreenId:
    return ScreenId(surface.chat_id, surface.kind, table.id)


def find_table(tx: Transaction, table_id: str) -> Table | None:
    """An open table, or one that has ended and is still kept."""
    return tx.get(Table, table_id) or tx.get(PastTable, table_id)


def require_table(tx: Transaction, table_id: str) -> Table:
    table = find_table(tx, table_id)
    if table is None:
        raise Refusal("table-gone")
    return table


def add_table(tx: Transaction, table: Table, facts: Sequence[Fact] = ()) -> None:
    """Saves a new table, and lists it with its chat and its people."""
    tx.command("SADD", keys.TABLES, table.id)
    _list_with_chat(tx, table)
    save_table(tx, table, facts)
    list_with_people(tx, table)


def save_table(tx: Transaction, table: Table, facts: Sequence[Fact] = (), contact: Contact | None = None) -> None:
    """Writes the table, its stale screens and what is due next. One that has ended becomes a `PastTable`."""
    if table.ending is not None and not isinstance(table, PastTable):
        table = PastTable(**dict(table))
        enter_in_histories(tx, table)
        enter_in_stats(tx, table)
        settle_daily(tx, table)
    for surface, urgent in attention.follow(table, facts, tx.now):
        tx.mark_stale(screen_of(table, surface), urgent)
    if table.policy.agenda:
        _wake_agendas(tx, table, facts)
    if table.ending is None:
        save_clocks(tx, table, contact)
    else:
        _close(tx, table)


def deal_table(tx: Transaction, table: Table) -> None:
    """Starts a lobby's game."""
    for user in tx.get_all(User, [seat.user_id for seat in table.seats if seat.user_id]):
        table.audience.set_panel(user.id, user.wants_panel(table.audience))
    save_table(tx, table, lobby.start(table, new_seed(), new_seed(), Random(new_seed()), tx.now))


def save_clocks(tx: Transaction, table: Table, contact: Contact | None = None) -> None:
    """Writes an open table whose views have not changed."""
    deadlines.rewind(table, tx.now)
    deadlines.note_delivery(table, tx.now)
    tx.put(table)
    if deadlines.is_unattended(table):
        tx.clear_due(tick_work(table.id))
        tx.set_due(playout_work(table.id), table.started_at or tx.now)
    else:
        due = deadlines.next_due(table, tx.now, contact)
        tx.set_due(tick_work(table.id, table.timing.slow), min(due, table.audience.lull_at or due))


def redraw_deadlines(tx: Transaction, table: Table) -> None:
    """A deadline that has moved makes no surface stale by itself."""
    for surface in table.audience.surfaces:
        if surface.open:
            tx.mark_stale(screen_of(table, surface), urgent=False)


def redraw_in_bulk(tx: Transaction, table: Table, surfaces: Iterable[Surface], urgent: bool = False) -> None:
    """For what redraws every table. The slow ones then wait for the live ones."""
    with in_background(table.timing.slow):
        for surface in surfaces:
            tx.mark_stale(screen_of(table, surface), urgent)


def redraw_chat(tx: Transaction, chat: Chat) -> None:
    """For what changes a chat's screens and is in no view: its language, its address, or the bot's right to speak."""
    for table_id in chat.tables:
        tx.mark_stale(ScreenId(chat.id, "board", table_id))
    for screen in _event_screens(chat):
        tx.mark_stale(screen)


def redraw_links(tx: Transaction) -> None:
    """They hold the bot's name. Their screens are read apart, as a commit that depended on all would never pass."""
    apart = tx.apart()
    for table in apart.get_all(Table, [each.decode() for each in cast(set[bytes], tx.redis.smembers(keys.TABLES))]):
        linking = (each for each in table.audience.surfaces if each.kind == "board" or (table.in_lobby and each.open))
        redraw_in_bulk(tx, table, linking)
    for chat in apart.get_all(Chat, all_groups(tx)):
        with in_background():
            for screen in _event_screens(chat):
                tx.mark_stale(screen, urgent=False)


def _event_screens(chat: Chat) -> list[ScreenId]:
    events = [event_screen(chat.id, event_id) for event_id in chat.events]
    return events + [league_screen(chat.id, league_id) for league_id in chat.leagues]


def leave_table(tx: Transaction, table: Table, user_id: int) -> None:
    presence.leave(table, user_id, tx.now)
    if table.in_lobby:
        table.audience.remove_panel(user_id)
        tx.take_down(ScreenId(user_id, "panel", table.id))
    save_table(tx, table)
    list_with_people(tx, table, user_id)


def follow_migration(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group has become a supergroup, so its screens are posted anew there."""
    if chat := move_chat(tx, old_id, new_id):
        redraw_chat(tx, chat)


def list_with_people(tx: Transaction, table: Table, *unseated: int) -> None:
    """Brings each person's list of tables in line with the seats. `unseated` are those whose seat is gone."""
    staying = {seat.user_id for seat in table.seats if seat.is_staying and table.ending is None}
    for user in tx.get_all(User, {*unseated, *(seat.user_id for seat in table.seats if seat.user_id is not None)}):
        _set_listed(tx, user, table.id, user.id in staying)


def _wake_agendas(tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
    """Only of those whom the change concerns, as each agenda reads all of its person's tables."""
    concerns_all = table.ending is not None or any(fact.kind == "dealt" for fact in facts)
    named = {fact.seat for fact in facts}
    for number, seat in enumerate(table.seats):
        if seat.user_id is not None and (concerns_all or number in named or not seat.is_staying):
            tx.set_due(agenda_work(seat.user_id), tx.now)


def _list_with_chat(tx: Transaction, table: Table) -> None:
    if (board := table.audience.board) and (chat := find_chat(tx, board.chat_id)):
        _set_listed(tx, chat, table.id, listed=table.ending is None)
        if is_inline_chat(chat.id):
            tx.put(chat, FOR_GOOD if chat.tables else PAST_GAME_SECONDS)


def _set_listed(tx: Transaction, owner: User | Chat, table_id: str, listed: bool) -> None:
    if listed != (table_id in owner.tables):
        owner.tables = [*owner.tables, table_id] if listed else [each for each in owner.tables if each != table_id]
        tx.put(owner)


def _close(tx: Transaction, table: Table) -> None:
    tx.delete(Table, table.id)
    tx.command("SREM", keys.TABLES, table.id)
    tx.clear_due(tick_work(table.id))
    tx.clear_due(playout_work(table.id))
    tx.put(table, PAST_GAME_SECONDS if table.position else PAST_LOBBY_SECONDS)
    if table.event_id is not None:
        tx.set_due(event_work(table.event_id), tx.now)
    if table.league_id is not None:
        tx.set_due(league_work(table.league_id), tx.now)
    if table.policy.strangers and table.position is None:
        searches.resume(tx, table)
    list_with_people(tx, table)
    _list_with_chat(tx, table)

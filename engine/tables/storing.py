"""Saving a table, with all that follows from its change."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from random import Random

from engine.features import features
from engine.games import Refusal, new_seed
from engine.people.chats import find_chat
from engine.people.model import Chat, User, is_inline_chat
from engine.store import BATCH, FOR_GOOD, LIVE, SLOW, Notice, ScreenId, Transaction, Work, in_background, keys
from engine.tables import deadlines, endings, held_questions, in_app, invitations, lobby, lobby_news, presence, stopping
from engine.tables.audience import attention
from engine.tables.audience.surfaces import Surface
from engine.tables.model import Fact, PastTable, Seat, StopOffer, Table
from engine.uptime import Uptime

OPEN_TABLES = f"{keys.PREFIX}tables"  # the key of the set of their ids
PAST_GAME_SECONDS = 30 * 24 * 3600
PAST_LOBBY_SECONDS = 24 * 3600


def tick_work(table_id: str, slow: bool = False) -> Work:
    return Work(SLOW if slow else LIVE, "table", table_id)


def playout_work(table_id: str) -> Work:
    return Work(BATCH, "playout", table_id)


def result_work(table_id: str) -> Work:
    return Work(LIVE, "result", table_id)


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
    tx.command("SADD", OPEN_TABLES, table.id)
    _list_with_chat(tx, table)
    save_table(tx, table, facts)
    list_with_people(tx, table)


def save_table(tx: Transaction, table: Table, facts: Sequence[Fact] = (), uptime: Uptime | None = None) -> None:
    """Writes the table, its stale screens and what is due next. One that has ended becomes a `PastTable`."""
    if table.ending is not None and not isinstance(table, PastTable):
        table = PastTable(**dict(table))
        table.ended_in_app = [each for each, seat in enumerate(table.seats) if seat.user_id in table.audience.in_app]
        for feature in features():
            feature.table_ended(tx, table)
    for surface, urgent in attention.follow(table, facts, tx.now):
        # The boards that show play go first in their chat's budget.
        with in_background() if surface.kind == "board" and table.audience.off_board else nullcontext():
            tx.mark_stale(screen_of(table, surface), urgent)
    _tell_of_forfeits(tx, table, facts)
    if (offer := table.stop_offer) and not offer.outcome and not stopping.standing_offer(table):
        offer.outcome = "lapsed"
        redraw_offer(tx, table, offer)
    elif offer and offer.on_page:
        held_questions.release_offer(tx, table, offer)
    for feature in features():
        feature.table_saved(tx, table, facts)
    if table.ending is None:
        save_clocks(tx, table, uptime)
        if any(fact.kind == "forfeited" for fact in facts):
            list_with_people(tx, table)
    else:
        _close(tx, table)


def _tell_of_forfeits(tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
    """Calls in the group those who have no panel to tell them. A game that has ended says it in its result."""
    for number in [fact.seat for fact in facts if fact.kind == "forfeited" and table.ending is None]:
        audience, data = table.audience, {"table": table.id, "seat": number}
        if (board := audience.board) and not (audience.is_inline or audience.has_panel(table.seats[number].user_id)):
            notice = Notice(id=f"forfeit:{table.id}:{number}", chat_id=board.chat_id, subject="forfeit", data=data)
            notice.thread_id = board.thread_id
            tx.notify(notice)


def redraw_offer(tx: Transaction, table: Table, offer: StopOffer) -> None:
    """Marks the question whether to stop as stale, wherever it stands."""
    board = table.audience.board if offer.on_board else None
    for chat_id in (board and board.chat_id, *(table.seats[number].user_id for number in offer.in_private)):
        if chat_id:
            tx.mark_stale(ScreenId(chat_id, "stop-offer", f"{table.id}:{offer.count}"))


def deal_table(tx: Transaction, table: Table) -> None:
    """Starts a lobby's game."""
    for user in tx.get_all(User, [seat.user_id for seat in table.seats if seat.user_id]):
        table.audience.set_panel(user.id, table.audience.is_panel_wanted(user))
    save_table(tx, table, lobby.start(table, new_seed(), new_seed(), Random(new_seed()), tx.now))


def save_clocks(tx: Transaction, table: Table, uptime: Uptime | None = None) -> None:
    """Writes an open table whose views have not changed."""
    deadlines.rewind(table, tx.now)
    deadlines.note_delivery(table, tx.now)
    tx.put(table)
    if deadlines.is_unattended(table):
        tx.clear_due(tick_work(table.id))
        tx.set_due(playout_work(table.id), table.started_at or tx.now)
    else:
        due = deadlines.next_due(table, tx.now, uptime)
        tx.set_due(tick_work(table.id, table.timing.slow), min(due, table.audience.refresh_at or due))


def turn_to_chat(tx: Transaction, table_id: str, user_id: int) -> None:
    """Brings a person's messages up to date, as they have left the app and acted in the chat."""
    if (table := tx.get(Table, table_id)) and user_id in table.audience.in_app:
        save_table(tx, table, in_app.turn_to_chat(table, user_id))


def release_results(tx: Transaction, past: PastTable, user_ids: Sequence[int]) -> None:
    """Sends these people the result that has been waiting for their page's answer."""
    for user_id in user_ids:
        del past.audience.in_app[user_id]
        if surface := past.audience.at(user_id):
            tx.mark_stale(screen_of(past, surface), urgent=surface.kind != "spectator")
    if user_ids:
        tx.put(past)
        if not past.audience.in_app:
            tx.clear_due(result_work(past.id))


def redraw_deadlines(tx: Transaction, table: Table) -> None:
    """Redraws a table whose deadline has moved, which by itself makes no surface stale."""
    for surface in table.audience.surfaces:
        if surface.open and surface.chat_id not in table.audience.in_app:
            tx.mark_stale(screen_of(table, surface), urgent=False)


def redraw_in_bulk(tx: Transaction, table: Table, surfaces: Iterable[Surface], urgent: bool = False) -> None:
    """Marks surfaces stale when all tables are redrawn. Those of a slow table wait for the live ones."""
    with in_background(table.timing.slow):
        for surface in surfaces:
            tx.mark_stale(screen_of(table, surface), urgent)


def leave_table(tx: Transaction, table: Table, user_id: int, quietly: bool = False) -> None:
    (lobby.leave if table.in_lobby else presence.leave)(table, user_id, tx.now)
    if table.in_lobby:
        if invitations.is_invitation(table) and not quietly:
            lobby_news.tell(tx, table, table.people[0].user_id, "left", user_id)
        table.audience.remove_panel(user_id)
        tx.take_down(ScreenId(user_id, "panel", table.id))
    save_table(tx, table)
    list_with_people(tx, table, user_id)


def remove_from_table(tx: Transaction, table: Table, seat: Seat, by: int | None) -> None:
    """Takes a player out of a game, at no cost to their rating. A rival who does that forfeits it too.

    If that would leave no person to lose to, the game is stopped instead, and so is won by the player.
    """
    remover = next((each for each in table.seats if by and each.user_id == by), None)
    if remover and remover.is_staying:
        remover.presence, remover.interfered = "left", True
    if remover and not any(each.is_staying for each in table.seats if each is not seat):
        stop_tables(tx, [table], by)
        return
    seat.removed = True
    if seat.user_id is not None:
        leave_table(tx, table, seat.user_id)
    else:
        seat.presence = "left"
        endings.follow_forfeits(table, tx.now, after_leaving=True)
        save_table(tx, table)
        list_with_people(tx, table)


def stop_tables(tx: Transaction, tables: list[Table], by: int | None) -> None:
    """Stops tables, as `stopping.stop` does. `by` is the person who has done it."""
    user = tx.get(User, by) if by else None
    for table in tables:
        stopping.stop(table, Seat(name=user.name, user_id=user.id) if user else None, tx.now)
        save_table(tx, table)


def note_muting(tx: Transaction, tables: list[Table], by: int | None) -> None:
    """Records who has taken the bot's voice at these tables or, with None, that it has it back."""
    for table in tables:
        for seat in table.people:
            seat.muted_bot = by is not None and (seat.muted_bot or seat.user_id == by)
        save_table(tx, table)


def list_with_people(tx: Transaction, table: Table, *unseated: int) -> None:
    """Brings each person's list of tables in line with the seats. `unseated` are those whose seat is gone."""
    staying = {seat.user_id for seat in table.seats if seat.is_staying and table.ending is None}
    for user in tx.get_all(User, {*unseated, *(seat.user_id for seat in table.seats if seat.user_id is not None)}):
        _set_listed(tx, user, table.id, user.id in staying)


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
    tx.command("SREM", OPEN_TABLES, table.id)
    tx.clear_due(tick_work(table.id))
    tx.clear_due(playout_work(table.id))
    if table.audience.in_app:
        tx.set_due(result_work(table.id), tx.now + deadlines.APP_PATIENCE_SECONDS)
    lobby_seconds = lobby.INVITATION_SECONDS if table.invitation else PAST_LOBBY_SECONDS  # its link still works
    tx.put(table, PAST_GAME_SECONDS if table.position else lobby_seconds)
    list_with_people(tx, table)
    _list_with_chat(tx, table)

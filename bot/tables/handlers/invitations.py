"""The link by which friends come to a table, and removing a guest."""

from secrets import compare_digest

from aiogram import Router

from bot.actions.context import Context, screen_notice
from bot.locales import texts
from bot.screens.parts import Screen
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import table_here
from bot.tables.handlers.panels import send_panel
from bot.tables.handlers.seating import join_lobby, make_link
from bot.tables.screens.invitations import no_seat_screen, remove_question
from engine.document import new_id
from engine.games import Refusal
from engine.people.bans import is_banned
from engine.people.model import MOST_OWN_TABLES, User
from engine.store import Transaction
from engine.tables import Seat, Surface, Table, lobby, view_of
from engine.tables.storing import add_table, find_table, leave_table

router = Router()


@router.message(*TableOption.link("invite"))
def follow_link(context: Context, callback_data: TableOption) -> None:
    """Seats a friend with the link's host. If its table has been dealt or closed, that is at the host's next one."""
    tx, user, first = context.tx, context.user, find_table(context.tx, callback_data.table_id)
    if first is None or not compare_digest(first.invitation or "", callback_data.value):
        context.reply(no_seat_screen("invitation-unknown", None, context.t))
        return
    tables = [first]
    while tables[-1].next_id and (later := find_table(tx, tables[-1].next_id)):
        tables.append(later)
    if own := [table for table in tables if table.id in user.tables]:
        send_panel(context, own[-1])
        return
    table, host = tables[-1], _host_of(tx, tables[-1])
    if host is None or (reason := _why_not(context, tables, host)):
        context.reply(no_seat_screen(f"invitation-{reason if host else 'closed'}", table.game, context.t))
        return
    if not table.in_lobby:
        table = _next_table(tx, table, host)
    if table.seat_number(user.id) is None:
        join_lobby(context, table)
    else:
        send_panel(context, table)


def _host_of(tx: Transaction, table: Table) -> User | None:
    home = table.audience.home
    return tx.get(User, table.opener_id or 0 if table.in_lobby else home.chat_id if home else 0)


def _why_not(context: Context, tables: list[Table], host: User) -> str | None:
    first, last = tables[0], tables[-1]
    if any(context.user.id in table.barred for table in tables):
        return "barred"
    if not host.dm_open or is_banned(context.tx, host.id):
        return "unreachable"
    if last.in_lobby:
        return None if lobby.has_room(last) else "full"
    if context.now > (first.started_at or first.changed_at) + lobby.INVITATION_SECONDS:
        return "expired"
    # Closing a table on its guests is how a host ends a link that has got into the wrong hands.
    is_revoked = last.position is None and last.ending == "stopped" and len(last.people) > 1
    return "closed" if is_revoked or len(host.tables) >= MOST_OWN_TABLES else None


def _next_table(tx: Transaction, last: Table, host: User) -> Table:
    """The lobby of that game in which the host is waiting anyway, or else a new one with the same options."""
    own = (each for each in tx.get_all(Table, host.tables) if each.invitation and each.opener_id == host.id)
    table = next((each for each in own if each.in_lobby and each.game == last.game and lobby.has_room(each)), None)
    if table is None:
        table = Table(
            **last.model_dump(include={"game", "rules", "level", "friendly", "timing"}),
            id=new_id(),
            chat_id=host.id,
            opener_id=host.id,
            seats=[Seat(name=host.name, user_id=host.id)],
            changed_at=tx.now,
        )
        table.audience.surfaces.append(Surface(kind="panel", chat_id=host.id, home=True))
        make_link(table)
        add_table(tx, table)
    last.next_id = table.id
    tx.put(last)
    return table


@router.callback_query(TableButton.does("ask-remove"))
def ask_whom(context: Context, callback_data: TableButton) -> None:
    context.reply(remove_question(view_of(_openers_lobby(context, callback_data.table_id), context.now), context.t))


@router.callback_query(TableOption.does("bar"))
def remove_guest(context: Context, callback_data: TableOption) -> None:
    table = _openers_lobby(context, callback_data.table_id)
    guest = next((seat.user_id for seat in table.seats if str(seat.user_id) == callback_data.value), None) or 0
    lobby.bar(table, guest)
    leave_table(context.tx, table, guest, quietly=True)
    context.edit(Screen(context.t("guest-removed")))
    if user := context.tx.get(User, guest):
        context.tx.notify(screen_notice(guest, no_seat_screen("invitation-barred", table.game, texts(user.language))))


def _openers_lobby(context: Context, table_id: str) -> Table:
    table = table_here(context, table_id)
    table.require_lobby()
    if table.invitation is None or table.opener_id != context.user.id:
        raise Refusal("opener-only")
    lobby.note_tap(table, context.user.id, context.now)
    return table

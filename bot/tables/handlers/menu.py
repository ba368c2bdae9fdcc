"""⋯, and the rare actions behind it: replacing a late player, and muting the panel."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Answer, Screen, deep_link
from bot.tables.buttons import ReplaceButton, TableButton, TableOption
from bot.tables.handlers.finding import group_title, table_here
from bot.tables.handlers.panels import send_panel, set_muted
from bot.tables.screens.menu import menu_screen
from bot.tables.screens.parts import plain_name_at
from engine.games import Refusal
from engine.games.shuffle import derive_seed
from engine.store import deletion
from engine.tables import Table, deadlines, presence, view_of
from engine.tables.storing import require_table, save_table

router = Router()

_NO_PROOF = "0"
_PROOF_LENGTH = 16


@router.callback_query(TableButton.does("more"), flags=flagged(Flag.INLINE))
def open_menu(context: Context, callback_data: TableButton) -> Answer:
    table = _running(table_here(context, callback_data.table_id))
    if context.in_dm:
        context.reply(menu_of(context, table))
        return Answer()
    is_admin = bool(_late(context, table)) and context.user.id != table.opener_id and context.is_admin
    link = TableOption(verb="menu", table_id=table.id, value=_proof(context, table) if is_admin else _NO_PROOF)
    return Answer(url=deep_link(context.bot_name, link))


@router.message(*TableOption.link("menu"))
def open_menu_by_link(context: Context, callback_data: TableOption) -> None:
    """Opens the menu for onlookers too, as the shuffle's hash is public."""
    table = _running(require_table(context.tx, callback_data.table_id))
    context.reply(menu_of(context, table, callback_data.value))


def menu_of(context: Context, table: Table, proof: str = _NO_PROOF) -> Screen:
    proof = proof if proof == _proof(context, table) else _NO_PROOF
    late = _late(context, table) if proof != _NO_PROOF or context.user.id == table.opener_id else []
    view = view_of(table, context.now, context.user.id)
    return menu_screen(view, group_title(context, table), late, proof, context.t)


@router.callback_query(TableButton.does("resume"))
def close_menu(context: Context, callback_data: TableButton) -> str:
    answer = send_panel(context, table_here(context, callback_data.table_id))
    dismiss(context)
    return answer


@router.callback_query(TableButton.does("dismiss"))
def dismiss(context: Context) -> None:
    """Takes a question or a menu away."""
    context.require_dm()
    context.tx.mark_stale(deletion(context.chat_id, context.chat_id, context.request.message_id or 0))


@router.callback_query(ReplaceButton.filter())
def replace_from_menu(context: Context, callback_data: ReplaceButton) -> str:
    table = _running(require_table(context.tx, callback_data.table_id))
    if context.user.id != table.opener_id and callback_data.proof != _proof(context, table):
        raise Refusal("stale" if callback_data.stamp != table.prompt.key else "opener-or-admin")
    if callback_data.stamp != table.prompt.key:
        raise Refusal("stale")
    number = callback_data.number
    save_table(context.tx, table, presence.replace(table, number, context.user.id, context.now, context.tx.uptime()))
    return context.t("answer-replaced", name=plain_name_at(view_of(table, context.now), number, context.t))


@router.callback_query(TableButton.does("mute"))
def mute(context: Context, callback_data: TableButton) -> str:
    """Closes the panel, at this table and the next ones, until the player asks for their cards again."""
    table = table_here(context, callback_data.table_id)
    table.own_seat(context.user.id)
    table.require_open()
    if table.audience.board is None or table.audience.is_inline:
        raise Refusal("no-board")
    table.audience.set_panel(context.user.id, wanted=False)
    save_table(context.tx, table)
    set_muted(context, muted=True)
    return context.t("answer-muted")


def _running(table: Table) -> Table:
    table.require_open()
    if table.in_lobby:
        raise Refusal("not-started")
    return table


def _late(context: Context, table: Table) -> list[int]:
    """The seats that the sender may replace: never their own, and none if only one person plays."""
    company = sum(seat.is_staying for seat in table.seats) > 1
    late = deadlines.overdue(table, context.now, context.tx.uptime()) if company else []
    return [number for number in late if table.seats[number].user_id != context.user.id]


def _proof(context: Context, table: Table) -> str:
    """A secret that shows this person to have been an admin of the table's group during this prompt."""
    return derive_seed(table.opponent_seed, "admin", context.user.id, table.prompt.key)[:_PROOF_LENGTH]

"""The Review and Export buttons on a result. Both answer in the DM, by way of a deep link if it is not open."""

from aiogram import Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Answer, Screen, deep_link
from bot.tables.buttons import TableButton, TableOption
from bot.tables.handlers.finding import table_here
from engine.games import Refusal
from engine.games.shuffle import derive_seed
from engine.store import Notice
from engine.tables import PastTable, Table
from engine.tables.coaching import ask_for_review
from engine.tables.forgetting import remove_forgotten
from engine.tables.storing import require_table

router = Router()

_PASS_LENGTH = 16


@router.callback_query(TableButton.does("review"), flags=flagged(Flag.INLINE))
def review(context: Context, callback_data: TableButton) -> Answer:
    table = finished(context, table_here(context, callback_data.table_id))
    number = table.seat_number(context.user.id)
    if number is None:
        raise Refusal("review-players-only")
    if not context.user.dm_open:
        return Answer(url=deep_link(context.bot_name, callback_data))
    ask_for_review(context.tx, table, number)
    return Answer(context.t("review-coming" if _is_in_chat(context) else "review-coming-to-dm"))


@router.message(*TableButton.link("review"))
def review_by_link(context: Context, callback_data: TableButton) -> None:
    context.reply(Screen(review(context, callback_data).text))


@router.callback_query(TableButton.does("export"), flags=flagged(Flag.INLINE))
def export(context: Context, callback_data: TableButton) -> Answer:
    table = finished(context, table_here(context, callback_data.table_id))
    if not context.user.dm_open:
        link = TableOption(verb="export", table_id=table.id, value=_pass_for(context, table))
        return Answer(url=deep_link(context.bot_name, link))
    _send_file(context, table)
    return Answer(context.t("export-coming" if _is_in_chat(context) else "export-coming-to-dm"))


@router.message(*TableOption.link("export"))
def export_by_link(context: Context, callback_data: TableOption) -> None:
    table = require_table(context.tx, callback_data.table_id)
    if callback_data.value != _pass_for(context, table):
        raise Refusal("unknown-link")
    remove_forgotten(context.tx, table)
    _send_file(context, finished(context, table))


def _is_in_chat(context: Context) -> bool:
    """Whether the sender is looking at the private chat."""
    return context.in_dm and not context.request.in_app


def finished(context: Context, table: Table) -> PastTable:
    """Refuses a table whose cards may not be shown."""
    if not isinstance(table, PastTable):
        raise Refusal("not-over")
    if table.position is None:
        raise Refusal("never-dealt")
    table.origin.require_public(context.now)
    return table


def _pass_for(context: Context, table: Table) -> str:
    """A secret that shows this person to have tapped Export in the table's group."""
    return derive_seed(table.opponent_seed, "export", context.user.id)[:_PASS_LENGTH]


def _send_file(context: Context, table: PastTable) -> None:
    user_id = context.user.id
    notice = Notice(id=f"{user_id}:export:{table.id}", chat_id=user_id, subject="export", data={"table": table.id})
    context.tx.notify(notice)

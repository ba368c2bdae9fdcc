"""The Review and Export buttons on a result. Both answer in the DM, by way of a deep link if it is not open."""

from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.routes import on_button, on_link
from bot.screens.parts import Answer, Screen, deep_link
from engine.games import Refusal
from engine.games.shuffle import derive_seed
from engine.store.coach import ask_for_review
from engine.store.effects import Notice
from engine.store.tables import require_table
from engine.tables.model import PastTable, Table

_PASS_LENGTH = 16


@on_button("review")
def review(context: Context, table_id: str) -> Answer:
    table = _finished(table_here(context, table_id))
    number = table.seat_number(context.user.id)
    if number is None:
        raise Refusal("review-players-only")
    if not context.user.dm_open:
        return Answer(url=deep_link(context.bot_name, "review", table.id))
    ask_for_review(context.tx, table, number)
    return Answer(context.t("review-coming" if context.in_dm else "review-coming-to-dm"))


@on_link("review")
def review_by_link(context: Context, table_id: str) -> None:
    context.reply(Screen(review(context, table_id).text))


@on_button("export")
def export(context: Context, table_id: str) -> Answer:
    table = _finished(table_here(context, table_id))
    if not context.user.dm_open:
        return Answer(url=deep_link(context.bot_name, "export", table.id, _pass_for(context, table)))
    _send_file(context, table)
    return Answer("" if context.in_dm else context.t("export-coming-to-dm"))


@on_link("export")
def export_by_link(context: Context, table_id: str, given_pass: str) -> None:
    table = require_table(context.tx, table_id)
    if given_pass != _pass_for(context, table):
        raise Refusal("unknown-link")
    _send_file(context, _finished(table))


def _finished(table: Table) -> PastTable:
    if not isinstance(table, PastTable):
        raise Refusal("not-over")
    if table.position is None:
        raise Refusal("never-dealt")
    return table


def _pass_for(context: Context, table: Table) -> str:
    """Shows that this person tapped the button in the table's group. The opponents' seed is never revealed."""
    return derive_seed(table.opponent_seed, "export", context.user.id)[:_PASS_LENGTH]


def _send_file(context: Context, table: PastTable) -> None:
    user_id = context.user.id
    notice = Notice(id=f"{user_id}:export:{table.id}", chat_id=user_id, topic="export", data={"table": table.id})
    context.tx.notify(notice)

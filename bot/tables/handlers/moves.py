"""A player's taps in a game."""

from dataclasses import replace

from aiogram import F, Router

from bot.actions.context import Context, Flag
from bot.routers import flagged
from bot.screens.parts import Answer
from bot.tables.buttons import MoveButton, PanelButton, TableButton
from bot.tables.handlers.finding import table_here
from bot.tables.moving import answer_for, make_move, touch_panel
from bot.tables.screens.coach import hint_text
from engine.tables import gate, view_of
from engine.tables.coach import ask_for_hint
from engine.tables.coaching import hint_work
from engine.tables.storing import save_table

router = Router()


@router.callback_query(MoveButton.filter(), flags=flagged(Flag.MOVES | Flag.INLINE))
def move(context: Context, callback_data: MoveButton) -> Answer:
    words = callback_data.words.replace("-", " ")
    return make_move(context, callback_data.table_id, callback_data.stamp, words, callback_data.verb == "quick")


# Back appears where the page was opened, so a double tap would undo it. Opening is never refused, as the tap that
# follows it would then play a card instead of marking it.
@router.callback_query(PanelButton.does("touch"), flags=flagged(Flag.MOVES))
@router.callback_query(PanelButton.filter(F.words == "back"), flags=flagged(Flag.IN_MENU))
@router.callback_query(PanelButton.filter(F.words == "open"), flags=flagged(Flag.IN_MENU | Flag.ONLY_ASKS))
def touch(context: Context, callback_data: PanelButton) -> Answer:
    return touch_panel(context, callback_data.table_id, callback_data.stamp, callback_data.words.replace("-", " "))


@router.callback_query(TableButton.does("peek"), flags=flagged(Flag.INLINE))
def peek(context: Context, callback_data: TableButton) -> Answer:
    table = table_here(context, callback_data.table_id)
    gate.player_at(table, context.user.id)
    return replace(answer_for(context, table, []), alert=True)


@router.callback_query(TableButton.does("hint"), flags=flagged(Flag.INLINE))
def hint(context: Context, callback_data: TableButton) -> Answer | str:
    """Asks for a hint, which comes in the panel. A second tap shows it too, which serves a player on the board."""
    table = table_here(context, callback_data.table_id)
    number, _ = gate.player_at(table, context.user.id)
    said = hint_text(view_of(table, context.now, context.user.id), context.t)
    has_failed = table.hint is not None and table.hint.failed
    if ask_for_hint(table, number, on_board=not context.in_dm):
        save_table(context.tx, table)
        context.tx.set_due(hint_work(table.id), context.now)
        said = said if has_failed else None  # it was for the other screen
    if said is not None:
        return Answer(said, alert=True)
    in_panel = context.request.in_app or (context.in_dm and table.audience.has_panel(context.user.id))
    return context.t("hint-coming" if in_panel else "hint-coming-to-board")

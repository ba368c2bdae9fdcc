"""The Hint button."""

from bot.handlers.context import Context
from bot.handlers.finding import table_here
from bot.handlers.routes import on_button
from bot.screens.coach import hint_text
from bot.screens.parts import Answer
from engine.store.coach import hint_work
from engine.store.tables import save_table
from engine.tables import presence
from engine.tables.hints import ask_for_hint
from engine.tables.views import view_of


@on_button("hint")
def hint(context: Context, table_id: str) -> Answer:
    """The hint comes in the panel. Once it is ready the button shows it too, which serves a player on the board."""
    table = table_here(context, table_id)
    number, seat = table.own_seat(context.user.id)
    if presence.come_back(table, seat, context.now):
        save_table(context.tx, table)
        return Answer(context.t("answer-back"))
    said = hint_text(view_of(table, context.now, number), context.t)
    if ask_for_hint(table, number):
        save_table(context.tx, table)
        context.tx.set_due(hint_work(table.id), context.now)
    if said is not None:
        return Answer(said, alert=True)
    return Answer(context.t("hint-coming" if context.in_dm and seat.panel else "hint-coming-to-board"))

"""A player finds their table in a live event, or where they stand."""

from bot.actions.context import Context
from bot.competitions.handlers.finding import competition_here, locale_here
from bot.competitions.live.buttons import EventButton
from bot.competitions.live.screens.entrant import own_notice
from bot.routers import MenuRouter
from bot.screens.parts import Screen
from bot.tables.handlers.panels import send_panel
from engine.competitions.live.model import Event
from engine.competitions.storing import take_results
from engine.tables import Table

router = MenuRouter()


@router.message(*EventButton.link("event"))
@router.callback_query(EventButton.does("event"))
def show_table(context: Context, callback_data: EventButton) -> str:
    context.require_dm()
    event = competition_here(context, Event, callback_data.event_id)
    table_ids = event.open_table_ids()
    if tables := context.tx.get_all(Table, [each for each in context.user.tables if each in table_ids]):
        return send_panel(context, tables[0])
    context.edit(own_standing(context, event))
    return context.t("answer-event-no-table")


def own_standing(context: Context, event: Event) -> Screen:
    """Where the sender stands. It reads the tables too, as a game may have ended before its event's job has run."""
    take_results(context.tx, current := event.model_copy(deep=True))
    return own_notice(current, context.user.id, locale_here(context, event))

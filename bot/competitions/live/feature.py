"""What live events add to the bot. Their tables are in no group, and are gone between rounds."""

from bot.actions.context import Context
from bot.competitions.handlers.finding import group_locale, is_in, locale_here, repost
from bot.competitions.life_cycle import LifeCycleScreens
from bot.competitions.live import sources as drawn
from bot.competitions.live.handlers import managing, playing, scheduling
from bot.competitions.live.handlers.playing import events_here, own_standing
from bot.competitions.live.screens import board, organiser
from bot.competitions.live.screens.entrant import confirm_withdrawal
from bot.delivery.drawing import Line, Source, Subject
from bot.features import MenuItem
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.tables.screens.style import TableStyle
from engine.competitions.live.model import Event, Round
from engine.games import Refusal
from engine.tables.audience.views import TableView
from engine.tables.model import Table

_MOST_LISTED = 10


class RoundStyle(TableStyle):
    line = Line.EVENTS

    def label(self, view: TableView, t: Texts) -> str:
        assert isinstance(view.origin, Round)
        return t("table-event-round", round=view.origin.number)


class Live(LifeCycleScreens[Event]):
    model = Event
    routers = tuple(each.router for each in (playing, managing, scheduling))
    menu = (MenuItem("tournament", 60, ("admins",)),)
    sources = {"event": Source(drawn.board, Line.EVENTS, Event), "reminder": Source(drawn.reminder, Line.EVENTS, Event)}
    subjects = {"event-news": Subject(drawn.news, Line.EVENTS)}
    table_styles = {"event": RoundStyle()}

    card = staticmethod(organiser.card)
    whom_to_remove = staticmethod(organiser.whom_to_remove)
    entry_screen = staticmethod(own_standing)

    def listing(self, context: Context) -> Screen | None:
        if not context.in_dm:
            return organiser.group_list(events_here(context), group_locale(context))
        listed = [(event, locale_here(context, event)) for event in events_here(context)[:_MOST_LISTED]]
        return organiser.own_list(listed) if listed else None

    def stage(self, competition: Event, t: Texts) -> str:
        return t("event-round-of", round=len(competition.rounds), rounds=len(competition.schedule))

    def ask_to_withdraw(self, context: Context, competition: Event) -> None:
        context.edit(confirm_withdrawal(competition, locale_here(context, competition)))

    def show_own(self, context: Context, tables: list[Table]) -> bool:
        """Posts a running event's board afresh, or tells someone who is between its games where they stand."""
        has_game = context.in_dm and any(not table.policy.silent for table in tables)
        if has_game or (event := _running_here(context)) is None:
            return False
        context.reply(own_standing(context, event)) if context.in_dm else repost(context, event)
        return True

    def way_out(self, context: Context, beside_tables: bool) -> Screen | None:
        event = None if beside_tables else next((each for each in events_here(context) if is_in(context, each)), None)
        if event is None:
            return None
        if not context.in_dm:
            return board.way_out(event, group_locale(context), context.bot_name)
        if event.has_started:
            return confirm_withdrawal(event, locale_here(context, event))
        return own_standing(context, event)

    def check_stop(self, context: Context) -> None:
        if not context.in_dm and _running_here(context):
            raise Refusal("event-stop")


def _running_here(context: Context) -> Event | None:
    """An event that is under way in this chat, or for the sender of a DM. One in this topic is preferred."""
    running = [event for event in events_here(context) if event.has_started]
    return min(running, key=lambda event: event.plan.thread_id != context.request.thread_id, default=None)

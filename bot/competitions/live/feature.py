"""What live events add to the bot. Their tables are in no group, and are gone between rounds."""

from functools import partial

from bot.actions.context import Context
from bot.competitions.handlers.finding import repost
from bot.competitions.life_cycle import LifeCycleScreens, draw_card, locale_for
from bot.competitions.live.handlers import managing, playing, scheduling
from bot.competitions.live.handlers.playing import events_here, own_standing
from bot.competitions.live.screens import organiser
from bot.competitions.live.screens.board import board_screen, check_in_call, plain_event
from bot.competitions.live.screens.entrant import entry_notice, outlook, own_notice
from bot.competitions.screens.times import span
from bot.competitions.screens.wording import note
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import MenuItem
from bot.locales import Texts
from bot.screens.parts import Screen
from bot.tables.screens.style import TableStyle
from engine.competitions.live.model import Event, Round
from engine.competitions.live.storing import find_event, reminder_screen
from engine.competitions.spectators import peek_at_tables
from engine.competitions.storing import take_results
from engine.games import Refusal
from engine.store import Notice, Posted
from engine.tables import Table, TableView, view_of


def draw_board(recipient: Recipient, event_id: str) -> Drawing | None:
    event = find_event(recipient.tx, event_id)
    if event is None or event.plan.chat_id != recipient.chat_id or (event.phase == "planned" and not event.post_count):
        return None
    views = [view_of(table, recipient.tx.now) for table in peek_at_tables(recipient.tx, event)]
    take_results(recipient.tx, event)
    return Drawing(
        lambda: board_screen(event, locale_for(recipient, event), recipient.bot_name, views),
        event.plan.thread_id,
        event.post_count,
        plain=lambda: plain_event(event, recipient.t, recipient.bot_name),
        final=event.ending is not None,
    )


def draw_reminder(recipient: Recipient, event_id: str) -> Drawing | None:
    """Draws an entrant's reminder. It is taken down at the start, and when the event is off."""
    user_id, event = recipient.chat_id, recipient.tx.get(Event, event_id)
    screen = reminder_screen(user_id, event_id)
    posted = recipient.tx.get(Posted, screen.name)
    if event is not None and user_id in event.reminded:
        post_count = event.reminded[user_id][0]
    elif event is not None and posted and not (event.has_started or event.is_dormant or event.entry_of(user_id)):
        post_count = posted.post_count  # they have left, perhaps by a button of this very message
    else:
        recipient.tx.take_down(screen)
        return None
    return Drawing(
        lambda: entry_notice(event, user_id, locale_for(recipient, event)),
        plain=lambda: plain_event(event, recipient.t, recipient.bot_name),
        post_count=post_count,
        final=user_id not in event.reminded,
    )


def draw_news(recipient: Recipient, notice: Notice) -> Screen | None:
    if (event := find_event(recipient.tx, notice.data["event"])) is None:
        return None
    user_id, locale = recipient.chat_id, locale_for(recipient, event)
    match kind := notice.data["news"]:
        case "invitation" if isinstance(event, Event) and not event.has_started:
            return entry_notice(event, user_id, locale) if user_id in (*event.people, *event.invited) else None
        case "round" | "walkover" | "halted" if event.number_of(user_id) is not None:
            return own_notice(event, user_id, locale)
        case "late" if event.started_early:
            return note(event, "entrant-late-early", locale)
        case "late" | "suspended" | "no-place":
            return note(event, f"entrant-{kind}", locale)
        case "recall" | "recall-step" | "resumed" if event.ending is None and not event.is_halted:
            return note(event, f"entrant-{kind}", locale, time=span(event.plan.clocks.short_check_in, locale.t))
    return None


def draw_check_in_call(recipient: Recipient, notice: Notice) -> Screen | None:
    event = recipient.tx.get(Event, notice.data["event"])
    if event is None or event.phase != "check-in":
        return None
    return check_in_call(event, notice.data["users"], locale_for(recipient, event))


class RoundStyle(TableStyle):
    in_bulk = True

    def label(self, view: TableView, t: Texts) -> str:
        assert isinstance(view.origin, Round)
        return t("table-event-round", round=view.origin.number)


class Live(LifeCycleScreens[Event]):
    model = Event
    routers = tuple(each.router for each in (playing, scheduling))
    menu = (MenuItem("tournament", 60, ("admins",)),)
    sources = {
        "event": Source(draw_board, Line.EVENTS, Event),
        "event-card": Source(partial(draw_card, Event), about=Event),
        "reminder": Source(draw_reminder, Line.EVENTS, Event),
    }
    subjects = {"event-news": Subject(draw_news, Line.EVENTS), "check-in": Subject(draw_check_in_call)}
    table_styles = {"event": RoundStyle()}

    check_may_add = staticmethod(scheduling.check_may_add)
    schedule = staticmethod(scheduling.schedule)
    card = staticmethod(organiser.card)
    options = staticmethod(organiser.options)
    set_option = staticmethod(managing.set_option)
    cost = staticmethod(managing.cost)
    carry_out = staticmethod(managing.carry_out)
    entry_screen = staticmethod(own_standing)

    def stage(self, competition: Event, t: Texts) -> str:
        return t("event-round-of", round=len(competition.rounds), rounds=len(competition.schedule))

    def app_outlook(self, context: Context, past: Table) -> str | None:
        if not isinstance(past.origin, Round) or (event := find_event(context.tx, past.origin.id)) is None:
            return None
        player = event.number_of(context.request.chat_id)
        return None if player is None else outlook(event, player, past.origin.number, context.t)

    def show_own(self, context: Context, tables: list[Table]) -> bool:
        """Posts a running event's board afresh, or tells someone who is between its games where they stand."""
        has_game = context.in_dm and any(not table.policy.silent for table in tables)
        if has_game or (event := _running_here(context)) is None:
            return False
        context.reply(own_standing(context, event)) if context.in_dm else repost(context, event)
        return True

    def check_stop(self, context: Context) -> None:
        if not context.in_dm and _running_here(context):
            raise Refusal("event-stop")


def _running_here(context: Context) -> Event | None:
    """An event that is under way in this chat, or for the sender of a DM. One in this topic is preferred."""
    running = [event for event in events_here(context) if event.has_started]
    return min(running, key=lambda event: event.plan.thread_id != context.request.thread_id, default=None)

"""What live events add to the bot. Their tables are in no group, and are gone between rounds."""

from functools import partial

from bot.actions.context import Context
from bot.competitions.handlers.finding import group_locale
from bot.competitions.life_cycle import draw_card, locale_for
from bot.competitions.live.buttons import EventButton
from bot.competitions.live.handlers import playing, scheduling
from bot.competitions.live.handlers.playing import own_standing
from bot.competitions.live.screens import board
from bot.competitions.live.screens.board import board_screen, check_in_call
from bot.competitions.live.screens.entrant import outlook, own_notice
from bot.competitions.screens.card import Option
from bot.competitions.screens.times import span
from bot.competitions.screens.wording import ChatLocale, note
from bot.competitions.sitting.life_cycle import SittingScreens, reminder_drawing
from bot.competitions.sitting.screens import entry_notice, plain_event
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import MenuItem
from bot.locales import Texts
from bot.screens.parts import Screen, lines, sentences
from bot.tables.screens.lobby import OFFERED_LEVELS
from bot.tables.screens.style import TableStyle
from engine.competitions.live import halts
from engine.competitions.live.model import Event, Round
from engine.competitions.live.storing import close_halted, find_event, resume_halted
from engine.competitions.model import Competition
from engine.competitions.schedules import Format, smallest_field
from engine.competitions.spectators import peek_at_tables
from engine.competitions.storing import take_results
from engine.store import Notice
from engine.tables import Table, TableView, view_of

_FORMATS: dict[str, Format] = {"duel": "duel", "group": "group"}
_AFTER_A_HALT = ("resume", "close")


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
        plain=partial(_plain, recipient, event),
        final=event.ending is not None,
    )


def draw_reminder(recipient: Recipient, event_id: str) -> Drawing | None:
    return reminder_drawing(
        Event,
        recipient,
        event_id,
        lambda event: entry_notice(event, recipient.chat_id, locale_for(recipient, event)),
        partial(_plain, recipient),
    )


def _plain(recipient: Recipient, event: Competition) -> Screen:
    return plain_event(event, EventButton(event_id=event.id), recipient.t, recipient.bot_name)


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


class Live(SittingScreens[Event]):
    model, most_schedules = Event, scheduling.MOST_SCHEDULES
    routers = tuple(each.router for each in (playing, scheduling))
    menu = (MenuItem("tournament", 60, ("admins",)),)
    sources = {
        "event": Source(draw_board, Line.EVENTS, Event),
        "event-card": Source(partial(draw_card, Event), about=Event),
        "reminder": Source(draw_reminder, Line.EVENTS, Event),
    }
    subjects = {"event-news": Subject(draw_news, Line.EVENTS), "check-in": Subject(draw_check_in_call)}
    table_styles = {"event": RoundStyle()}

    entry_screen = staticmethod(own_standing)

    def terms(self, event: Event, locale: ChatLocale) -> str:
        if event.is_halted:
            return board.halted(event, locale)
        return lines(board.outlook(event, locale.t), locale.t("event-entrants", count=len(event.entrants)))

    def who_would_play(self, event: Event, t: Texts) -> str:
        playing = [each for each in event.entrants if each.checked_in or event.phase != "check-in"]
        is_short = len(playing) < smallest_field(event.plan.format_for(len(playing)))
        return sentences(t("ask-event-start", phase=event.phase), t("ask-computers-fill") if is_short else None)

    def actions(self, event: Event) -> list[str]:
        usual = super().actions(event)
        return [*_AFTER_A_HALT, *(each for each in usual if each != "abort")] if event.is_halted else usual

    def options_of_play(self, event: Event, t: Texts) -> list[Option]:
        formats = {tables: t("button-event-tables", tables=tables) for tables in ("auto", *_FORMATS)}
        levels = {level: t(f"level-{level}") for level in OFFERED_LEVELS}
        return [Option("tables", event.plan.tables or "auto", formats), Option("level", event.plan.level, levels)]

    def set_option(self, event: Event, name: str, value: str) -> None:
        """Computers that have entered keep their level."""
        if name == "tables":
            event.plan.tables = _FORMATS.get(value)
        elif name == "level":
            event.plan.level = value
        else:
            super().set_option(event, name, value)

    def cost(self, context: Context, event: Event, action: str) -> str:
        if action in _AFTER_A_HALT:
            halts.require_halted(event)
        if action == "resume":
            return context.chat_t("ask-event-resume", time=span(event.plan.clocks.short_check_in, context.chat_t))
        return super().cost(context, event, action)

    def carry_out(self, context: Context, event: Event, action: str) -> str:
        if action not in _AFTER_A_HALT:
            return super().carry_out(context, event, action)
        resume_halted(context.tx, event) if action == "resume" else close_halted(context.tx, event, context.user.id)
        context.edit(note(event, f"event-decided-{action}", group_locale(context)))
        return context.t(f"event-decided-{action}")

    def stage(self, competition: Event, t: Texts) -> str:
        return t("event-round-of", round=len(competition.rounds), rounds=len(competition.schedule))

    def app_outlook(self, context: Context, past: Table) -> Screen | None:
        if not isinstance(past.origin, Round) or (event := find_event(context.tx, past.origin.id)) is None:
            return None
        player = event.number_of(context.request.chat_id)
        text = None if player is None else outlook(event, player, past.origin.number, context.t)
        return Screen(text) if text else None

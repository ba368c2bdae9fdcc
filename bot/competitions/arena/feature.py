"""What arenas add to the bot. Their tables are in no group."""

from functools import partial

from bot.actions.context import Context
from bot.competitions.arena import handlers, screens
from bot.competitions.handlers.finding import locale_here
from bot.competitions.life_cycle import draw_card, locale_for
from bot.competitions.screens.card import Option
from bot.competitions.screens.times import span, timetable
from bot.competitions.screens.wording import ChatLocale, note
from bot.competitions.sitting.life_cycle import SittingScreens, reminder_drawing
from bot.competitions.sitting.screens import plain_event
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import MenuItem
from bot.locales import Texts
from bot.screens.parts import Screen, lines
from engine.competitions.arena.model import OFFERED_MINUTES, Arena, ArenaGame
from engine.competitions.draft import Draft
from engine.competitions.model import Competition, PastEvent
from engine.store import Notice, Transaction
from engine.tables import Table


def _find(tx: Transaction, arena_id: str) -> Competition | None:
    return tx.get(Arena, arena_id) or tx.get(PastEvent, arena_id)


def _plain(recipient: Recipient, arena: Competition) -> Screen:
    return plain_event(arena, screens.own_game(arena), recipient.t, recipient.bot_name)


def draw_board(recipient: Recipient, arena_id: str) -> Drawing | None:
    arena = _find(recipient.tx, arena_id)
    if arena is None or arena.plan.chat_id != recipient.chat_id or (arena.phase == "planned" and not arena.post_count):
        return None
    return Drawing(
        lambda: screens.board_screen(arena, locale_for(recipient, arena), recipient.bot_name),
        arena.plan.thread_id,
        arena.post_count,
        plain=partial(_plain, recipient, arena),
        final=arena.ending is not None,
    )


def draw_reminder(recipient: Recipient, arena_id: str) -> Drawing | None:
    return reminder_drawing(
        Arena,
        recipient,
        arena_id,
        lambda arena: screens.own_screen(arena, recipient.chat_id, locale_for(recipient, arena)),
        partial(_plain, recipient),
    )


def draw_news(recipient: Recipient, notice: Notice) -> Screen | None:
    if (arena := _find(recipient.tx, notice.data["event"])) is None:
        return None
    news, locale, entrant = notice.data["news"], locale_for(recipient, arena), arena.entry_of(recipient.chat_id)
    if news.startswith("recall") and (arena.ending or entrant is None or not entrant.checked_in):
        return None
    return note(arena, f"entrant-{news}", locale, time=span(arena.plan.clocks.short_check_in, locale.t))


class Arenas(SittingScreens[Arena]):
    model, most_schedules = Arena, 4
    routers = (handlers.router,)
    menu = (MenuItem("arena", 60, ("admins",)),)
    sources = {
        "arena": Source(draw_board, Line.EVENTS, Arena),
        "arena-card": Source(partial(draw_card, Arena), about=Arena),
        Arena.reminder_kind: Source(draw_reminder, Line.EVENTS, Arena),
    }
    subjects = {"arena-news": Subject(draw_news, Line.EVENTS)}
    table_styles = {"arena": screens.ArenaStyle()}
    app_verbs = ("abreak", "aback")

    def blank_draft(self, chat_id: int) -> Draft:
        return super().blank_draft(chat_id).model_copy(update={"lengths": OFFERED_MINUTES})

    def terms(self, event: Arena, locale: ChatLocale) -> str:
        return lines(screens.terms(event, locale.t), locale.t("event-entrants", count=len(event.entrants)))

    def when(self, competition: Arena, locale: ChatLocale) -> str:
        length = locale.t("option-length", value=span(60 * competition.plan.minutes, locale.t))
        return lines(timetable(competition, locale), length)

    def who_would_play(self, event: Arena, t: Texts) -> str:
        return t("ask-arena-start")

    def options_of_play(self, event: Arena, t: Texts) -> list[Option]:
        lengths = {str(each): span(60 * each, t) for each in sorted({*OFFERED_MINUTES, event.plan.minutes})}
        return [Option("length", str(event.plan.minutes), lengths)]

    def set_option(self, event: Arena, name: str, value: str) -> None:
        if name == "length":
            event.plan.minutes = int(value)
        else:
            super().set_option(event, name, value)

    def entry_screen(self, context: Context, competition: Arena) -> Screen:
        return screens.own_screen(competition, context.user.id, locale_here(context, competition))

    def app_outlook(self, context: Context, past: Table) -> Screen | None:
        if not isinstance(past.origin, ArenaGame) or (arena := _find(context.tx, past.origin.id)) is None:
            return None
        player = arena.number_of(context.request.chat_id)
        return None if player is None else screens.between_games(arena, player, context.t)

"""What leagues add to the bot. Their tables are in no group."""

from functools import partial

from bot.actions.context import Context
from bot.buttons import ButtonData
from bot.competitions.handlers.finding import competitions_here, locale_here, repost
from bot.competitions.league.buttons import LeagueButton
from bot.competitions.league.handlers import organising, playing
from bot.competitions.league.screens import group, organiser
from bot.competitions.league.screens.group import digest_screen, league_screen
from bot.competitions.league.screens.player import LeagueStyle, agenda_screen
from bot.competitions.life_cycle import LifeCycleScreens, draw_card, locale_for
from bot.competitions.screens.wording import note
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import MenuItem
from bot.screens.parts import Screen
from engine.competitions.draft import Draft
from engine.competitions.league.agenda import Agenda, waiting_for
from engine.competitions.league.model import SIGN_UP_SECONDS, TURN_HOURS, League, LeagueGame
from engine.competitions.league.storing import league_tables, post_agenda
from engine.competitions.model import Competition, PastEvent
from engine.games import Refusal
from engine.people.model import User
from engine.store import Notice
from engine.tables import Table, view_of


def draw_standings(recipient: Recipient, league_id: str) -> Drawing | None:
    league: Competition | None = recipient.tx.get(League, league_id) or recipient.tx.get(PastEvent, league_id)
    if league is None or league.plan.chat_id != recipient.chat_id:
        return None
    return Drawing(
        lambda: league_screen(league, locale_for(recipient, league), recipient.bot_name),
        league.plan.thread_id,
        league.post_count,
        final=league.ending is not None,
    )


def draw_digest(recipient: Recipient, notice: Notice) -> Screen | None:
    if (league := recipient.tx.get(League, notice.data["event"])) is None:
        return None
    return digest_screen(league, notice.data["matches"], notice.data["warns"], locale_for(recipient, league))


def draw_news(recipient: Recipient, notice: Notice) -> Screen | None:
    """Tells a person that they have moved up from the waiting list, unless they have left since."""
    league = recipient.tx.get(League, notice.data["event"])
    if league is None or recipient.chat_id not in league.people:
        return None
    return note(league, "league-moved-up", locale_for(recipient, league))


def draw_agenda(recipient: Recipient, _: str) -> Drawing | None:
    tx = recipient.tx
    if (stored := tx.get(Agenda, recipient.chat_id)) is None or (user := tx.get(User, recipient.chat_id)) is None:
        return None

    def screen() -> Screen:
        tables = league_tables(tx, user)
        waiting = [view_of(table, tx.now, user.id) for table in waiting_for(user.id, tables)]
        running = [each for each in tx.mentioning(League, user.id) if each.has_started and user.id in each.people]
        leagues = [(league, locale_for(recipient, league)) for league in running]
        return agenda_screen(waiting, len(tables) - len(waiting), leagues, recipient.t)

    return Drawing(screen, post_count=stored.post_count, final=stored.closed)


class Leagues(LifeCycleScreens[League]):
    model = League
    routers = (playing.router, organising.router)
    menu = (MenuItem("league", 60, ("admins",)),)
    sources = {
        "league": Source(draw_standings, about=League),
        "league-card": Source(partial(draw_card, League), about=League),
        "agenda": Source(draw_agenda, Line.EVENTS),
    }
    subjects = {"digest": Subject(draw_digest), "league-news": Subject(draw_news)}
    table_styles = {"league": LeagueStyle()}
    app_verbs = ("next",)

    check_may_add = staticmethod(organising.check_may_add)
    schedule = staticmethod(organising.schedule)
    card = staticmethod(organiser.card)
    options = staticmethod(organiser.options)
    set_option = staticmethod(organising.set_option)
    cost = staticmethod(organising.cost)
    carry_out = staticmethod(organising.carry_out)
    when = staticmethod(group.when)

    def blank_draft(self, chat_id: int) -> Draft:
        return super().blank_draft(chat_id).model_copy(update={"paces": TURN_HOURS, "sign_up_seconds": SIGN_UP_SECONDS})

    def own_button(self, competition: League) -> ButtonData:
        if competition.has_started:
            return LeagueButton(verb="lown", league_id=competition.id)
        return super().own_button(competition)

    def entry_screen(self, context: Context, competition: League) -> Screen:
        user_id, locale = context.user.id, locale_here(context, competition)
        if user_id in competition.waiting_ids:
            return note(competition, "answer-league-waiting", locale, place=competition.waiting_ids.index(user_id) + 1)
        return note(
            competition, "answer-league-entered" if user_id in competition.people else "league-withdrew", locale
        )

    def show_own(self, context: Context, tables: list[Table]) -> bool:
        """Posts the agenda, or in a group that has no table of its own, the standings."""
        if context.in_dm:
            if is_playing := any(isinstance(table.origin, LeagueGame) for table in tables):
                post_agenda(context.tx, context.user.id)
            return is_playing
        leagues = [] if tables else competitions_here(context, League)
        for league in leagues:
            repost(context, league)
        return bool(leagues)

    def check_stop(self, context: Context) -> None:
        if not context.in_dm and competitions_here(context, League):
            raise Refusal("league-stop")

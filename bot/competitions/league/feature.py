"""What leagues add to the bot. Their tables are in no group."""

from bot.actions.context import Context
from bot.competitions.buttons import CompetitionButton
from bot.competitions.handlers.finding import competitions_here, group_locale, locale_here, repost
from bot.competitions.league import sources as drawn
from bot.competitions.league.handlers import organising, playing
from bot.competitions.league.screens import group, organiser
from bot.competitions.league.screens.player import LeagueStyle
from bot.competitions.life_cycle import LifeCycleScreens
from bot.competitions.screens.wording import ChatLocale, note
from bot.delivery.drawing import Line, Source, Subject
from bot.features import MenuItem
from bot.screens.parts import Screen
from engine.competitions.league.model import League, LeagueGame
from engine.competitions.league.storing import post_agenda
from engine.games import Refusal
from engine.tables.model import Table

_MOST_LISTED = 8


class Leagues(LifeCycleScreens[League]):
    model = League
    routers = (playing.router, organising.router)
    menu = (MenuItem("league", 60, ("admins",)),)
    sources = {
        "league": Source(drawn.standings, about=League),
        "league-card": Source(drawn.organisers_card, about=League),
        "agenda": Source(drawn.agenda, Line.EVENTS),
    }
    subjects = {"digest": Subject(drawn.digest), "league-news": Subject(drawn.news)}
    table_styles = {"league": LeagueStyle()}

    card = staticmethod(organiser.card)
    whom_to_remove = staticmethod(organiser.whom_to_remove)

    def listing(self, context: Context) -> Screen | None:
        if context.in_dm:
            listed = _own(context)
        else:
            listed = [(league, group_locale(context)) for league in competitions_here(context, League)]
        return group.league_list(listed, context.in_dm) if listed else None

    def entry_screen(self, context: Context, competition: League) -> Screen:
        user_id, locale = context.user.id, locale_here(context, competition)
        if user_id in competition.waiting_ids:
            return note(competition, "answer-league-waiting", locale, place=competition.waiting_ids.index(user_id) + 1)
        return note(
            competition, "answer-league-entered" if user_id in competition.people else "league-withdrew", locale
        )

    def ask_to_withdraw(self, context: Context, competition: League) -> None:
        """Asks whether to withdraw. Before the start the question names no forfeits, so its Yes then expires."""
        key = "league-confirm-withdrawal" if competition.has_started else "league-confirm-leaving"
        yes = CompetitionButton(verb="tquit-yes" if competition.has_started else "tleave", event_id=competition.id)
        context.reply(organiser.yes_or_no(competition, key, yes, locale_here(context, competition)))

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

    def way_out(self, context: Context, beside_tables: bool) -> Screen | None:
        return group.way_out(own, context.in_dm, context.bot_name) if (own := _own(context)) else None

    def check_stop(self, context: Context) -> None:
        if not context.in_dm and competitions_here(context, League):
            raise Refusal("league-stop")


def _own(context: Context) -> list[tuple[League, ChatLocale]]:
    entered = [league for league in competitions_here(context, League) if context.user.id in league.people]
    return [(league, locale_here(context, league)) for league in entered[:_MOST_LISTED]]

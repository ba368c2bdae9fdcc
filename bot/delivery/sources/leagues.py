"""A league's message in its group, its digest, and a player's agenda."""

from bot.delivery.drawing import Drawing, Reader
from bot.delivery.sources.tournaments import setting_for
from bot.screens.leagues.group import digest_screen, league_screen
from bot.screens.leagues.organiser import card
from bot.screens.leagues.player import agenda_screen
from bot.screens.parts import Screen
from bot.screens.plain import plain_notice
from bot.screens.tournaments.entrant import note
from engine.audience.views import view_of
from engine.people import User
from engine.store.effects import Notice, ScreenId
from engine.store.leagues import leagues_of
from engine.tables.model import Table
from engine.tournaments.agenda import Agenda, waiting_for
from engine.tournaments.event import Event, PastEvent
from engine.tournaments.league import League


def standings(reader: Reader, league_id: str) -> Drawing | None:
    league: Event | None = reader.tx.get(League, league_id) or reader.tx.get(PastEvent, league_id)
    if league is None or league.plan.chat_id != reader.chat_id:
        return None
    return Drawing(
        lambda: league_screen(league, setting_for(reader, league), reader.bot_name),
        lambda: plain_notice(reader.t),
        league.plan.thread_id,
        league.posts,
        final=league.ending is not None,
    )


def organisers_card(reader: Reader, league_id: str) -> Drawing | None:
    league = reader.tx.get(League, league_id)
    if league is None or league.card_phase is None:
        reader.tx.take_down(ScreenId(reader.chat_id, "league-card", league_id))
        return None
    return Drawing(
        lambda: card(league, setting_for(reader, league)),
        lambda: plain_notice(reader.t),
        league.plan.thread_id,
        league.card_posts,
    )


def digest(reader: Reader, notice: Notice) -> Screen | None:
    if (league := reader.tx.get(League, notice.data["league"])) is None:
        return None
    return digest_screen(league, notice.data["matches"], notice.data["warns"], setting_for(reader, league))


def news(reader: Reader, notice: Notice) -> Screen | None:
    """That they have been removed, or have moved up from the waiting list, unless that has changed since."""
    league = reader.tx.get(League, notice.data["league"]) or reader.tx.get(PastEvent, notice.data["league"])
    if league is None or (reader.chat_id in league.people) == (is_removed := notice.data["news"] == "removed"):
        return None
    return note(league, "league-removed" if is_removed else "league-moved-up", setting_for(reader, league))


def agenda(reader: Reader, _: str) -> Drawing | None:
    tx = reader.tx
    if (stored := tx.get(Agenda, reader.chat_id)) is None or (user := tx.get(User, reader.chat_id)) is None:
        return None

    def screen() -> Screen:
        tables = [table for table in tx.get_all(Table, user.tables) if table.policy.agenda]
        waiting = [view_of(table, tx.now, user.id) for table in waiting_for(user.id, tables)]
        running = [each for each in leagues_of(tx, user.id) if each.has_started and user.id in each.people]
        leagues = [(league, setting_for(reader, league)) for league in running]
        return agenda_screen(waiting, len(tables) - len(waiting), leagues, reader.t)

    return Drawing(screen, lambda: plain_notice(reader.t), posts=stored.posts, final=stored.closed)

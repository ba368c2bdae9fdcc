"""A league's message in its group, its digest, and a player's agenda."""

from bot.competitions.league.screens.group import digest_screen, league_screen
from bot.competitions.league.screens.organiser import card
from bot.competitions.league.screens.player import agenda_screen
from bot.competitions.screens.wording import note
from bot.competitions.sources import locale_for
from bot.delivery.drawing import Drawing, Recipient
from bot.screens.parts import Screen
from engine.competitions.league.agenda import Agenda, waiting_for
from engine.competitions.league.model import League
from engine.competitions.league.storing import league_tables
from engine.competitions.model import Competition, PastEvent
from engine.people.model import User
from engine.store.effects import Notice, ScreenId
from engine.tables.audience.views import view_of


def standings(recipient: Recipient, league_id: str) -> Drawing | None:
    league: Competition | None = recipient.tx.get(League, league_id) or recipient.tx.get(PastEvent, league_id)
    if league is None or league.plan.chat_id != recipient.chat_id:
        return None
    return Drawing(
        lambda: league_screen(league, locale_for(recipient, league), recipient.bot_name),
        league.plan.thread_id,
        league.post_count,
        final=league.ending is not None,
    )


def organisers_card(recipient: Recipient, league_id: str) -> Drawing | None:
    league = recipient.tx.get(League, league_id)
    if league is None or league.card_phase is None:
        recipient.tx.take_down(ScreenId(recipient.chat_id, "league-card", league_id))
        return None
    return Drawing(
        lambda: card(league, locale_for(recipient, league)),
        league.plan.thread_id,
        league.card_post_count,
    )


def digest(recipient: Recipient, notice: Notice) -> Screen | None:
    if (league := recipient.tx.get(League, notice.data["event"])) is None:
        return None
    return digest_screen(league, notice.data["matches"], notice.data["warns"], locale_for(recipient, league))


def news(recipient: Recipient, notice: Notice) -> Screen | None:
    """Tells a person that they were removed, or moved up from the waiting list, unless that has changed since."""
    league = recipient.tx.get(League, notice.data["event"]) or recipient.tx.get(PastEvent, notice.data["event"])
    if league is None or (recipient.chat_id in league.people) == (is_removed := notice.data["news"] == "removed"):
        return None
    return note(league, "league-removed" if is_removed else "league-moved-up", locale_for(recipient, league))


def agenda(recipient: Recipient, _: str) -> Drawing | None:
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

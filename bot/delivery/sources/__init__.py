"""Loads what a screen or a notice is about, and has `bot.screens` draw it. Private."""

from bot.delivery.drawing import Source
from bot.delivery.sources import announcements, leagues, notices, spectators, strangers, tables, tournaments

SOURCES: dict[str, Source] = {
    "board": tables.surface,
    "panel": tables.surface,
    "event": tournaments.board,
    "reminder": tournaments.reminder,
    "watch": spectators.watch,
    "league": leagues.standings,
    "league-card": leagues.organisers_card,
    "agenda": leagues.agenda,
    "search": strangers.search,
    "announcement": announcements.announcement,
    "notice": notices.notice,
}

"""Which league an update means, and whether it may mean it."""

from bot.handlers.context import Context
from bot.handlers.tournaments.finding import check_chat, require_organiser
from engine.store.leagues import require_league
from engine.tournaments.league import League


def managed_league(context: Context, league_id: str) -> League:
    """An open league of this group, for one of its organisers."""
    context.require_group()
    league = require_league(context.tx, league_id)
    check_chat(context, league.plan.chat_id)
    require_organiser(context)
    return league

"""What /tournaments and /leave add for leagues, whose tables are in no group."""

from bot.handlers.context import Context
from bot.handlers.tournaments.finding import dm_setting, group_setting
from bot.screens.leagues.lists import league_list, way_out
from bot.screens.parts import Screen, paragraphs
from bot.screens.tournaments.wording import Setting
from engine.store.leagues import leagues_of
from engine.tournaments.league import League

_MOST_LISTED = 8


def with_leagues(context: Context, events: Screen | None) -> Screen | None:
    """The list of live events, after the group's leagues or, in a DM, the sender's."""
    listed = _own(context) if context.in_dm else _of_the_group(context)
    return _above(league_list(listed, context.in_dm), events) if listed else events


def with_way_out(context: Context, tables: Screen | None) -> Screen | None:
    """The list of tables to leave, after the leagues that the sender is in."""
    own = _own(context)
    return _above(way_out(own, context.in_dm, context.bot_name), tables) if own else tables


def _of_the_group(context: Context) -> list[tuple[League, Setting]]:
    return [(league, group_setting(context)) for league in context.tx.get_all(League, context.chat.leagues)]


def _own(context: Context) -> list[tuple[League, Setting]]:
    user_id = context.user.id
    if not context.in_dm:
        return [each for each in _of_the_group(context) if user_id in each[0].people]
    entered = [league for league in leagues_of(context.tx, user_id) if user_id in league.people]
    return [(league, dm_setting(context, league)) for league in entered[:_MOST_LISTED]]


def _above(top: Screen, rest: Screen | None) -> Screen:
    return Screen(paragraphs(top.text, rest.text), top.keyboard + rest.keyboard) if rest else top

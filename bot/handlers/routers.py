"""Every router, in the order in which they are tried.

aiogram's routers and filters choose a handler, but do not call it: it has to run inside a transaction, and again if
that meets a conflict. So handlers are plain functions that take a `Context`, and they are never given the `Bot`.
"""

from functools import partial
from typing import Any, NamedTuple

from aiogram import Router
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.types import TelegramObject

from bot.handlers import (
    admin,
    daily,
    forgetting,
    hidden_admins,
    history,
    inline,
    invitations,
    leaving,
    lessons,
    lobby,
    membership,
    moves,
    opening,
    panels,
    past_games,
    rematch,
    rules,
    settings,
    stats,
    stopping,
    strangers,
    table_menu,
    watching,
    welcome,
    zones,
)
from bot.handlers.leagues import organising as league_organising
from bot.handlers.leagues import playing as league_playing
from bot.handlers.leagues import removing as league_removing
from bot.handlers.tournaments import archive, entering, listing, managing, organisers, renaming, scheduling, spectating
from bot.screens.parts import Answer

_TOURNAMENTS = (entering, managing, renaming, scheduling, listing, organisers, archive, spectating)

ROOT = Router()
ROOT.include_routers(
    *(each.router for each in (moves, lobby, panels, table_menu)),  # moves are the most frequent
    *(each.router for each in (leaving, stopping, opening, watching, past_games, history)),
    *(each.router for each in (rematch, invitations, inline, strangers, daily)),
    *(each.router for each in _TOURNAMENTS),
    *(each.router for each in (league_playing, league_organising, league_removing)),
    *(each.router for each in (lessons, rules, settings, zones, stats, forgetting, hidden_admins, membership)),
    admin.router,
    welcome.router,  # it takes whatever nobody else has understood
)
_ROUTED = ROOT.resolve_used_update_types()
ALLOWED_UPDATES = [*_ROUTED, "inline_query", "edited_message"]  # an edit is routed as a message
# A tap on one of their buttons can bring another under the finger.
_MENUS = {each.router for each in (*_TOURNAMENTS, league_removing, settings, zones, forgetting, admin)}


class Route(NamedTuple):
    handler: partial[Answer | str | None]  # it lacks only the context, and may return the answer to a tap
    flags: dict[str, Any]
    in_menu: bool = False

    @property
    def table_id(self) -> str | None:
        """Of the table that the tapped button belongs to."""
        return getattr(self.handler.keywords.get("callback_data"), "table_id", None)


async def find_route(kind: str, update: TelegramObject) -> Route | None:
    found = await ROOT.propagate_event(kind, update, update=update, bot=None)
    return None if found is UNHANDLED else found


async def _hold_back(_call: Any, _update: TelegramObject, data: dict[str, Any]) -> Route:
    chosen = data["handler"]
    handler = partial(chosen.callback, **{name: data[name] for name in chosen.params if name in data})
    return Route(handler, chosen.flags, data["event_router"] in _MENUS)


for _kind in _ROUTED:
    ROOT.observers[_kind].middleware(_hold_back)

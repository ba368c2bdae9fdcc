"""The list of features, and what shared code asks of each: its handlers, its screens and its commands."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, get_args

if TYPE_CHECKING:
    from aiogram import Router

    from bot.actions.context import Context, Membership
    from bot.async_store import AsyncStore
    from bot.config import Tuning
    from bot.delivery.drawing import Source, Subject
    from bot.locales import Texts
    from bot.screens.parts import Offer, Screen
    from bot.tables.screens.style import TableStyle
    from engine.tables import Table

# Handlers are tried in this order: moves are the most frequent,
# and the welcome takes whatever nobody else has understood.
_FEATURES = (
    "bot.tables.feature:Tables",
    "bot.ratings.feature:Ratings",
    "bot.strangers.feature:Strangers",
    "bot.daily.feature:Daily",
    "bot.practice.feature:Practising",
    "bot.competitions.feature:Competitions",
    "bot.competitions.live.feature:Live",
    "bot.competitions.league.feature:Leagues",
    "bot.competitions.arena.feature:Arenas",
    "bot.owners.feature:Owners",
    "bot.accounts.feature:Accounts",
)

Scope = Literal["private", "group", "admins"]
EVERYWHERE: tuple[Scope, ...] = get_args(Scope)


class MenuItem(NamedTuple):
    """A command in Telegram's menu and in /help. Its description is the text `command-<name>`."""

    name: str
    place: int  # the lowest comes first
    scopes: tuple[Scope, ...] = EVERYWHERE


class Start(NamedTuple):
    """A way to begin a game, on the app's first screen. It has a button's `data`, or leads to a table, or is spent."""

    game: str
    kind: str  # its label is the text `app-start-<kind>`
    detail: str = ""
    data: str | None = None
    table_id: str | None = None


class BotFeature:
    """A feature overrides what concerns it. `engine.features.Feature` is its other half."""

    routers: ClassVar[Sequence[Router]] = ()
    menu: ClassVar[Sequence[MenuItem]] = ()
    sources: ClassVar[Mapping[str, Source]] = {}  # by `ScreenId.kind`
    subjects: ClassVar[Mapping[str, Subject]] = {}  # by `Notice.subject`
    table_styles: ClassVar[Mapping[str, TableStyle]] = {}  # by `Origin.kind`
    app_verbs: ClassVar[Sequence[str]] = ()  # of the buttons that the app shows and takes, as if in the private chat

    async def run_tasks(self, store: AsyncStore, tuning: Tuning, ask: Callable[[int], Awaitable[Membership]]) -> None:
        """Runs when a bot becomes active, and after an action with `STARTS_TASKS`. `ask` looks a person up."""

    def inline_offers(self, query: str, t: Texts) -> list[Offer]:
        return []

    def app_starts(self, context: Context, game: str) -> list[Start]:
        """What the app offers the sender. It may only read, and the sender may not be stored."""
        return []

    def app_outlook(self, context: Context, past: Table) -> Screen | None:
        """What follows a game that the sender has played, for its result in the app. It may only read."""
        return None

    def show_own(self, context: Context, tables: list[Table]) -> bool:
        """Adds its own screens to /hand, which has found these tables. Says whether it had any."""
        return False

    def cancel(self, context: Context) -> bool:
        """Ends what is no table: first for /stop, and for /leave if there is no table. Says whether it has."""
        return False

    def way_out(self, context: Context, beside_tables: bool) -> Screen | None:
        """What else the sender of /leave could leave."""
        return None

    def check_stop(self, context: Context) -> None:
        """May refuse a /stop that has found no table, with a better reason than that."""

    def check_rematch(self, context: Context, past: Table) -> None:
        """May refuse a rematch."""


@cache
def bot_features() -> tuple[BotFeature, ...]:
    """Loaded on first use, as features import the code that calls them."""
    return tuple(resolve_name(name)() for name in _FEATURES)

"""The list of features, and the hooks through which shared code reaches them without naming any."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from engine.people.model import Chat, Departure, User
    from engine.store import Forgetting, ScreenId, Store, Transaction
    from engine.store.backup import Restore
    from engine.tables import Fact, Origin, PastTable, Table
    from engine.tables.coach import Review

# Hooks run in this order. Tables come first, so that a person who goes has left their games, and those have been
# scored, before the rest is removed.
_FEATURES = (
    "engine.tables.feature:Tables",
    "engine.ratings.feature:Ratings",
    "engine.competitions.feature:Competitions",
    "engine.competitions.live.feature:Live",
    "engine.competitions.league.feature:Leagues",
    "engine.competitions.arena.feature:Arenas",
    "engine.daily.feature:Daily",
    "engine.practice.feature:Practising",
    "engine.strangers.feature:Strangers",
    "engine.owners.feature:Owners",
    "engine.accounts.feature:Accounts",
)

# Gets `Work.ref`. It must be safe to run again, and must move or clear its due time in the commit that does the work.
Job = Callable[["Store", str], None]


def one_commit(decide: Callable[[Transaction, str], None]) -> Job:
    """Makes a job of a function that does all its work in one transaction."""
    return lambda store, ref: store.transact(lambda tx: decide(tx, ref))


class Feature:
    """A feature overrides what concerns it. A hook that gets a transaction is part of that commit."""

    # By `Work.kind`. A later step is tried once the one before has failed three times.
    jobs: ClassVar[Mapping[str, Sequence[Job]]] = {}
    origins: ClassVar[Sequence[type[Origin]]] = ()  # of the tables that it deals

    def table_ended(self, tx: Transaction, table: PastTable) -> None:
        """Called once for each table. Changes to the table are saved, and show in its result."""

    def table_saved(self, tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
        """Called on every move, so it must be quick."""

    def review_done(self, tx: Transaction, table: PastTable, review: Review) -> None:
        """Called once for each review. Reviews expire, so a seat that asks again on a later day has another."""

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        """Takes a person out of what they are in. If they are being forgotten, it also deletes their documents."""

    def erase_traces(self, store: Store, request: Forgetting) -> None:
        """Removes a forgotten person from documents that are too many for one commit."""

    def is_playing(self, tx: Transaction, user: User) -> bool:
        """Whether a person has something to finish."""
        return False

    def dm_opened(self, tx: Transaction, user: User) -> None:
        """The bot can now write to a person."""

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        """Ends all that goes on in a group that has been banned."""

    def chat_reachable(self, tx: Transaction, chat: Chat, is_reachable: bool) -> None:
        """The bot has lost a group or got it back. The same news may come twice."""

    def chats_merged(self, tx: Transaction, duplicate: Chat, chat: Chat) -> None:
        """What was stored as a chat of its own has turned out to be `chat`. Changes to `chat` are saved."""

    def screens_in(self, tx: Transaction, chat_id: int) -> Iterable[ScreenId]:
        """The screens that it keeps current in a group or a private chat."""
        return ()

    def is_live(self, tx: Transaction, screen: ScreenId) -> bool:
        """Whether people are waiting for a screen right now, so that it goes before a backlog."""
        return False

    def bot_renamed(self, tx: Transaction) -> None:
        """Marks stale the screens whose links hold the bot's name."""

    def outage_ended(self, tx: Transaction) -> None:
        """The bot is back after an outage, which has restarted every clock."""

    def store_went_back(self, store: Store, restore: Restore | None) -> Mapping[str, int]:
        """Mends its data after a restore or, with None, after Redis has lost writes. Counts what it has kept."""
        return {}


@cache
def features() -> tuple[Feature, ...]:
    """Loaded on first use, as features import the code that calls them."""
    return tuple(resolve_name(name)() for name in _FEATURES)

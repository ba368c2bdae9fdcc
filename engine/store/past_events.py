"""A group's past events and seasons: listing them, finding them, and closing a season."""

from collections.abc import Callable
from typing import cast

from engine.people import Chat
from engine.store import keys
from engine.store.transaction import Transaction
from engine.tournaments.event import Event
from engine.tournaments.season import Season, season_ref


def list_past_event(tx: Transaction, event: Event) -> None:
    """Safe to repeat. An event without a result is not kept, and so not listed."""
    chat_id = event.plan.chat_id
    if event.ending == "played" and chat_id:
        tx.command("ZADD", keys.past_events(chat_id), event.starts_at, event.id)
        if season := season_of(tx, event):
            tx.command("ZADD", keys.seasons(chat_id), "GT", event.starts_at, season.ref)


def past_event_ids(tx: Transaction, chat: Chat) -> list[str]:
    return _latest_first(tx, keys.past_events, chat)


def season_refs(tx: Transaction, chat: Chat) -> list[str]:
    return _latest_first(tx, keys.seasons, chat)


def find_season(tx: Transaction, ref: str) -> Season | None:
    """A plan's `season_id` finds the one that is running."""
    return tx.get(Season, ref) or tx.get(Season, ref.rpartition("-")[0])


def season_of(tx: Transaction, past: Event) -> Season | None:
    return find_season(tx, season_ref(past.plan.season_id, past.season_number))


def close_season(tx: Transaction, season: Season) -> Season:
    """Returns the closed one. The plan goes on adding to the same id, so no open event or league changes."""
    closed = season.close(tx.now)
    tx.put(closed)
    tx.put(season)
    return closed


def _latest_first(tx: Transaction, key: Callable[[int], str], chat: Chat) -> list[str]:
    # A supergroup may have scheduled an event before we learned whose it is.
    members = cast(list[bytes], tx.redis.zunion([key(chat_id) for chat_id in {chat.id, chat.address}]))
    return [member.decode() for member in reversed(members)]

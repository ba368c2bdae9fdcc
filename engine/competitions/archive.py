"""A group's past events and seasons: keeping them, finding them, and closing a season."""

from collections.abc import Callable
from typing import cast

from engine.clock import DAY_SECONDS
from engine.competitions.model import Competition, PastEvent
from engine.competitions.season import Season, season_ref
from engine.people.model import Chat
from engine.store import keys
from engine.store.effects import Notice
from engine.store.transaction import Transaction


def archive(tx: Transaction, competition: Competition) -> None:
    """Keeps a competition that has ended. One that was played gets its podium, and counts in its season."""
    plan, played = competition.plan, competition.ending == "played"
    past = PastEvent(**dict(competition), final_standings=competition.standings() if played else [])
    past.seed, past.waiting, past.spectators = "", [], []
    plan.season_id = plan.season_id if competition.has_season else ""
    if not played:
        past.entrants, past.rounds = [], []
    elif plan.season_id:
        season = tx.get(Season, plan.season_id) or Season(id=plan.season_id, chat_id=plan.chat_id, game=plan.game)
        season.add(past)
        tx.put(season)
    tx.put(past, None if played and plan.chat_id else DAY_SECONDS)
    if played and plan.chat_id:
        podium = Notice(id=f"podium:{past.id}", chat_id=plan.chat_id, subject="event-podium", thread_id=plan.thread_id)
        podium.data = {"event": past.id}
        tx.notify(podium, DAY_SECONDS)
    list_past_event(tx, past)


def list_past_event(tx: Transaction, event: Competition) -> None:
    """Safe to repeat. An event without a result is not kept, and so not listed."""
    chat_id = event.plan.chat_id
    if event.ending == "played" and chat_id:
        tx.command("ZADD", _events_key(chat_id), event.starts_at, event.id)
        if season := season_of(tx, event):
            tx.command("ZADD", _seasons_key(chat_id), "GT", event.starts_at, season.ref)


def past_event_ids(tx: Transaction, chat: Chat) -> list[str]:
    return _latest_first(tx, _events_key, chat)


def season_refs(tx: Transaction, chat: Chat) -> list[str]:
    return _latest_first(tx, _seasons_key, chat)


def find_season(tx: Transaction, ref: str) -> Season | None:
    """A plan's `season_id` finds the one that is running."""
    return tx.get(Season, ref) or tx.get(Season, ref.rpartition("-")[0])


def season_of(tx: Transaction, past: Competition) -> Season | None:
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


def _events_key(chat_id: int) -> str:
    """A sorted set of the ids of a group's competitions that have a result, by their start."""
    return f"{keys.PREFIX}past-events:{chat_id}"


def _seasons_key(chat_id: int) -> str:
    """A sorted set of the refs of a group's seasons, by the start of their last event."""
    return f"{keys.PREFIX}seasons:{chat_id}"

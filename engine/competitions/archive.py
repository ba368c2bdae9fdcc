"""A group's past events and seasons: keeping them, finding them, and closing a season."""

from typing import Literal, cast

from engine.clock import DAY_SECONDS
from engine.competitions.bulletins import send_at
from engine.competitions.model import Competition, PastEvent
from engine.competitions.season import Season, season_ref
from engine.people.model import Chat
from engine.store import Notice, Transaction, keys

Listing = Literal["past-events", "seasons"]


def archive(tx: Transaction, competition: Competition, podium_at: float = 0) -> None:
    """Keeps a competition that has ended. One that was played gets its podium, and counts in its season."""
    plan, played = competition.plan, competition.ending == "played"
    past = PastEvent(**dict(competition), final_standings=competition.standings() if played else [])
    past.final_progress = competition.progress
    past.seed, past.waiting, past.spectators = "", [], []
    plan.season_id = plan.season_id if competition.has_season else ""
    if not played:
        past.entrants, past.rounds = [], []
    elif plan.season_id:
        season = tx.get(Season, plan.season_id) or Season(id=plan.season_id, chat_id=plan.chat_id, game=plan.game)
        season.add(past)
        tx.put(season)
    tx.put(past, None if played and plan.chat_id else DAY_SECONDS)
    if played and plan.chat_id and past.reason != "banned":
        podium = Notice(id=f"podium:{past.id}", chat_id=plan.chat_id, subject="event-podium", thread_id=plan.thread_id)
        podium.data = {"event": past.id}
        send_at(tx, podium, podium_at) if podium_at > tx.now else tx.notify(podium, DAY_SECONDS)
    list_past_event(tx, past)


def list_past_event(tx: Transaction, event: Competition) -> None:
    """Enters a played event, and its season, in its group's lists. It is safe to repeat."""
    chat_id = event.plan.chat_id
    if event.ending == "played" and chat_id:
        tx.command("ZADD", _key("past-events", chat_id), event.starts_at, event.id)
        if season := season_of(tx, event):
            tx.command("ZADD", _key("seasons", chat_id), "GT", event.starts_at, season.ref)


def latest_first(tx: Transaction, listing: Listing, chat: Chat) -> list[str]:
    """The ids of a group's past events, or the refs of its seasons."""
    # A supergroup may have held an event before we learned which group it had been.
    members = cast(list[bytes], tx.redis.zunion([_key(listing, chat_id) for chat_id in {chat.id, chat.address}]))
    return [member.decode() for member in reversed(members)]


def find_season(tx: Transaction, ref: str) -> Season | None:
    """Finds a season by its `ref`, or the running one by its plan's `season_id`."""
    return tx.get(Season, ref) or tx.get(Season, ref.rpartition("-")[0])


def season_of(tx: Transaction, past: Competition) -> Season | None:
    return find_season(tx, season_ref(past.plan.season_id, past.season_number))


def close_season(tx: Transaction, season: Season) -> Season:
    """Closes a season and returns it. The next runs under the same id, so no open competition has to change."""
    closed = season.close(tx.now)
    tx.put(closed)
    tx.put(season)
    return closed


def _key(listing: Listing, chat_id: int) -> str:
    """A sorted set of a group's played competitions' ids, or of its seasons' refs, by the latest start in each."""
    return f"{keys.PREFIX}{listing}:{chat_id}"

"""What commit 17918d4 stored, as format 3 has it: one function for each kind of document that has changed.

Each takes a document's JSON and yields (kind, JSON) for all that takes its place. It may yield further documents, which
expire when it would have, or nothing, which deletes it. Any field that has a default may be missing, and
those that today's models lack are dropped.
"""

from collections.abc import Callable, Iterator

from engine.migrations.announced import result_of, standings_of
from engine.migrations.format_1 import Json
from engine.store.effects import ScreenId

Documents = Iterator[tuple[str, Json]]


def table(old: Json) -> Documents:
    yield "table", _any_table(old)


def game(old: Json) -> Documents:
    yield "game", _any_table(old) | {"result": result_of(old)}


def _any_table(old: Json) -> Json:
    audience = _renamed(old["audience"])
    audience["surfaces"] = [_renamed(each) | {"kind": screen_kind(each["kind"])} for each in audience["surfaces"]]
    seats = {name: [_renamed(seat, unshown="turn_unseen") for seat in old[name]] for name in ("seats", "last_seats")}
    parts = {"origin": _origin(old), "audience": audience, "timing": _renamed(old["timing"]), **seats}
    return _renamed(old, unshown="lost_unseen_turn") | parts


def _origin(table: Json) -> Json:
    if table.get("event_id"):
        return {"kind": "event", "id": table["event_id"], "number": table.get("event_round", 0)}
    if table.get("league_id"):
        return {"kind": "league", "id": table["league_id"]}
    if table.get("daily"):
        return {"kind": "daily", **table["daily"]}
    return {"kind": "strangers" if table["policy"].get("strangers") else "friendly"}


def past_event(old: Json) -> Documents:
    plan, is_league = old["plan"], old.get("at_once")
    has_season = is_league or plan["recurrence"]["kind"] != "once"  # a single date had an id for a season too
    plan = plan if has_season else plan | {"season_id": ""}
    added = {"life_cycle": "league" if is_league else "event", "final_standings": standings_of(old), "plan": plan}
    yield "past-event", _renamed(old) | added


def chat(old: Json) -> Documents:
    # Watchers were promised one message about the next game. As followers they get it, with a button to stop more.
    followers = {str(user_id): 0 for user_id in old.get("watchers", [])} | old.get("followers", {})
    yield "chat", old | {"followers": followers}
    competitions = old.get("events", []) + old.get("leagues", [])
    if competitions or old.get("organisers") or old.get("anyone_organises"):
        yield "club", old | {"competitions": competitions}


def posted(old: Json) -> Documents:
    screen = ScreenId.named(old["id"])
    yield "posted", _renamed(old) | {"id": screen._replace(kind=screen_kind(screen.kind)).name}


def screen_kind(old: str) -> str:
    return "spectator" if old == "watch" else old


def notice(old: Json) -> Documents:
    subject, data = old["subject"], _renamed(old.get("data", {}), league="event")
    if subject.startswith("event-") and (news := subject.removeprefix("event-")) not in ("podium", "past", "file"):
        # A reminder is now a screen that is kept current. The notice was drawn just like an invitation.
        subject, data = "event-news", data | {"news": "invitation" if news == "reminder" else news}
    yield "notice", old | {"subject": subject, "data": data}


def forgetting(old: Json) -> Documents:
    yield "forgetting", old | {"farewell": old["farewell"] and old["farewell"] | {"version": 3}}


def _as(kind: str) -> Callable[[Json], Documents]:
    return lambda old: iter([(kind, _renamed(old))])


def _renamed(fields: Json, **more: str) -> Json:
    return {more.get(name) or _RENAMED.get(name, name): value for name, value in fields.items()}


_RENAMED = {
    "posts": "post_count",
    "card_posts": "card_post_count",
    "held": "sealed_move",
    "held_by_stand_in": "sealed_by_stand_in",
    "held_until": "paused_until",
    "hold": "longest_pause",
    "hurried": "autoplay",
    "lull_at": "refresh_at",
    "closed_in_the_dark": "closed_without_board",
}
_KEPT = (
    *("user", "stats", "history", "review", "search", "avoidance", "ban", "announcement", "event", "league"),
    *("season", "draft", "agenda", "entry-pass", "daily-secret", "daily-player", "daily-tally"),
    "now",  # the owners' open alerts
)
# Every kind of document that formats 1 and 2 had.
TO_FORMAT_3: dict[str, Callable[[Json], Documents]] = {
    **{kind: _as(kind) for kind in _KEPT},
    "roster": _as("ranking"),
    "daily-circle": _as("daily-group"),
    "entries": lambda old: iter(()),  # the index of mentions finds a person's competitions
    "table": table,
    "game": game,
    "past-event": past_event,
    "chat": chat,
    "posted": posted,
    "notice": notice,
    "forgetting": forgetting,
}

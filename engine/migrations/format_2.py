"""Converts the documents of format 2 (commit 17918d4) to format 3.

Each function takes a document's JSON and returns, by kind, the documents that replace it. They expire when it would
have. A field that has a default may be missing, and a field that today's model lacks is dropped.
"""

from collections.abc import Callable

from engine.clock import DAY_SECONDS
from engine.migrations.announced import result_of, standings_of
from engine.migrations.format_1 import Json, renamed

Documents = dict[str, Json]


def _table(old: Json) -> Json:
    audience = renamed(old["audience"], lull_at="refresh_at")
    return renamed(old, held_until="paused_until", hurried="autoplay", unshown="lost_unseen_turn") | {
        "origin": _origin(old),
        "hinted": bool(old.get("hint")),  # the last one stayed on its table
        "stop_offer": None,  # its question has buttons that are no longer understood
        "audience": audience | {"surfaces": [_surface(each) for each in audience["surfaces"]]},
        "timing": _timing(old["timing"]),
        "seats": [_seat(each) | {"heard_at": old["changed_at"]} for each in old["seats"]],
        "last_seats": [_seat(each) for each in old["last_seats"]],
    }


def _origin(table: Json) -> Json:
    if table.get("event_id"):
        return {"kind": "event", "id": table["event_id"], "number": table.get("event_round", 0)}
    if table.get("league_id"):
        return {"kind": "league", "id": table["league_id"]}
    if table.get("daily"):
        return {"kind": "daily", **table["daily"]}
    return {"kind": "strangers" if table["policy"].get("strangers") else "friendly"}


def _surface(old: Json) -> Json:
    kind = "spectator" if old["kind"] == "watch" else old["kind"]
    return renamed(old, posts="post_count", closed_in_the_dark="closed_without_board") | {"kind": kind}


def _timing(old: Json) -> Json:
    return renamed(old, hold="longest_pause")


def _seat(old: Json) -> Json:
    sealed = renamed(old, held="sealed_move", held_by_stand_in="sealed_by_stand_in")
    seat = renamed(sealed, held_until="paused_until", counted_at="moved_at")
    # Someone whose seat a computer held gets it back, with a whole turn and a warning to come, as does someone who
    # had not been shown their turn. The slowest at a league's end date had forfeited.
    if old["presence"] == "away" or old.get("unshown"):
        seat |= {"presence": old["presence"].replace("away", "here"), "clock": None}
    return seat | {"timeouts": 0} | ({"presence": "absent"} if old.get("slowest") else {})


def _competition(old: Json) -> Json:
    return renamed(old, posts="post_count", card_posts="card_post_count", held_until="paused_until")


def _past_event(old: Json) -> Json:
    plan, life_cycle = old["plan"], "league" if old.get("at_once") else "event"
    if life_cycle == "event" and plan["recurrence"]["kind"] == "once":
        plan = plan | {"season_id": ""}  # it had an id for a season, but no season
    past = _competition(old) | {"life_cycle": life_cycle, "final_standings": standings_of(old), "plan": plan}
    return past | {"cut_short": True} if old["ending"] == "interrupted" else past


def _chat(old: Json) -> Documents:
    # Watchers were promised one message about the next game. As followers they get it, with a button to stop more.
    followers = {str(user_id): 0 for user_id in old.get("watchers", [])} | old.get("followers", {})
    documents = {"chat": old | {"followers": followers}}
    competitions = old.get("events", []) + old.get("leagues", [])
    if competitions or old.get("organisers") or old.get("anyone_organises"):
        documents["club"] = old | {"competitions": competitions}
    return documents


def _daily_player(old: Json) -> Json:
    """Only the UTC days of a streak were kept, so each becomes a game just before noon."""
    days = (day for first, last in old.get("runs", []) for day in range(first, last + 1))
    return old | {"streak": {"later": [day * DAY_SECONDS + 11 * 3600 + 1800 for day in days]}}


def screen_name(old: str) -> str:
    return old.replace("|watch|", "|spectator|")


def _notice(old: Json) -> Json:
    subject, data = old["subject"], renamed(old.get("data", {}), league="event")
    if subject.startswith("event-") and (news := subject.removeprefix("event-")) not in ("podium", "past", "file"):
        # A reminder is now a screen that is kept current. Its notice was drawn just like an invitation.
        subject, data = "event-news", data | {"news": "invitation" if news == "reminder" else news}
    if data.get("news") in ("off", "closed", "removed"):
        change = {"what": "removed", "user": old["chat_id"]} if data["news"] == "removed" else {"what": "ended"}
        subject, data = "bulletin", data | {"changes": [change], "unreached": [], "users": [old["chat_id"]]}
    return old | {"subject": subject, "data": data}


def _kept_as(kind: str) -> Callable[[Json], Documents]:
    return lambda old: {kind: old}


_UNCHANGED = (
    *("user", "stats", "history", "review", "avoidance", "ban", "announcement", "season", "draft", "entry-pass"),
    *("daily-secret", "daily-tally"),
    "now",  # the owners' open alerts
)
# Every kind of document that formats 1 and 2 had.
TO_FORMAT_3: dict[str, Callable[[Json], Documents]] = {
    **{kind: _kept_as(kind) for kind in _UNCHANGED},
    "roster": lambda old: {"ranking": old} if old["id"] < 0 else {},  # games by link made one for a private chat
    "daily-player": lambda old: {"daily-player": _daily_player(old)},
    "daily-circle": _kept_as("daily-group"),
    "entries": lambda old: {},  # the index of mentions finds a person's competitions
    "table": lambda old: {"table": _table(old)},
    "game": lambda old: {"game": _table(old) | {"result": result_of(old)}},
    "search": lambda old: {"search": old | {"timing": _timing(old["timing"])}},
    "event": lambda old: {"event": _competition(old)},
    "league": lambda old: {"league": _competition(old)},
    "past-event": lambda old: {"past-event": _past_event(old)},
    "agenda": lambda old: {"agenda": renamed(old, posts="post_count")},
    "chat": _chat,
    "posted": lambda old: {"posted": renamed(old, posts="post_count") | {"id": screen_name(old["id"])}},
    "notice": lambda old: {"notice": _notice(old)},
    "forgetting": lambda old: {"forgetting": old | {"farewell": old["farewell"] and old["farewell"] | {"version": 3}}},
}

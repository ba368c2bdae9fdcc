"""Reading the documents of format 1.

Each is upgraded as it is read, and stored in today's format when it next changes. So there is no migration to
interrupt: at any moment every document is whole in one format or the other.
"""

from typing import Any

from engine.tables.model import FRIENDLY, TOURNAMENT

Json = dict[str, Any]

_RENAMED = {"topic": "subject", "call": "posts", "nudged": "past_half_time"}


def from_format_1(kind: str, stored: Json) -> Json:
    document = {_RENAMED.get(name, name): value for name, value in stored.items()}
    if kind in ("table", "game"):
        document |= {"policy": TOURNAMENT if stored["event_id"] else FRIENDLY, "audience": _audience(stored)}
        document["seats"] = [seat | {"held_until": stored["held_until"]} for seat in stored["seats"]]
    elif kind == "chat":
        document["rules"] = {"jungo": stored["jungo_rules"]}
        document["greeted_at"] = int(stored["greeted"])  # long ago
    elif kind == "forgetting":
        document["farewell"] = from_format_1("notice", stored["farewell"])
    return document


def _audience(table: Json) -> Json:
    seats, home = table["seats"], {"home": True, "thread_id": table["thread_id"]}
    surfaces = [
        {
            "kind": "panel",
            "chat_id": seat["user_id"],
            "open": seat["panel"],
            "posts": seat["call"],
            "page": seat["page"],
        }
        | (home if seat["user_id"] == table["chat_id"] else {})
        for seat in seats
        if seat["user_id"] is not None
    ]
    if table["chat_id"] < 0 and not table["event_id"]:
        board = {"chat_id": table["chat_id"], "posts": table["board_call"], "refused": table["board_refused"]}
        surfaces.insert(0, {"kind": "board", **board, **home})
    return {
        "surfaces": surfaces,
        "late": {number for number, seat in enumerate(seats) if seat["was_late"]},
        "on_board": {number for number, seat in enumerate(seats) if seat["watching_board"]},
        "lull_at": table["refresh_at"],
        "waiting_long": table["refreshed"],
    }

"""What commit cd1215c stored, as format 2 has it. A store that is stamped 2 can still hold such documents."""

from typing import Any

Json = dict[str, Any]

_RENAMED = {"topic": "subject", "call": "posts", "nudged": "past_half_time"}
_FRIENDLY = dict.fromkeys(("rated", "hints", "stopping", "replacing", "rematch"), True) | dict.fromkeys(
    ("needs_result", "agenda", "strangers"), False
)
_TOURNAMENT = dict.fromkeys(_FRIENDLY, False) | {"rated": True, "needs_result": True}


def to_format_2(kind: str, stored: Json) -> Json:
    """Move the fields that format 2 moved. Those that it added stay missing, and so does `version`."""
    document = {_RENAMED.get(name, name): value for name, value in stored.items()}
    if kind in ("table", "game"):
        document |= {"policy": _TOURNAMENT if stored["event_id"] else _FRIENDLY, "audience": _audience(stored)}
        document["seats"] = [seat | {"held_until": stored["held_until"]} for seat in stored["seats"]]
    elif kind == "chat":
        document["rules"] = {"jungo": stored["jungo_rules"]}
        document["greeted_at"] = int(stored["greeted"])  # long ago
    elif kind == "forgetting":
        document["farewell"] = to_format_2("notice", stored["farewell"])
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
        "late": [number for number, seat in enumerate(seats) if seat["was_late"]],
        "on_board": [number for number, seat in enumerate(seats) if seat["watching_board"]],
        "lull_at": table["refresh_at"],
        "waiting_long": table["refreshed"],
    }


def parked_update(parked: Json, now: float) -> Json:
    """Turn a tap or a command that format 1 parked, in a form of its own, into an update of Telegram's."""
    chat = {"id": parked["chat_id"], "type": "supergroup", "title": parked["chat_title"]}
    thread = {"message_thread_id": parked["thread_id"], "is_topic_message": parked["thread_id"] is not None}
    message, sender = {"message_id": parked["message_id"], "date": int(now), "chat": chat, **thread}, parked["sender"]
    user = {"id": sender["id"], "is_bot": False, "first_name": sender["name"], "language_code": sender["language"]}
    if parked["kind"] == "command":
        return {"message": message | {"from": user, "text": f"/{parked['text']}"}}
    tap = {"id": parked["tap_id"], "from": user, "chat_instance": "", "message": message, "data": parked["text"]}
    return {"callback_query": tap}

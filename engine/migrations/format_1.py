"""Converts the documents of format 1 (commit cd1215c) to format 2. A store that is stamped 2 can still hold some."""

from typing import Any

Json = dict[str, Any]


def renamed(fields: Json, **new_names: str) -> Json:
    """Returns a copy in which those of the named fields that it has have their new names."""
    copy = dict(fields)
    for old_name in new_names.keys() & fields.keys():
        copy[new_names[old_name]] = copy.pop(old_name)
    return copy


def to_format_2(kind: str, stored: Json) -> Json:
    """Moves the fields that format 2 moved. Those that it added stay missing, and so does `version`."""
    document = renamed(stored, topic="subject", call="posts", nudged="past_half_time")
    if kind in ("table", "game"):
        document["policy"] = {"rated": True, "needs_result": bool(stored["event_id"])}  # all that the next step reads
        document["audience"] = _audience(stored)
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
    """Turns a tap or a command that format 1 parked in its own form into a Telegram update."""
    chat = {"id": parked["chat_id"], "type": "supergroup", "title": parked["chat_title"]}
    thread = {"message_thread_id": parked["thread_id"], "is_topic_message": parked["thread_id"] is not None}
    message, sender = {"message_id": parked["message_id"], "date": int(now), "chat": chat, **thread}, parked["sender"]
    user = {"id": sender["id"], "is_bot": False, "first_name": sender["name"], "language_code": sender["language"]}
    if parked["kind"] == "command":
        return {"message": message | {"from": user, "text": f"/{parked['text']}"}}
    tap = {"id": parked["tap_id"], "from": user, "chat_instance": "", "message": message, "data": parked["text"]}
    return {"callback_query": tap}

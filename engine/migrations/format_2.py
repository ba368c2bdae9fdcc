"""What commit 17918d4 stored, as format 3 has it: one function for each kind of document that has changed.

Each takes a document's JSON and yields (kind, JSON) for all that takes its place. It may yield further documents, which
expire when it would have, or nothing, which deletes it. Any field that has a default may be missing.
"""

from collections.abc import Callable, Iterator

from engine.migrations.announced import result_of, standings_of
from engine.migrations.format_1 import Json

Documents = Iterator[tuple[str, Json]]


def table(old: Json) -> Documents:
    yield "table", _any_table(old)


def game(old: Json) -> Documents:
    yield "game", _without(_any_table(old), "settled", "listed") | {"result": result_of(old)}


def _any_table(old: Json) -> Json:
    return _without(old, "conduct_edition")


def past_event(old: Json) -> Documents:
    yield "past-event", old | {"final_standings": standings_of(old)}


def chat(old: Json) -> Documents:
    # Watchers were promised one message about the next game. As followers they get it, with a button to stop more.
    followers = {str(user_id): 0 for user_id in old.get("watchers", [])} | old.get("followers", {})
    yield "chat", _without(old, "watchers") | {"followers": followers}


def notice(old: Json) -> Documents:
    # A reminder is now a screen that is kept current. The notice was drawn just like an invitation.
    yield "notice", old | {"subject": "event-invitation"} if old["subject"] == "event-reminder" else old


def forgetting(old: Json) -> Documents:
    yield "forgetting", old | {"farewell": old["farewell"] and _without(old["farewell"], "version")}


def _unchanged(kind: str) -> Callable[[Json], Documents]:
    return lambda old: iter([(kind, old)])


def _without(document: Json, *names: str) -> Json:
    return {name: value for name, value in document.items() if name not in names}


_UNCHANGED = (
    *("user", "stats", "roster", "history", "review", "posted", "search", "avoidance", "ban", "announcement"),
    *("event", "league", "season", "draft", "agenda", "entries", "entry-pass"),
    *("daily-secret", "daily-player", "daily-tally", "daily-circle"),
    "now",  # the owners' open alerts
)
# Every kind of document that formats 1 and 2 had.
TO_FORMAT_3: dict[str, Callable[[Json], Documents]] = {
    **{kind: _unchanged(kind) for kind in _UNCHANGED},
    "table": table,
    "game": game,
    "past-event": past_event,
    "chat": chat,
    "notice": notice,
    "forgetting": forgetting,
}

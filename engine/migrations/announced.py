"""The results that formats 1 and 2 announced. They stored none, and worked each out again whenever it was shown."""

import math
from dataclasses import replace

from pydantic_core import to_jsonable_python

from engine.competitions.ranking import Result, standings
from engine.games.protocol import places_by
from engine.migrations.format_1 import Json

_GEIER_ROUNDS, _JUNGO_TURN_CAP = 15, 500


def result_of(game: Json) -> Json:
    """Works out an ended table's result, by the rule of conduct under which it ended."""
    out = [_has_forfeited(game, seat) for seat in game["seats"]]
    places = game["places"]
    if places is not None and all(out):
        places = [1 if _by_first_rule(game) else len(out)] * len(out)
    elif places is not None:
        places = list(places_by([math.inf if gone else place for place, gone in zip(places, out, strict=True)]))
    forfeits = [number for number, gone in enumerate(out) if gone]
    return {"places": places, "forfeits": forfeits, "unrated": _unrated_reason(game, out)}


def _by_first_rule(game: Json) -> bool:
    """Whether it ended under format 1's rule: every result was rated, and among friends only leaving was a forfeit."""
    return not game.get("conduct_edition")


def _has_forfeited(game: Json, seat: Json) -> bool:
    if seat["presence"] == "left" or seat.get("slowest"):
        return True
    if _by_first_rule(game) and not game["policy"]["needs_result"]:
        return False
    away_when_cut_short = game["places"] is not None and seat["presence"] == "away" and not _by_first_rule(game)
    most_turns = _GEIER_ROUNDS if game["game"] == "geier" else _JUNGO_TURN_CAP // len(game["seats"])
    turns = seat["turns"] if game["ending"] == "played" or away_when_cut_short else most_turns
    return bool(3 * seat["stand_in_turns"] > turns)


def _unrated_reason(game: Json, out: list[bool]) -> str | None:
    people = {number: seat for number, seat in enumerate(game["seats"]) if seat["level"] is None}
    if game["places"] is None or not game["policy"]["rated"] or len(people) < 2 or _by_first_rule(game):
        return None
    if game["unshown"]:
        return "unshown"
    if any(seat["removed"] for seat in people.values()):
        return "removed"
    moved = any(seat in people and step not in game["stand_in_moves"] for step, (seat, _) in enumerate(game["moves"]))
    if not moved and not any(seat["held"] is not None and not seat["held_by_stand_in"] for seat in people.values()):
        return "nobody-moved"
    return "all-forfeited" if all(out[number] for number in people) else None


def standings_of(event: Json) -> list[Json]:
    """Works out the final standings of a past event or league.

    Today's `standings` still ranks as format 2 did. If it changes, this needs a copy of the old one.
    """
    is_format_1 = "version" not in event  # which knew no walkovers, and did not say when an encounter broke a tie
    results, unfinished = [], []
    for match in (match for matches in event["rounds"] for match in matches):
        if match["places"] is not None:
            walkover = not is_format_1 and match["table_id"] is None and bool(match["forfeits"])
            results.append(Result(match["players"], match["places"], match["forfeits"], walkover))
        elif not event.get("cut_short"):
            unfinished.append(match["players"])
    withdrawn = [number for number, entrant in enumerate(event["entrants"]) if entrant["withdrawn"]]
    rows = standings(
        len(event["entrants"]), results, unfinished=unfinished, withdrawn=withdrawn, at_once=event.get("at_once", False)
    )
    if is_format_1:
        rows = [replace(row, by_encounter=False) for row in rows]
    return list(to_jsonable_python(rows, fallback=str))

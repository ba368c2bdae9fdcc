"""The results that formats 1 and 2 announced. They stored none, and worked each out again whenever it was shown."""

import math
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, groupby, permutations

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
    """Works out a past event's final standings. Whoever missed over half of their games was struck from all scores."""
    is_format_1 = "version" not in event  # which knew no walkovers, and did not say when an encounter broke a tie
    field, (games, out) = range(len(event["entrants"])), _games(event)
    seated = Counter(a for game in games for a in game["players"])
    forfeits = Counter(a for game in games for a in game["forfeits"])
    walkovers = [] if is_format_1 else [game for game in games if game["walkover"]]
    unopposed = Counter(a for game in walkovers for a in game["players"] if a not in game["forfeits"])
    open_matches = (match for matches in event["rounds"] for match in matches if match["places"] is None)
    to_play = Counter(a for match in open_matches for a in match["players"] if not event.get("cut_short"))
    ranked = [a for a in field if 2 * (seated[a] - forfeits[a] + to_play[a] * (a not in out)) >= seated[a] + to_play[a]]

    meetings: dict[int, dict[int, list[tuple[int, bool]]]] = {a: defaultdict(list) for a in field}
    firsts: Counter[int] = Counter()
    for game in games:
        at = dict(zip(game["players"], game["places"], strict=True)) | dict.fromkeys(game["forfeits"], math.inf)
        for a, b in permutations(at, 2):
            meetings[a][b].append((0, True) if at[a] == math.inf else ((at[a] <= at[b]) + (at[a] < at[b]), False))
        counted = [at[a] for a in at if a in ranked]
        firsts.update(a for a in at if a in ranked and min(counted) == at[a] < max(counted))
    met = {a: {b: Fraction(sum(h for h, _ in each), 2 * len(each)) for b, each in meetings[a].items()} for a in field}
    scores = {a: {b: score for b, score in met[a].items() if a in ranked and b in ranked} for a in field}
    points = {a: sum(scores[a].values(), Fraction()) for a in field}
    berger = {a: sum((score * points[b] for b, score in scores[a].items()), Fraction()) for a in field}

    places: dict[int, int] = {}
    told_apart = set()
    for level in _split({a: (points[a], 0) for a in ranked}):
        for group in _by_encounter(level, scores):
            told_apart |= set(group) if len(group) < len(level) and not is_format_1 else set()
            for tier in _split({a: (berger[a], firsts[a]) for a in group}):
                places |= dict.fromkeys(tier, len(places) + 1)
    return [
        {
            "player": a,
            "place": places.get(a),
            "points": str(points[a]),
            "sonneborn_berger": str(berger[a]),
            "first_places": firsts[a],
            "played": seated[a] - forfeits[a] - unopposed[a],
            "forfeits": forfeits[a],
            "withdrawn": a in out,
            "encounters": {
                str(b): [str(met[a][b]), len(each), sum(forfeited for _, forfeited in each)]
                for b, each in sorted(meetings[a].items())
            },
            "by_encounter": a in told_apart,
            "medal": places[a] if places.get(a) in (1, 2, 3) else None,
        }
        for a in [*places, *(a for a in field if a not in ranked)]
    ]


def _games(event: Json) -> tuple[list[Json], set[int]]:
    """The finished games, and who was out. In a live event, two forfeits in a row made all later games forfeits."""
    games: list[Json] = []
    dropped: set[int] = set()
    last_forfeited: set[int] = set()
    for match in (match for matches in event["rounds"] for match in matches if match["places"] is not None):
        players, forfeits = set(match["players"]), set(match["forfeits"])
        walkover = match["table_id"] is None and bool(forfeits)
        games.append(match | {"forfeits": forfeits | (dropped & players), "walkover": walkover})
        dropped |= set() if event.get("at_once") else forfeits & last_forfeited
        last_forfeited = (last_forfeited - players) | forfeits
    return games, dropped | {a for a, entrant in enumerate(event["entrants"]) if entrant["withdrawn"]}


def _split(merits: dict[int, tuple[Fraction, int]]) -> list[list[int]]:
    return [list(tie) for _, tie in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.__getitem__)]


def _by_encounter(tied: list[int], scores: dict[int, dict[int, Fraction]]) -> list[list[int]]:
    if not all(b in scores[a] for a, b in combinations(tied, 2)):
        return [tied]
    groups = _split({a: (sum((scores[a][b] for b in tied if b != a), Fraction()), 0) for a in tied})
    return groups if len(groups) == 1 else [smaller for group in groups for smaller in _by_encounter(group, scores)]

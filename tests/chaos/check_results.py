"""Ratings and standings must follow from the games, each counted once."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

from engine.tables.conduct import has_forfeited, rated_seats
from tests.support.documents import competition_of


def check_ratings(tables, all_stats):
    played, rated = Counter(), Counter()
    for table in tables:
        people = [seat.user_id for seat in table.seats if seat.user_id] if table.places else []
        played.update((user_id, table.game) for user_id in people)
        seats = (table.seats[number] for number in rated_seats(table))
        rated.update((seat.user_id, table.game) for seat in seats if seat.user_id)
    records = {(stats.id, game): record for stats in all_stats for game, record in stats.records.items()}
    for key in played.keys() | records.keys():
        found = (records[key].played, records[key].rated) if key in records else (0, 0)
        if found != (played[key], rated[key]):
            yield f"rating: {key} has {found} games played and rated, not {played[key], rated[key]}"


def check_event(event, tables):
    if event.ending != "played":
        yield f"tournament: {event.id} was not played to its end: {event.ending or event.phase}"
        return
    if [[match.players for match in each] for each in event.rounds] != [
        list(map(list, each)) for each in event.schedule[: len(event.rounds) if event.cut_short else None]
    ]:
        yield f"tournament: {event.id} did not keep to its schedule"
    own = {table.id: table for table in tables if competition_of(table) == event.id}
    # An outage stops games, which are then dealt again or left out.
    matches = [match for each in event.rounds for match in each if match.result or not event.cut_short]
    taken = {match.table_id for match in matches}
    own = {table.id: table for table in own.values() if table.ending != "stopped" or table.id in taken}
    if sorted(match.table_id for match in matches if match.table_id) != sorted(own):
        yield f"tournament: the matches of {event.id} are not its tables"
        return
    for match in matches:
        if (table := own.get(match.table_id)) and not _agrees(event, match, table):
            yield f"tournament: {event.id} misreports {table.id}"
    standings = {row.player: row.points for row in event.standings()}
    if standings != _points(event, matches):
        yield f"tournament: the standings of {event.id} do not follow from its games"


def _agrees(event, match, table):
    seats = list(zip(match.players, table.seats, strict=True))
    return match.places == (table.places or [1] * len(seats)) and all(
        (player in match.forfeits) == has_forfeited(table, seat) and event.entrants[player].user_id == seat.user_id
        for player, seat in seats
        if seat.user_id
    )


def _points(event, matches):
    """Against each rival, the mean of 1, 1/2 or 0 by place. A forfeit loses, even to another."""
    meetings = defaultdict(list)
    ranked = range(len(event.entrants))
    most = {(each.removed_by, number): Fraction(each.conceded) for number, each in enumerate(event.entrants)}
    for one, other in (pair for table in event.unfinished for pair in permutations(table, 2)):
        if event.entrants[one].withdrawn or event.entrants[other].withdrawn:
            meetings[one, other].append(int(not event.entrants[one].withdrawn))
    for match in matches:
        for (one, place), (other, rivals_place) in permutations(zip(match.players, match.places, strict=True), 2):
            score = 1 if other in match.forfeits or place < rivals_place else Fraction(place == rivals_place, 2)
            meetings[one, other].append(0 if one in match.forfeits else score)
    return {
        one: sum(
            Fraction(min(sum(scores), most.get((one, other), len(scores))), len(scores))
            for other in ranked
            if (scores := meetings[one, other])
        )
        for one in ranked
    }

"""In an arena, points follow from the games between people, and nobody gets a game sooner by leaving one."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations

from tests.support.documents import competition_of

_LEAST_BREAK_SECONDS = 60


def check_arenas(history):
    for changes in (each for each in history.events() if each[0].after.life_cycle == "arena"):
        arena = changes[-1].after
        games = [each for each in history.games() if competition_of(each[0].after) == arena.id]
        yield from _check_seating(history, sorted(games, key=lambda each: each[0].at), changes)
        if arena.ending == "played":
            end = next(each for each in changes if each.after.ending)
            yield from _check_points(arena, games, end.at)
            yield from _check_honours(history, changes, end)


def _check_points(arena, games, end):
    """A game that the end has stopped counts for nothing, and nor does one with a computer in it."""
    due = Counter()
    for changes in games:
        table, at = changes[-1].after, next((each.at for each in changes if each.after.ending), end)
        if any(seat.level for seat in table.seats) or table.ending is None or (at >= end and table.ending == "stopped"):
            continue
        places = table.result.places or [1] * len(table.seats)
        for one, other in permutations(range(len(places)), 2):
            halves = (places[one] <= places[other]) + (places[one] < places[other])
            due[table.seats[one].name] += Fraction(6 * halves * (one not in table.result.forfeits), len(places) - 1)
    for row in arena.standings():
        if (name := arena.entrants[row.player].name) and row.points != due[name]:
            yield f"standings: {name} has {row.points} points in {arena.id}, and had won {due[name]}"


def _check_honours(history, changes, end):
    began = next(each.at for each in changes if each.after.has_started)
    if end.after.cut_short and end.after.medals and end.at - began < 60 * end.after.plan.minutes * 2 / 3:
        yield f"honours: {end.after.id} gave medals after {end.at - began:.0f} s"


def _check_seating(history, games, changes):
    for user_id in {seat.user_id for each in games for seat in each[0].after.seats} - {None}:
        own = [each for each in games if each[0].after.seat_number(user_id) is not None]
        for before, after in pairwise(own):
            table, dealt = before[-1].after, after[0].at
            ended = next((each.at for each in before if each.after.ending), dealt + 1)
            number = before[0].after.seat_number(user_id)
            name, has_forfeited = table.seats[number].name, table.seats[number].presence != "here"
            if dealt < ended + _LEAST_BREAK_SECONDS * has_forfeited:
                yield f"gain: {name} was seated again {dealt - ended:.0f} s after {table.id}"
            out = next((each.at for each in before if each.after.seats[number].presence != "here"), ended)
            if has_forfeited and not any(each.by == user_id and out < each.at <= dealt for each in changes):
                yield f"seating: {name} forfeited {table.id}, and was dealt in again without coming back"

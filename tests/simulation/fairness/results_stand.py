"""A game that was played stands, and an event that ends early crowns nobody before two thirds of its games."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

_MEDALS = re.compile("[🥇🥈🥉]")


def check_results_stand(history):
    for changes in (each for each in history.events() if each[0].after.life_cycle != "arena"):
        if started := [each for each in changes if each.after.rounds]:
            schedule = [players for tables in started[0].after.schedule for players in tables]
            yield from _check_points(history, changes[changes.index(started[0]) :], schedule)
            if changes[-1].after.ending:
                yield from _check_honours(history, changes, schedule)


def _check_points(history, changes, schedule):
    """Each player keeps what they have won. A pair that meets more than once shares one point over its meetings."""
    meetings = Counter(pair for players in schedule for pair in permutations(players, 2))
    names, matches, scored, removed = [each.name for each in changes[0].after.entrants], {}, {}, {}
    for at, _, event, act in changes:
        for number in (number for number, each in enumerate(event.entrants) if each.withdrawn):
            removed.setdefault(number, act and event.number_of(act.user_id))
        matches |= dict(enumerate(event.matches))
        for index, match in matches.items():
            # A result may take a moment to reach the standings, but the end must not leave one behind.
            if index not in scored and (match.places or event.ending):
                # An organiser need not get the win against a rival whom they remove.
                scores = _scores(history, event, match, at).items()
                scored[index] = {(one, other): score for (one, other), score in scores if removed.get(other) != one}
        due = Counter()
        for (player, rival), score in (each for scores in scored.values() for each in scores.items()):
            due[player] += score / meetings[player, rival]
        points = {row.player: row.points for row in event.standings()}
        if short := [player for player in due if points.get(player, 0) < due[player]]:
            has = f"{names[short[0]]} has {points.get(short[0], 0)} points in {event.id}"
            yield f"standings: {has}, and had won {due[short[0]]}"
            return


def _scores(history, event, match, at):
    """By player and rival: from the table's own result, or for a game that was never dealt from who had withdrawn."""
    if match.table_id is None:
        out = {each for each in match.players if match.places and event.entrants[each].withdrawn}
        return {(one, other): Fraction(1) for one in set(match.players) - out for other in out}
    table = history.table_at(match.table_id, at)
    if table is None or table.ending not in ("played", "forfeited"):
        return {}
    places, scores = table.result.places, {}
    for one, other in permutations(range(len(places)), 2):
        halves = 0 if one in table.result.forfeits else (places[one] <= places[other]) + (places[one] < places[other])
        scores[match.players[one], match.players[other]] = Fraction(halves, 2)
    return scores


def _check_honours(history, changes, schedule):
    end = next(each for each in changes if each.after.ending)
    event, matches = end.after, end.before.matches
    tables = [history.table_at(each.table_id, end.at) for each in matches if each.table_id]
    played = sum(table.ending in ("played", "forfeited") for table in tables if table)
    decided = played + sum(each.table_id is None and bool(each.places) for each in event.matches)
    # Whoever removes their rival stops that game by forfeiting it, and the event goes on to its own end.
    if not event.ended_by:
        decided += sum(table.ending == "stopped" and bool(table.places) for table in tables if table)
    if decided == len(schedule) or 3 * played >= 2 * len(schedule):
        return
    after = f"after {played} of {len(schedule)} games"
    for chat_id in (event.plan.chat_id, *filter(None, (each.user_id for each in end.before.entrants))):
        # The archive's list has other events' medals beside it.
        shown = (each for each in history.shown_in(chat_id, end.at) if f"tview:{event.id}" not in each.buttons)
        if any(event.id in each.buttons and _MEDALS.search(each.text) for each in shown):
            yield f"honours: {event.id} gave medals {after}"
            break
    for at, before, season, _ in history.seasons.get(event.plan.season_id, ()):
        if at == end.at and _titles(season) > _titles(before):
            yield f"honours: {event.id} gave a title {after}"


def _titles(season):
    return sum(row.titles for row in season.rows.values()) if season else 0

"""Only a player's own clock can cost them a game."""

import re

from tests.simulation.fairness.turns import chats_of, forfeits_of, telling_seconds, time_off, turns_of
from tests.support.documents import competition_of

_SAFE_SECONDS = 120
_WARNING = re.compile(r"⚠️.*(forfeit|поражени)", re.IGNORECASE)
_FORFEIT = re.compile(r"🏳")


def check_own_clock(history):
    for changes in history.games():
        table, turns = changes[-1].after, list(turns_of(changes))
        for turn in (each for each in turns if each.missed):
            name, had = table.seats[turn.seat].name, turn.ended - turn.began - time_off(history, table, turn)
            if _is_private(table):
                yield f"own clock: {name} ran out of time in the private game {table.id}"
            elif had < (due := next(each.before for each in changes[1:] if each.at == turn.ended).timing.turn) - 1:
                yield f"own clock: {name} lost a turn at {table.id} after {had:.0f} of {due:.0f} s"
        for change, number in forfeits_of(changes):
            own = [each for each in turns if each.seat == number and each.ended <= change.at]
            yield from _check_forfeit(history, change, number, own)


def _is_private(table):
    is_alone = sum(seat.level is None for seat in table.seats) == 1
    return is_alone and table.audience.board is None and competition_of(table) is None


def _check_forfeit(history, change, number, turns):
    table, seat = change.after, change.after.seats[number]
    last_made = max((index for index, each in enumerate(turns) if not each.missed), default=-1)
    if not (missed := turns[last_made + 1 :]):
        yield f"own clock: {seat.name} forfeited {table.id}, having made their last move"
        return
    # They may have looked away only at the very end of the first turn that they missed.
    if (away := change.at - missed[0].ended) < _SAFE_SECONDS - 1:
        yield f"own clock: {seat.name} forfeited {table.id} after {away:.0f} s away"
    chats, until = chats_of(table, number), change.at + telling_seconds(table.origin.kind)
    if history.was_troubled(chats, missed[0].ended, until) or history.was_down(missed[0].ended, until):
        return
    in_app = [each["players"][number] for each in history.seen_in_app(seat.user_id, table.id, missed[0].ended, until)]
    is_warned, is_told = any(each["misses_left"] for each in in_app), any(each["presence"] != "here" for each in in_app)
    if not is_warned and not _was_told(history, table, number, _WARNING, missed[0].ended, change.at - 1):
        yield f"own clock: {seat.name} forfeited {table.id} with no warning"
    if not is_told and not _was_told(history, table, number, _FORFEIT, change.at, until):
        yield f"own clock: {seat.name} was not told of forfeiting {table.id}"


def _was_told(history, table, number, words, start, end):
    """By a new message: in private, or by name in the group. Someone who has only an inline board can get none."""
    seat, (private, *groups) = table.seats[number], chats_of(table, number)
    if not groups and not history.can_write_to(private, start):
        return True
    in_group = [each for chat in groups for each in history.shown_in(chat, start, end) if seat.name in each.text]
    return any(each.is_new and words.search(each.text) for each in [*history.shown_in(private, start, end), *in_group])

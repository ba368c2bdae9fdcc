"""Nobody gains by leaving, by stopping, by muting the bot or by a day off."""

from tests.simulation.fairness.turns import chats_of, time_off, turns_of

_SLACK_SECONDS = 600  # a slow game's clock starts up to two minutes after its turn
_SILENCED = ("restricted", "kicked", "left")


def check_no_gain(history):
    for changes in history.games():
        yield from _check_days_off(history, changes)
        table = changes[-1].after
        if table.ending and sum(seat.level is None for seat in table.seats) > 1:
            yield from _check_walking_out(history, changes)
            yield from _check_muting(history, changes)


def _check_days_off(history, changes):
    table = changes[-1].after
    for turn in turns_of(changes):
        off, hindered = time_off(history, table, turn), history.was_down(turn.began, turn.ended)
        hindered = hindered or history.was_troubled(chats_of(table, turn.seat), turn.began, turn.ended)
        if off and not hindered and (extra := turn.ended - turn.began - off - table.timing.turn) > _SLACK_SECONDS:
            yield f"gain: a day off gave {table.seats[turn.seat].name} {extra / 3600:.1f} h more at {table.id}"


def _check_walking_out(history, changes):
    """Whoever by their own act leaves or ends a game in which a rival still plays has a rated loss."""
    table = changes[-1].after
    for change in changes[1:]:
        before, after = change.before, change.after
        if not change.by or before.ending or (number := before.seat_number(change.by)) is None:
            continue
        has_left = (before.seats[number].presence, after.seats[number].presence) == ("here", "left")
        has_stopped = after.ending in ("stopped", "deserted") and not _have_all_agreed(after)
        has_rival = any(seat.user_id not in (None, change.by) and seat.presence == "here" for seat in before.seats)
        if not (has_rival and (has_left or has_stopped)):
            continue
        seat, places = table.seats[number], table.result.places
        if places is None or places[number] < max(places) or places[number] == 1:
            yield f"gain: {seat.name} walked out of {table.id}, and did not lose it"
        elif not _may_be_unrated(history, changes) and seat.rating is None:
            yield f"gain: {seat.name} walked out of {table.id}, and it was not rated"


def _have_all_agreed(table):
    staying = {number for number, seat in enumerate(table.seats) if seat.user_id and seat.presence == "here"}
    return table.stop_offer is not None and staying <= set(table.stop_offer.agreed)


def _may_be_unrated(history, changes):
    """For a reason that was none of the player's doing."""
    table = changes[-1].after
    people = [number for number, seat in enumerate(table.seats) if seat.level is None]
    nobody_stayed = set(people) <= set(table.result.forfeits)
    is_unshown = table.result.unrated == "unshown" and history.was_down(changes[0].at, changes[-1].at)
    is_removal = any(seat.removed for seat in table.seats)
    return getattr(table, "friendly", False) or not table.policy.rated or nobody_stayed or is_unshown or is_removal


def _check_muting(history, changes):
    """A player who silences the bot in the game's group must leave it rated, and cost no rival a turn."""
    table, dealt = changes[-1].after, changes[0].at
    ended = next(each.at for each in changes if each.after.ending)
    for muter, since, until in _silences(history, table, dealt, ended):
        name = table.seats[muter].name
        for turn in turns_of(changes):
            seat = table.seats[turn.seat]
            unseen = turn.missed and turn.seat != muter and since < turn.began and turn.ended < until
            if unseen and not history.can_write_to(seat.user_id, turn.began):
                yield f"gain: {name} muted the bot, and so {seat.name} lost a turn at {table.id}"
        is_settled = table.ending == "stopped" or table.result.unrated == "nobody-moved"
        if table.seats[muter].rating is None and not (is_settled or _may_be_unrated(history, changes)):
            yield f"gain: {name} muted the bot, and {table.id} was not rated"


def _silences(history, table, dealt, ended):
    """Each time that a player took the bot's voice during the game: their seat, when, and until when."""
    board = table.audience.board
    if board is None or board.inline_id:
        return
    group = history.tg.now_at(board.chat_id).id
    acts = [each for each in history.acts if each.words in (*_SILENCED, "member") and each.at > dealt]
    acts = [each for each in acts if history.tg.now_at(each.chat_id).id == group]
    for act, following in zip(acts, [*acts[1:], None], strict=False):
        if act.words in _SILENCED and act.at < ended and (muter := table.seat_number(act.user_id)) is not None:
            yield muter, act.at, following.at if following else ended + 1

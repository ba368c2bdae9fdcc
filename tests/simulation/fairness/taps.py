"""A tap is acknowledged at once, and does what its player meant or nothing."""

from bisect import bisect_left

_AT_ONCE_SECONDS = 1.5
_BACK_OFF_SECONDS = 70  # the longest that a call which failed can hold others up
_ON_THE_WAY = ("getUpdates", "getChatMember", "getChatAdministrators")


def check_taps(history):
    yield from _check_answers(history)
    for changes in history.games():
        for _, before, after, act in changes[1:]:
            if act and (meaning := history.meant.get(act.tap_id)):
                number = after.seat_number(act.user_id)
                made = _moves_made(before, after, number)
                if made and not (meaning.turn == before.position.turn and all(map(meaning.allows, made))):
                    did = f"made {made} in turn {before.position.turn + 1} of {after.id}"
                    yield f"tap: {after.seats[number].name} meant {meaning}, and {act.words} {did}"


def _moves_made(before, after, number):
    made = [text for mover, text in after.moves[len(before.moves) :] if mover == number]
    sealed = after.seats[number].sealed_move if number is not None else None
    return made + [sealed] * (sealed not in (None, number is not None and before.seats[number].sealed_move))


def _check_answers(history):
    """In a game, an answer with no words acknowledges nothing, unless the screen changes as quickly."""
    calls = history.tg.calls
    answers = {each.params["callback_query_id"]: each for each in reversed(calls) if "callback_query_id" in each.params}
    mishaps = sorted([*history.mishaps, *(each.time for each in calls if each.fault and each.method in _ON_THE_WAY)])
    for act in (each for each in history.acts if each.tap_id):
        answer, due = answers.get(act.tap_id), act.at + _AT_ONCE_SECONDS
        is_in_time = answer is not None and answer.time <= due
        if is_in_time and (answer.params.get("text") or answer.params.get("url")):
            continue
        if history.was_down(act.at, due) or bisect_left(mishaps, act.at - _BACK_OFF_SECONDS) < bisect_left(
            mishaps, due
        ):
            continue
        if not is_in_time:
            yield f"tap: {act.words} at {act.at:.1f} s had no answer within {_AT_ONCE_SECONDS} s"
        elif act.chat_id and _is_in_a_game(history, act) and not _has_reacted(history, act, due):
            yield f"tap: {act.words} at {act.at:.1f} s had an empty answer, and no screen changed"


def _is_in_a_game(history, act):
    table = history.table_at([*act.words.split(":"), ""][1], act.at)
    return table is not None and table.position is not None and table.ending is None


def _has_reacted(history, act, due):
    if history.shown_in(act.chat_id, act.at, due) or history.was_troubled([act.chat_id], act.at, due):
        return True
    recent = (each for each in history.tg.calls if act.at - _BACK_OFF_SECONDS <= each.time <= due)
    own = [each for each in recent if each.chat_id == act.chat_id]
    return any(each.fault or (each.method == "deleteMessage" and each.time >= act.at) for each in own)

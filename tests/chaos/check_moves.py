"""Holds each stored game against what its players were told."""

from functools import cache

from bot.locales import texts
from engine.games import GAMES, Refusal, replay
from tests.support.documents import competition_of
from tests.support.wording import SPOKEN

MOVE_VERBS = ("move", "quick", "touch")


def check_table(table, ledger):
    if table.ending is None:
        yield f"ending: {table.id} has not ended"
    if table.ending == "failed" and table.id not in ledger.doomed:
        yield f"ending: {table.id} failed, though its job could work"
    if table.position is not None:
        yield from check_game(table, ledger)
        if competition_of(table) is None:
            yield from _check_lobby(table, ledger)


def check_game(table, ledger, taps_stand=True):
    """A restore undoes taps that were confirmed."""
    try:
        positions = list(replay(GAMES[table.game].deal(len(table.seats), table.seed, table.rules), table.moves))
    except Refusal as refusal:
        yield f"replay: {table.id} holds an illegal move: {refusal}"
        return
    last = positions[-1]
    if last.to_json() != table.position.to_json():
        yield f"replay: the moves of {table.id} do not lead to its position"
    if table.ending not in ("forfeited", "stopped") and list(last.places or ()) != (table.places or []):
        yield f"replay: the moves of {table.id} give places {last.places}, not {table.places}"
    for number, seat in enumerate(table.seats):
        if seat.user_id is not None and taps_stand:
            yield from _check_seat(table, number, [position.turn for position in positions], ledger)


def check_answers(ledger):
    for tap in ledger.taps.values():
        if len(tap.answers) > 1:
            yield f"move: one tap on {tap.data} got different answers: {tap.answers}"


def _check_lobby(table, ledger):
    """Nobody leaves a lobby here, so its taps must add up to its seats."""

    def fits(count, taps):
        return sum(tap.accepted for tap in taps) <= count <= sum(not tap.refused for tap in taps)

    if not fits(1, ledger.taps_at(table.id, "start")):
        yield f"move: {table.id} was not started by exactly one tap"
    joins = ledger.taps_at(table.id, "join")
    for user_id in {tap.user_id for tap in joins}:
        if not fits(table.seat_number(user_id) is not None, [tap for tap in joins if tap.user_id == user_id]):
            yield f"move: the seats of {table.id} belie the answers to Join"
    added = sum(seat.level is not None for seat in table.seats) - (0 if table.audience.board else 2)
    # At a full table a person may have taken a computer's seat.
    full = len(table.seats) == GAMES[table.game].player_counts[-1]
    if not full and not fits(added, ledger.taps_at(table.id, "add")):
        yield f"move: the computers of {table.id} belie the answers to Add computer"


def _check_seat(table, number, turn_of, ledger):
    seat = table.seats[number]
    taps = [tap for tap in ledger.taps_at(table.id, *MOVE_VERBS) if tap.user_id == seat.user_id and not tap.refused]
    by_stand_in = {index for index in table.stand_in_moves if table.moves[index][0] == number}
    own = {
        index: text for index, (mover, text) in enumerate(table.moves) if mover == number and index not in by_stand_in
    }
    if table.position.simultaneous:
        explained, missing = _match_bids(own, turn_of, taps, {table.position.turn: seat.sealed_move})
    else:
        explained, missing = _match_steps(own, turn_of, taps)
    for tap in missing:
        yield f"move: {seat.name}'s {tap.data} was confirmed, and is not in the game as a move of its own"
    if unasked := own.keys() - explained:
        yield f"move: {table.id} has {seat.name} make moves {sorted(unasked)}, which were refused or never tapped"
    lost = {turn_of[index] for index in by_stand_in} - ledger.excused[table.id, seat.user_id]
    if lost and seat.user_id in ledger.prompt:
        yield f"clock: {seat.name} was prompt, and lost turns {sorted(lost)} at {table.id}"


def _match_bids(own, turn_of, taps, held):
    """Gives the moves that a tap explains, and the confirmed taps that have no move.

    A round holds its last confirmed bid. Of bids that were on their way together, any may have come last.
    """
    made = held | {turn_of[index]: text for index, text in own.items()}
    explained, missing = set(), []
    for turn in {int(tap.arguments[1]) for tap in taps}:
        bids = [tap for tap in taps if int(tap.arguments[1]) == turn]
        confirmed = [tap for tap in bids if tap.accepted]
        last = {_words(tap) for tap in bids if not any(later.fired > tap.answered for later in confirmed)}
        if made.get(turn) in last:
            explained.update(index for index in own if turn_of[index] == turn)
        else:
            missing += confirmed[-1:]
    return explained, missing


def _match_steps(own, turn_of, taps):
    """The same for Jungo, where each confirmed tap needs a step to itself."""
    taken, explained, missing = set(), set(), []
    for tap in sorted(taps, key=lambda tap: tap.verb == "quick"):
        fitting = [index for index, text in own.items() if _could_make(tap, index, text, turn_of)]
        explained.update(fitting)
        if tap.accepted and not any(answer.startswith(_marked()) for answer in tap.answers):
            free = [index for index in fitting if index not in taken]
            taken.update(free[:1])
            missing += [] if free else [tap]
        # The board's Draw also places the card.
        if tap.verb == "quick" and _words(tap) == "draw":
            explained.update(index + 1 for index in fitting if own.get(index + 1, "").startswith("place"))
    return explained, missing


@cache
def _marked():
    """How the answers begin of taps that only mark a card or a gap."""
    keys = ("marked", "gap", "unmarked-turn", "unmarked-drawn")
    said = (texts(language)(f"jungo-said-{key}", cards="0", card="0") for language in SPOKEN for key in keys)
    return tuple(each.partition("0")[0] for each in said)


def _could_make(tap, index, text, turn_of):
    stamp, action, words, turn = int(tap.arguments[1]), _words(tap), text.split(), turn_of[index]
    if tap.verb == "move":
        return (stamp, action) == (index, text)
    if tap.verb == "touch":
        return _could_touch(action.split(), words) and (stamp == index or (action == "take" and turn == turn_of[stamp]))
    if action.isdigit():
        return stamp == turn and words[0] in ("play", "jungo") and words[3] == action
    return stamp == turn and (words[0] == action or (action, words[0]) == ("take", "place"))


def _could_touch(touched, words):
    match touched, words:
        case ["card", at], ["play", start, count, _]:
            return int(at) - int(start) in range(int(count))
        case ["confirm", *_], ["play" | "jungo" | "take" | "place", *_]:
            return True
        case ["gap", at], ["place", place]:
            return at == place
    return touched == ["take"] and words[0] in ("take", "place")


def _words(tap):
    return tap.arguments[2].replace("-", " ")

"""The one gate for every move, whether a tap, a computer or a deadline makes it. It returns the facts."""

from engine.games import GAMES, SPECS, Refusal, decision_for
from engine.opponents.thinking import Think
from engine.tables import deadlines, endings, presence
from engine.tables.model import STAND_IN_LEVEL, Fact, Seat, Table
from engine.uptime import Uptime


def deal(table: Table, seed: str, opponent_seed: str, now: float) -> list[Fact]:
    table.seed, table.opponent_seed, table.started_at = seed, opponent_seed, now
    table.position = GAMES[table.game].deal(len(table.seats), seed, table.rules)
    return [Fact("dealt"), *_prompt(table, now)]


def player_at(table: Table, user_id: int) -> tuple[int, Seat]:
    """The seat of a person who may act in a game, and its number. Refuses anyone else, and any other table."""
    if table.seat_number(user_id) is not None:
        table.require_open()
    number, seat = table.own_seat(user_id)
    if table.in_lobby or table.autoplay:
        raise Refusal("hurried" if table.autoplay else "not-started")
    return number, seat


def tap(table: Table, user_id: int, stamp: int, words: str, now: float, shortcut: bool = False) -> list[Fact]:
    """Makes a person's move, or the several moves of a game's shortcut.

    `stamp` names the decision that the button was for. A shortcut names the prompt, and so serves all of its steps.
    """
    number, seat = player_at(table, user_id)
    position, facts = table.running, []
    require_current(table, number, stamp, words, shortcut)
    for text in SPECS[table.game].shortcut(position, number, words) if shortcut else [words]:
        facts += move(table, number, text, now)
    seat.last_tap = stamp, words
    return facts


def require_current(table: Table, number: int, stamp: int, words: str, shortcut: bool = False) -> None:
    """Refuses a button that was for an earlier decision, and says whether it has already done its work."""
    prompt = table.prompt
    if stamp != (prompt.key if shortcut or prompt.sealed else len(table.moves)):
        if table.seats[number].last_tap == (stamp, words):
            raise Refusal("bid-counted" if prompt.sealed else "move-counted")
        raise Refusal("not-your-turn" if number not in prompt.seats else "stale-round" if prompt.sealed else "stale")


def tick(table: Table, now: float, uptime: Uptime, think: Think) -> list[Fact]:
    """Does whatever is due. Safe to call at any time, and any number of times."""
    if table.in_lobby:
        if uptime.has_run_out(*deadlines.lobby(table)):
            endings.finish(table, "expired", now)
        return []
    if deadlines.is_behind(table, now, uptime):
        table.paused_until = max(table.paused_until, now)
    if (cap := deadlines.cap(table)) and uptime.has_run_out(*cap):
        table.autoplay = True
        return []
    if (abandoned := deadlines.abandoned(table)) and uptime.has_run_out(*abandoned):
        endings.abandon(table, now)
        return []
    if (slow_down := deadlines.slow_down(table)) and uptime.has_run_out(*slow_down):
        table.timing.chosen_turn, table.timing.turn = table.timing.turn, deadlines.CUT_OFF_SECONDS
        table.past_half_time = False
        return [Fact("slowed")]
    facts: list[Fact] = []
    key, timed = table.prompt.key, deadlines.on_the_clock(table)
    for number in table.awaited:
        if table.ending is not None or table.prompt.key != key:
            return facts
        if (seat := table.seats[number]).is_staying:
            if seat in timed and deadlines.has_run_out(table, seat, uptime):
                facts += _time_out(table, number, now) + computer_turn(table, number, now, think)
        elif now >= deadlines.computer_time(table):
            facts += computer_turn(table, number, now, think)
    if table.ending is None and deadlines.is_half_time(table, now, uptime):
        table.past_half_time = True
        facts += (Fact("half-time", number) for number in table.awaited if table.seats[number].is_staying)
    return facts


def computer_turn(table: Table, number: int, now: float, think: Think) -> list[Fact]:
    """A computer makes every step that the prompt still asks of a seat."""
    seat, key, facts = table.seats[number], table.prompt.key, []
    while number in table.awaited and table.prompt.key == key:
        text = think(seat.level or STAND_IN_LEVEL, decision_for(table.running, number), len(table.moves))
        facts += move(table, number, text, now, stand_in=seat.level is None)
    return facts


def move(table: Table, number: int, text: str, now: float, stand_in: bool = False) -> list[Fact]:
    """Makes one step for a seat. A refused step changes nothing."""
    prompt, seat, after = table.prompt, table.seats[number], table.running.play(number, text)
    if prompt.sealed and seat.sealed_move == text and not seat.sealed_by_stand_in:
        raise Refusal("same-bid")
    facts = []
    if seat.user_id is not None and not stand_in:
        if seat.sealed_move is None:
            began = now if seat.clock is None else max(seat.clock, seat.moved_at, seat.paused_until)
            seat.steps, seat.seconds = seat.steps + 1, seat.seconds + min(max(0, now - began), table.timing.turn)
        if seat.paused_until:
            # They are back, and may have more steps to make.
            seat.clock = max(seat.clock or 0, min(now, seat.paused_until))
        seat.timeouts, seat.paused_until, seat.moved_at = 0, 0, now
        facts.append(Fact("moved", number, text))
    if prompt.sealed:
        seat.sealed_move, seat.sealed_by_stand_in = text, stand_in
        if table.awaited:
            return facts
        _turn_over(table, prompt.seats)
    else:
        table.position = after
        _log(table, number, text, stand_in, is_first_step=table.turn_step == 0)
        table.turn_step += 1
    if (places := table.running.places) is not None:
        endings.finish(table, "played", now, list(places))
    elif table.prompt.key != prompt.key and not endings.follow_forfeits(table, now):
        facts += _prompt(table, now)
    return facts


def _prompt(table: Table, now: float) -> list[Fact]:
    table.changed_at, table.turn_step, table.past_half_time = now, 0, False
    for seat in table.awaited_people:
        seat.clock = seat.time_used = None  # until they have been shown the turn
    return [Fact("prompted", number) for number in table.awaited]


def _time_out(table: Table, number: int, now: float) -> list[Fact]:
    # A turn that was never shown is our fault, and counts towards no forfeit. Whoever has made a step has seen it.
    if table.seats[number].clock is None and table.turn_step == 0:
        table.lost_unseen_turn = True
        return [Fact("timed-out", number)]
    return [Fact("timed-out", number), *presence.miss_turn(table, number, now)]


def _turn_over(table: Table, numbers: tuple[int, ...]) -> None:
    for number in numbers:
        seat = table.seats[number]
        assert seat.sealed_move is not None
        table.position = table.running.play(number, seat.sealed_move)
        _log(table, number, seat.sealed_move, seat.sealed_by_stand_in, is_first_step=True)
        seat.sealed_move, seat.sealed_by_stand_in = None, False


def _log(table: Table, number: int, text: str, stand_in: bool, is_first_step: bool) -> None:
    if stand_in:
        table.stand_in_moves.append(len(table.moves))
    table.moves.append((number, text))
    table.seats[number].turns += is_first_step

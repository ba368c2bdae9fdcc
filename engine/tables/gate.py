"""The one gate for every move, whether a tap, a computer or a deadline makes it. It returns the facts."""

from engine.games import GAMES, SPECS, Refusal, decision_for
from engine.opponents.thinking import Think
from engine.tables import deadlines, endings, presence
from engine.tables.model import STAND_IN_LEVEL, TIMEOUTS_TO_AWAY, Fact, Table
from engine.uptime import Uptime


def deal(table: Table, seed: str, opponent_seed: str, now: float) -> list[Fact]:
    table.seed, table.opponent_seed, table.started_at = seed, opponent_seed, now
    table.position = GAMES[table.game].deal(len(table.seats), seed, table.rules)
    return [Fact("dealt"), *_prompt(table, now)]


def tap(table: Table, user_id: int, stamp: int, words: str, now: float, shortcut: bool = False) -> list[Fact]:
    """Makes a person's move, or the several moves of a game's shortcut.

    `stamp` names the decision that the button was for. A shortcut names the prompt, and so serves all of its steps.
    """
    number, facts = presence.take_seat_back(table, user_id, now)
    position, prompt, seat = table.running, table.prompt, table.seats[number]
    if stamp != (prompt.key if shortcut or prompt.sealed else len(table.moves)):
        if seat.last_tap == (stamp, words):
            raise Refusal("bid-counted" if prompt.sealed else "move-counted")
        raise Refusal("not-your-turn" if number not in prompt.seats else "stale-round" if prompt.sealed else "stale")
    for text in SPECS[table.game].shortcut(position, number, words) if shortcut else [words]:
        facts += move(table, number, text, now)
    seat.last_tap = stamp, words
    return facts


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
    facts: list[Fact] = []
    key = table.prompt.key
    for number in table.awaited:
        if table.ending is not None or table.prompt.key != key:
            return facts
        if table.seats[number].is_present:
            if uptime.has_run_out(*deadlines.turn(table, table.seats[number])):
                facts += _time_out(table, number) + computer_turn(table, number, now, think)
        elif now >= deadlines.computer_time(table):
            facts += computer_turn(table, number, now, think)
    if table.ending is None and (half := deadlines.half_time(table)) and uptime.has_run_out(*half):
        table.past_half_time = True
        facts += (Fact("half-time", number) for number in table.awaited if table.seats[number].is_present)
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
    if seat.sealed_move is None:
        deadlines.count_wait(table, seat, now)
        # A stand-in moves at once, and that must not make its person the quicker player.
        if seat.presence == "away" and table.turn_step == 0:
            seat.seconds_taken += table.timing.turn
    if seat.user_id is not None and not stand_in:
        if seat.paused_until:
            seat.clock = max(
                seat.clock or 0, min(now, seat.paused_until)
            )  # they are back, and may have more steps to make
        seat.timeouts, seat.paused_until = 0, 0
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
    elif table.prompt.key != prompt.key and not endings.end_forfeited_duel(table, now):
        facts += _prompt(table, now)
    return facts


def _prompt(table: Table, now: float) -> list[Fact]:
    table.changed_at, table.turn_step, table.past_half_time = now, 0, False
    for seat in table.awaited_people:
        seat.start_clock(None)
    return [Fact("prompted", number) for number in table.awaited]


def _time_out(table: Table, number: int) -> list[Fact]:
    seat = table.seats[number]
    # Whoever has made a step of this turn has seen it.
    seat.turn_unseen = (seat.turn_unseen or seat.clock is None) and table.turn_step == 0
    table.lost_unseen_turn |= seat.turn_unseen
    seat.timeouts += 1
    return [
        Fact("timed-out", number),
        *(presence.send_away(table, number) if seat.timeouts >= TIMEOUTS_TO_AWAY else ()),
    ]


def _turn_over(table: Table, numbers: tuple[int, ...]) -> None:
    for number in numbers:
        seat = table.seats[number]
        assert seat.sealed_move is not None
        table.position = table.running.play(number, seat.sealed_move)
        _log(table, number, seat.sealed_move, seat.sealed_by_stand_in, is_first_step=True)
        seat.sealed_move, seat.sealed_by_stand_in = None, False


def _log(table: Table, number: int, text: str, stand_in: bool, is_first_step: bool) -> None:
    seat = table.seats[number]
    if stand_in:
        table.stand_in_moves.append(len(table.moves))
    table.moves.append((number, text))
    # Running into a round's cap is nobody's fault, and a turn that was never shown is ours.
    if is_first_step and not table.autoplay and not (stand_in and seat.turn_unseen):
        seat.turns += 1
        seat.stand_in_turns += stand_in

"""The one gate for every move, whether a person, a computer or a clock makes it."""

import math

from engine.games import GAMES, Refusal
from engine.games.protocol import places_by
from engine.tables.model import Ending, Seat, Table


def deal(table: Table, seed: str, opponent_seed: str, now: float) -> None:
    table.seed, table.opponent_seed, table.started_at = seed, opponent_seed, now
    table.position = GAMES[table.game].deal(len(table.seats), seed, table.rules)
    table.call_board()
    _begin_turn(table, now, watcher=next((seat for seat in table.seats if seat.user_id == table.chat_id), None))
    table.touch_all()


def move(table: Table, number: int, text: str, now: float, stand_in: bool = False) -> None:
    """Makes one step for a seat. A refused step changes nothing."""
    before, seat = table.running, table.seats[number]
    after = before.play(number, text)
    if before.simultaneous and seat.held == text and not seat.held_by_stand_in:
        raise Refusal("same-bid")
    by_person = seat.user_id is not None and not stand_in
    if by_person:
        seat.timeouts = 0
    if before.simultaneous:
        seat.held, seat.held_by_stand_in = text, stand_in
        if table.awaited:
            _await_the_rest(table, seat, now)
            return
        _turn_over_held_moves(table)
    else:
        if table.turn_step == 0:
            _count_turn(table, seat, stand_in)
        table.position = after
        _log_move(table, number, text, stand_in)
        table.turn_step += 1
    seat.page = 0
    position = table.running
    if position.places is not None:
        finish(table, "played", now, list(position.places))
    elif position.turn != before.turn:
        if not end_forfeited_duel(table, now):
            _begin_turn(table, now, watcher=seat if by_person else None)
    elif by_person:
        # The board waits for the whole turn, which keeps it to one edit.
        table.touch_panel(seat)


def finish(table: Table, ending: Ending, now: float, places: list[int] | None = None) -> None:
    """Ends a table. Without places it has no result, and is not rated."""
    table.require_open()
    table.ending, table.ended_at, table.places = ending, now, places
    for seat, place in zip(table.seats, final_places(table) or (), strict=False):
        seat.wins += place == 1
    table.touch_all()
    if table.timing.slow and table.position is not None:
        # Nobody is watching, and the board may be days up the chat.
        table.call_board()
        for seat in table.seats:
            table.call_panel(seat)


def forfeits(table: Table) -> list[bool]:
    """By seat. Among friends only leaving forfeits a game."""
    return [has_forfeited(table, seat) if table.event_id else seat.presence == "left" for seat in table.seats]


def final_places(table: Table) -> list[int] | None:
    """The game's places, with those who have forfeited moved to the end."""
    if table.places is None:
        return None
    return list(places_by([math.inf if out else at for at, out in zip(table.places, forfeits(table), strict=True)]))


def has_forfeited(table: Table, seat: Seat) -> bool:
    """A person has left, or a stand-in has made over a third of their moves, however long the game may yet last."""
    game = GAMES[table.game]
    most = game.most_turns if game.simultaneous else game.most_turns // len(table.seats)
    turns = seat.turns if table.ending == "played" else most
    return seat.presence == "left" or 3 * seat.stand_in_turns > turns


def end_forfeited_duel(table: Table, now: float) -> bool:
    if table.event_id is None or len(table.seats) != 2:
        return False
    out = forfeits(table)
    if any(out):
        finish(table, "forfeited", now, list(places_by(out)))
    return any(out)


def is_reachable(table: Table, seat: Seat) -> bool:
    return seat.panel or (table.has_board and not table.board_refused)


def _log_move(table: Table, number: int, text: str, stand_in: bool) -> None:
    if stand_in:
        table.stand_in_moves.append(len(table.moves))
    table.moves.append((number, text))


def _count_turn(table: Table, seat: Seat, stand_in: bool) -> None:
    # Running into a round's cap is nobody's fault.
    if not table.hurried:
        seat.turns += 1
        seat.stand_in_turns += stand_in


def _await_the_rest(table: Table, seat: Seat, now: float) -> None:
    if not seat.is_present:
        return
    table.touch_panel(seat, urgent=False)
    if table.awaited_people:
        # Bids come in bursts, so say who is awaited only after a lull, and a second time after a longer one.
        table.refresh_at = now + table.timing.quiet * (2 if table.refreshed else 1)


def _turn_over_held_moves(table: Table) -> None:
    for number in table.running.to_move:
        seat = table.seats[number]
        assert seat.held is not None
        table.position = table.running.play(number, seat.held)
        _log_move(table, number, seat.held, seat.held_by_stand_in)
        _count_turn(table, seat, seat.held_by_stand_in)
        seat.held, seat.held_by_stand_in = None, False


def _follows_every_round(table: Table, seat: Seat) -> bool:
    """Someone who plays alone, or bids on the board of a quick game, sees each round begin without being called."""
    alone = seat.user_id == table.chat_id
    return table.running.simultaneous and (alone or (seat.watching_board and not table.timing.slow))


def _begin_turn(table: Table, now: float, watcher: Seat | None) -> None:
    """`watcher` has just tapped, and so needs no sound to learn that it is their turn again."""
    table.changed_at, table.turn_step = now, 0
    table.nudged = table.refreshed = False
    table.refresh_at = None
    position, people = table.running, table.awaited_people
    for seat in people:
        seat.clock = None if is_reachable(table, seat) else now
        if seat is watcher or _follows_every_round(table, seat):
            table.touch_panel(seat)
        elif seat.panel:
            table.call_panel(seat)
        elif table.timing.slow or (seat.was_late and not position.simultaneous):
            table.call_board()
    if position.simultaneous:
        table.touch_all()
    elif people:
        table.touch_board()
        table.touch_all(urgent=False)
    elif watcher is not None or not any(seat.is_present for seat in table.seats):
        # Otherwise a run of computers' turns waits to be shown in one edit.
        table.touch_all(urgent=False)

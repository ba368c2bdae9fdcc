"""Whether a turn has reached its player. Their clock starts once it has, or if they have shut it out."""

from engine.tables.audience.surfaces import Surface
from engine.tables.model import Seat, Table


def shown(table: Table, surface: Surface, prompt: int, now: float) -> bool:
    """Starts the clocks of those who can now see their turn on a surface. Says whether anything changed."""
    if changed := surface.refused:
        surface.refused = False
        for each in table.audience.surfaces:
            each.closed_without_board = False
    if table.position is None or table.prompt.key != prompt:
        return changed
    is_for_all = surface.kind == "board" and not table.audience.off_board
    for seat in table.awaited_people:
        if seat.clock is None and (is_for_all or surface.chat_id == seat.user_id):
            start_clock(seat, now)
            changed = True
    return changed


def start_clock(seat: Seat, now: float) -> None:
    if seat.clock is None:
        seat.clock = now - (seat.time_used or 0)


def is_board_unread(table: Table) -> bool:
    """Whether a game's players are all in the app, so that only onlookers read its board."""
    in_app = table.audience.in_app
    is_live = bool(in_app) and table.position is not None and table.ending is None and not table.audience.off_board
    return is_live and all(seat.user_id in in_app for seat in table.seats if seat.is_staying)


def without_panel(table: Table) -> list[int]:
    """The seats, at a table off the board, of players whose private chat is closed."""
    audience = table.audience
    seats = enumerate(table.seats) if audience.off_board else ()
    return [number for number, seat in seats if seat.is_staying and not audience.has_panel(seat.user_id)]


def refused(table: Table, surface: Surface) -> None:
    """Records that Telegram will not take a surface, and calls its player on the board if it has to."""
    if surface.kind == "board":
        surface.refused = True
    elif surface.open:
        table.audience.set_panel(surface.chat_id, wanted=False)
        surface.seen = None
        if table.seat_number(surface.chat_id) in without_panel(table):
            table.audience.repost_board()
        elif seat := table.awaited_seat(surface.chat_id):
            if table.timing.slow:
                table.audience.repost_board()
            elif seat.clock is None and seat.time_used is not None:
                table.audience.show_board_again()


def is_cut_off(table: Table, seat: Seat) -> bool:
    """Whether an awaited player cannot be shown their turn through no doing of their own, as when the bot is muted."""
    return seat.clock is None and _has_lost_the_board(table, seat)


def cut_off(table: Table) -> list[Seat]:
    """The awaited people who are cut off. Every move asks, so the usual answer is the quick one."""
    board = table.audience.board
    return [seat for seat in table.awaited_people if is_cut_off(table, seat)] if board and board.refused else []


def stop_clocks_of_the_cut_off(table: Table, now: float) -> None:
    """Makes the game wait as its board is lost. Whoever took it away gains no time, or they could do so for ever."""
    for seat in table.awaited_people:
        if seat.clock is not None and not seat.muted_bot and _has_lost_the_board(table, seat):
            seat.clock, table.changed_at = None, now


def start_clocks_of_the_unreachable(table: Table, now: float) -> None:
    audience = table.audience
    for seat in [] if audience.board_works else table.awaited_people:
        if not (audience.has_panel(seat.user_id) or seat.user_id in audience.in_app or is_cut_off(table, seat)):
            start_clock(seat, now)


def _has_lost_the_board(table: Table, seat: Seat) -> bool:
    board, panel = table.audience.board, table.audience.panel(seat.user_id)
    has_panel = panel and (panel.open or panel.closed_without_board)
    is_lost = board is not None and board.refused and not table.audience.off_board
    return is_lost and not has_panel and seat.user_id not in table.audience.in_app

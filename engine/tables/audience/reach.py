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
    for seat in table.awaited_people:
        if seat.clock is None and (surface.kind == "board" or surface.chat_id == seat.user_id):
            seat.clock, changed = now, True
    return changed


def refused(table: Table, surface: Surface) -> None:
    """Records that Telegram will not take a surface, and calls its player on the board if it has to."""
    if surface.kind == "board":
        surface.refused = True
    elif surface.open:
        table.audience.set_panel(surface.chat_id, wanted=False)
        surface.seen = None
        if table.timing.slow and any(seat.user_id == surface.chat_id for seat in table.awaited_people):
            table.audience.repost_board()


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
        if seat.clock is None and not audience.has_panel(seat.user_id) and not is_cut_off(table, seat):
            seat.clock = now


def _has_lost_the_board(table: Table, seat: Seat) -> bool:
    board, panel = table.audience.board, table.audience.panel(seat.user_id)
    return board is not None and board.refused and not (panel and (panel.open or panel.closed_without_board))

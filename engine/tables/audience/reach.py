"""Whether a turn has reached its player. Their clock starts once it has, or once it is clear that it cannot."""

from engine.tables.audience.surfaces import Surface
from engine.tables.model import Table


def shown(table: Table, surface: Surface, prompt: int, now: float) -> bool:
    """Starts the clocks of those who can now see their turn on a surface. Says whether anything changed."""
    if changed := surface.refused:
        surface.refused = False
        for each in table.audience.surfaces:
            each.closed_without_board = False
    if table.position is None or table.prompt.key != prompt:
        return changed
    awaited = table.awaited_people
    for seat in table.seats:
        # From here on, someone who went away without seeing their turn can see that they are away.
        waits = (
            (seat.clock is None or seat.turn_unseen)
            if seat in awaited
            else seat.turn_unseen and seat.presence == "away"
        )
        if waits and (surface.kind == "board" or surface.chat_id == seat.user_id):
            seat.clock, seat.turn_unseen, changed = now, False, True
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


def start_clocks_of_the_unreachable(table: Table, now: float) -> None:
    audience = table.audience
    for seat in [] if audience.board_works else table.awaited_people:
        panel = audience.panel(seat.user_id)
        if seat.clock is None and not (panel and panel.open):
            # Without a board, only its owner can have closed a panel.
            seat.clock, seat.turn_unseen = (
                now,
                audience.board is not None and not (panel and panel.closed_without_board),
            )

"""Tables past what a group's message budget can show. They have a lobby and a result there, and are played on panels.

Such a table is *off the board*. That is settled in its lobby, and only those whom a panel reaches are dealt in.
"""

from engine.people.model import Chat, User
from engine.store import Transaction
from engine.tables import invitations, lobby
from engine.tables.audience.reach import without_panel
from engine.tables.model import Table
from engine.tables.storing import leave_table

MOST_QUICK_BOARDS = 2
MOST_BOARDS = 20
OPENING_SECONDS = 30  # for which Start waits for people to open their private chats


def place(tx: Transaction, table: Table, chat: Chat, by: int | None) -> bool:
    """Gives a lobby a board if the chat has room for one. Says whether the table has just lost it."""
    # They are read apart, as a commit that depended on every game of a club would seldom pass.
    others = tx.apart().get_all(Table, [each for each in chat.tables if each != table.id])
    boards = [each for each in others if not each.audience.off_board]
    quick = [each for each in boards if not (each.timing.slow or _is_idle(each, tx.now))]
    off_board = len(boards) >= MOST_BOARDS or (not table.timing.slow and len(quick) >= MOST_QUICK_BOARDS)
    if off_board == table.audience.off_board:
        return False
    table.audience.off_board = off_board
    lobby.change_terms(table, by)
    offer_panels(tx, table)
    return off_board


def offer_panels(tx: Transaction, table: Table) -> None:
    """Shows an off-board lobby in its people's private chats, where it never lags, and notes whose chat is closed."""
    audience = table.audience
    seated = [seat.user_id for seat in table.seats if seat.user_id and audience.off_board]
    for user in tx.get_all(User, seated):
        if not user.dm_open:
            audience.set_panel(user.id, wanted=False)
        elif not ((panel := audience.panel(user.id)) and panel.open and panel.shows_lobby):
            audience.show_lobby(user.id)


def wait_for_panels(tx: Transaction, table: Table) -> float:
    """The seconds for which Start still waits for closed private chats. After that their owners lose their seats.

    A lobby waits once, so that nobody can hold it up by leaving and joining again.
    """
    if not (closed := [table.seats[number].user_id for number in without_panel(table)]):
        return 0
    if table.panels_called_at is None:
        table.panels_called_at = tx.now
        table.audience.repost_board()
    if 0 < (left := table.panels_called_at + OPENING_SECONDS - tx.now) <= OPENING_SECONDS:
        return left
    for user_id in filter(None, closed):
        leave_table(tx, table, user_id, quietly=True)
    return 0


def _is_idle(table: Table, now: float) -> bool:
    """Whether this is an invitation that has been lying there, and so takes nothing of the chat's budget."""
    return table.audience.is_inline and table.in_lobby and now - table.changed_at > invitations.HERE_SECONDS

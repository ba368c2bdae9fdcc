"""What only a league has in the store: days off and agendas."""

from engine.competitions.league.agenda import Agenda
from engine.competitions.league.model import League, LeagueGame, take_days_off
from engine.competitions.leaving import cut_short
from engine.competitions.storing import save_competition
from engine.people.chats import find_chat
from engine.people.model import User
from engine.store import FOR_GOOD, SLOW, ScreenId, Transaction, Work
from engine.tables import Table, deadlines
from engine.tables.storing import redraw_deadlines, save_table


def agenda_work(user_id: int) -> Work:
    return Work(SLOW, "agenda", str(user_id))


def agenda_screen(user_id: int) -> ScreenId:
    return ScreenId(user_id, "agenda", "")


def end_early(tx: Transaction, league: League, by: int | None) -> None:
    """Ends a league with the standings so far. `by` is the organiser, or None if the group has been banned."""
    cut_short(tx, league, "banned" if by is None else "aborted" if league.has_started else "cancelled", by)
    league.repeats = False
    save_competition(tx, league)


def go_on_leave(tx: Transaction, league: League, number: int, days: int) -> float:
    """Starts an entrant's days off, and stops their clocks at all their tables. Returns when the days off end."""
    until = take_days_off(league, number, days, tx.now)
    for table in tx.get_all(Table, league.open_table_ids(number)):
        if (at := table.seat_number(league.entrants[number].user_id or 0)) is not None:
            deadlines.start_days_off(table.seats[at], tx.now, until)
            save_table(tx, table)
            redraw_deadlines(tx, table)
    wake_agendas(tx, league)
    save_competition(tx, league)
    return until


def wake_agendas(tx: Transaction, league: League) -> None:
    for user_id in league.people:
        tx.set_due(agenda_work(user_id), tx.now)


def post_agenda(tx: Transaction, user_id: int) -> None:
    """Posts a player's agenda afresh, at their own request. That counts as a call."""
    agenda = tx.get(Agenda, user_id) or Agenda(id=user_id)
    agenda.post_count, agenda.called_at, agenda.closed = agenda.post_count + 1, tx.now, False
    tx.put(agenda, FOR_GOOD)
    tx.mark_stale(agenda_screen(user_id))
    tx.set_due(agenda_work(user_id), tx.now)


def league_tables(tx: Transaction, user: User) -> list[Table]:
    """A person's open games in all their leagues, but for those that they have forfeited."""
    tables = [table for table in tx.get_all(Table, user.tables) if isinstance(table.origin, LeagueGame)]
    return [table for table in tables if any(seat.user_id == user.id and seat.is_staying for seat in table.seats)]


def zone_of(tx: Transaction, *chat_ids: int) -> str | None:
    """The time zone of the first of these chats that has one."""
    chats = (find_chat(tx, each) for each in chat_ids)
    return next((chat.time_zone for chat in chats if chat and chat.time_zone), None)

"""Saving a league, with all that follows from its change."""

from zlib import crc32

from engine.document import new_id
from engine.games import Refusal, new_seed
from engine.store.chats import find_chat
from engine.store.effects import Notice, ScreenId
from engine.store.entries import Entries, list_entries
from engine.store.spectators import turn_away
from engine.store.tables import agenda_work, league_screen, league_work, leave_table, redraw_deadlines, save_table
from engine.store.tournaments import archive, blank_entrant, match_is_over, stop_tables
from engine.store.transaction import FOR_GOOD, Transaction
from engine.tables import deadlines
from engine.tables.model import PastTable, Table
from engine.tournaments import entry, rounds
from engine.tournaments.agenda import Agenda
from engine.tournaments.league import DAY, WATCH_SECONDS, League, successor, take_days_off

_NOT_ON_THE_BOARD = {"seen", "attended_at", "digest_at", "digested", "off_until", "held_up", "spectators"}
_NOT_ON_THE_BOARD |= {"card_posts", "card_phase"}


def agenda_screen(user_id: int) -> ScreenId:
    return ScreenId(user_id, "agenda", "")


def card_screen(league: League) -> ScreenId:
    return ScreenId(league.plan.chat_id, "league-card", league.id)


def require_league(tx: Transaction, league_id: str) -> League:
    if (league := tx.get(League, league_id)) is None:
        raise Refusal("league-over")
    return league


def leagues_of(tx: Transaction, user_id: int) -> list[League]:
    entries = tx.get(Entries, user_id)
    return tx.get_all(League, entries.events) if entries else []


def open_tables(tx: Transaction, league: League, player: int | None = None) -> list[Table]:
    running = (each for each in league.matches if each.places is None and player in (None, *each.players))
    return tx.get_all(Table, [match.table_id for match in running if match.table_id])


def add_league(tx: Transaction, league: League) -> None:
    if chat := find_chat(tx, league.plan.chat_id):
        chat.leagues.append(league.id)
        tx.put(chat)
    save_league(tx, league)


def save_league(tx: Transaction, league: League, due: float | None = None) -> None:
    """Without `due`, its job runs at once."""
    seen = league.posts, crc32(league.model_dump_json(exclude=_NOT_ON_THE_BOARD).encode())
    if seen != league.seen:
        tx.mark_stale(league_screen(league.plan.chat_id, league.id), seen[0] != league.seen[0] or bool(league.ending))
    league.seen = seen
    _tell(tx, league)
    if league.card_phase and (league.ending or league.card_phase != league.phase):
        league.card_phase = None
        tx.mark_stale(card_screen(league))
    if league.ending is not None:
        _close(tx, league)
        return
    tx.put(league)
    tx.set_due(league_work(league.id), tx.now if due is None else min(due, tx.now + WATCH_SECONDS))
    list_entries(tx, league)


def repost(tx: Transaction, league: League, thread_id: int | None) -> None:
    league.plan.thread_id = thread_id
    league.posts += 1
    save_league(tx, league)


def post_card(tx: Transaction, league: League) -> None:
    """In place of an earlier one, whose buttons would bring its old choices back."""
    league.card_posts, league.card_phase = league.card_posts + 1, league.phase
    tx.put(league)
    tx.mark_stale(card_screen(league))


def take_results(tx: Transaction, league: League) -> None:
    for match in league.matches:
        if match.places is None and match_is_over(tx, match):
            rounds.record(match, tx.get(PastTable, match.table_id or ""))


def end_early(tx: Transaction, league: League, by: int) -> None:
    """The standings so far stand. Games that are stopped do not count, but the organiser forfeits their own."""
    stop_tables(tx, open_tables(tx, league), by)
    for match in league.matches:
        if match.places is None and (table := tx.get(PastTable, match.table_id or "")) and table.places:
            rounds.record(match, table)
    league.ending, league.repeats = "played" if league.results else "cancelled", False
    save_league(tx, league)


def drop_person(tx: Transaction, league: League, user_id: int, left_group: bool = False) -> None:
    """As a player and as a spectator. The league is left to be saved."""
    withdraw(tx, league, user_id, left_group)
    turn_away(tx, league, user_id)


def withdraw(tx: Transaction, league: League, user_id: int, left_group: bool = False, removed: bool = False) -> None:
    """Takes a person out of a league, if they are in, and out of its games. The league is left to be saved."""
    entry.stop_waiting(league, user_id)
    if (number := league.number_of(user_id)) is None or league.entrants[number].withdrawn:
        return
    entry.withdraw(league, number)
    for table in open_tables(tx, league, number):
        if (at := table.seat_number(user_id)) is not None and table.seats[at].is_staying:
            table.seats[at].left_group, table.seats[at].removed = left_group, removed
            leave_table(tx, table, user_id)


def go_on_leave(tx: Transaction, league: League, number: int, days: int) -> float:
    until = take_days_off(league, number, days, tx.now)
    for table in open_tables(tx, league, number):
        if (at := table.seat_number(league.entrants[number].user_id or 0)) is not None:
            if (seat := table.seats[at]) in table.awaited_people:
                deadlines.count_wait(table, seat, tx.now)
            seat.off_until = until
            save_table(tx, table)
            redraw_deadlines(tx, table)
    wake_agendas(tx, league)
    save_league(tx, league)
    return until


def redraw_agenda(tx: Transaction, user_id: int) -> None:
    if (agenda := tx.get(Agenda, user_id)) and agenda.posts and not agenda.closed:
        tx.mark_stale(agenda_screen(user_id))


def wake_agendas(tx: Transaction, league: League) -> None:
    for user_id in league.people:
        tx.set_due(agenda_work(user_id), tx.now)


def post_agenda(tx: Transaction, user_id: int) -> None:
    """Afresh, and that counts as a call."""
    agenda = tx.get(Agenda, user_id) or Agenda(id=user_id)
    agenda.posts, agenda.called_at, agenda.closed = agenda.posts + 1, tx.now, False
    tx.put(agenda, FOR_GOOD)
    tx.mark_stale(agenda_screen(user_id))
    tx.set_due(agenda_work(user_id), tx.now)


def zone_of(tx: Transaction, user_id: int, group_id: int) -> str | None:
    """Their own, or failing that their group's."""
    chats = (find_chat(tx, each) for each in (user_id, group_id))
    return next((chat.time_zone for chat in chats if chat and chat.time_zone), None)


def forget_in_leagues(tx: Transaction, user_id: int) -> None:
    for league in leagues_of(tx, user_id):
        drop_person(tx, league, user_id)
        blank_entrant(league, user_id)
        save_league(tx, league)
    tx.delete(Agenda, user_id)
    tx.take_down(agenda_screen(user_id))


def _tell(tx: Transaction, league: League) -> None:
    for user_id, news in league.news:
        data = {"league": league.id, "news": news}
        tx.notify(Notice(id=f"{user_id}:league:{league.id}", chat_id=user_id, subject="league-news", data=data), DAY)
    league.news = []


def _close(tx: Transaction, league: League) -> None:
    following = successor(league, new_id(), new_seed(), tx.now)
    league.next_at = following.starts_at if following else None
    tx.delete(League, league.id)
    tx.clear_due(league_work(league.id))
    if chat := find_chat(tx, league.plan.chat_id):
        chat.leagues = [each for each in chat.leagues if each != league.id]
        tx.put(chat)
    archive(tx, league, in_season=bool(league.plan.season_id))
    if following:
        add_league(tx, following)

"""The jobs that move a league on, and that keep each player's agenda."""

from zlib import crc32

from engine.competitions.league import model as life
from engine.competitions.league import storing as leagues
from engine.competitions.league.agenda import Agenda, in_daytime, next_call, waiting_for
from engine.competitions.league.model import CHECK_SECONDS, DAY, WARNING_SECONDS, League
from engine.competitions.league.storing import agenda_work
from engine.competitions.matches import is_walkover
from engine.competitions.model import Match
from engine.competitions.storing import open_tables, save_competition, take_results, work_of
from engine.people.model import MOST_OWN_TABLES, User
from engine.store.effects import Notice
from engine.store.redis_store import Store
from engine.store.transaction import FOR_GOOD, Transaction
from engine.tables import deadlines
from engine.tables.endings import call_time
from engine.tables.model import Table
from engine.tables.storing import add_table, redraw_deadlines, save_clocks, save_table
from engine.uptime import GAP_SECONDS, Uptime

_RECHECK_SECONDS = 12 * GAP_SECONDS


def advance(tx: Transaction, league: League) -> None:
    """Starts a league when its time comes, or calls it off if nobody has entered. From then on, runs it."""
    if not (uptime := tx.uptime()).is_fresh(tx.now):
        # Nothing begins or ends while nobody could hear of it.
        tx.set_due(work_of(league), tx.now + _RECHECK_SECONDS)
    elif league.has_started:
        _play(tx, league, uptime)
    elif tx.now < league.starts_at:
        tx.set_due(work_of(league), league.starts_at)
    elif league.people:
        life.start(league, tx.now)
        _play(tx, league, uptime)
    else:
        league.ending = "called-off"
        save_competition(tx, league)


def _play(tx: Transaction, league: League, uptime: Uptime) -> None:
    """Takes results, deals the games that can begin, and at the end date calls time on the rest. Runs every hour."""
    if life.note_attendance(league, tx.now, uptime):
        for table in open_tables(tx, league):
            for seat in table.seats:
                seat.counted_at = tx.now
            deadlines.restart_after_outage(table, uptime)
            save_clocks(tx, table, uptime)
            redraw_deadlines(tx, table)
        leagues.wake_agendas(tx, league)
    take_results(tx, league)
    is_over = tx.now >= league.ends_at
    for index, match in enumerate(league.matches):
        if match.places is None and not match.table_id:
            _open(tx, league, index, match, is_over)
    unfinished = [table for table in open_tables(tx, league) if not table.autoplay] if is_over else []
    for table in unfinished:
        call_time(table, tx.now)
        save_table(tx, table)
    if all(match.places for match in league.matches):
        league.ending = "played"
    else:
        _digest(tx, league)
    save_competition(tx, league)
    if league.ending is None:
        next_check = tx.now + CHECK_SECONDS
        tx.set_due(work_of(league), next_check if is_over and not unfinished else min(league.ends_at, next_check))


def _open(tx: Transaction, league: League, index: int, match: Match, is_over: bool) -> None:
    """Deals a match once all its players have room for a table. Whoever has none by the end date forfeits it."""
    match.forfeits = [player for player in match.players if league.entrants[player].withdrawn]
    people = {player: tx.get(User, league.entrants[player].user_id or 0) for player in match.players}
    busy = [
        player
        for player, user in people.items()
        if user and len(user.tables) >= MOST_OWN_TABLES and player not in match.forfeits
    ]
    if is_over or is_walkover(league, match.players):
        match.forfeits += busy if is_over else []
        match.places = [1] * len(match.players)
    elif busy:
        league.held_up[index] = busy
    else:
        add_table(tx, *life.deal(league, index, tx.now))


def _digest(tx: Transaction, league: League) -> None:
    """Tells the group of new results and of a near end date: at most once a day, and in its daytime."""
    plan = league.plan
    zone = leagues.zone_of(tx, plan.chat_id)
    new = [index for index, match in enumerate(league.matches) if match.places and index not in league.digested]
    warns = not league.warned and tx.now >= league.ends_at - WARNING_SECONDS
    if (new or warns) and in_daytime(max(league.digest_at + DAY, tx.now), zone) <= tx.now:
        digest = Notice(id=f"digest:{league.id}", chat_id=plan.chat_id, subject="digest", thread_id=plan.thread_id)
        digest.data = {"event": league.id, "matches": new, "warns": warns}
        tx.notify(digest, DAY)
        league.digest_at, league.digested, league.warned = tx.now, league.digested + new, league.warned or warns
        if warns:
            leagues.wake_agendas(tx, league)


def keep_agenda(store: Store, user_id: str) -> None:
    """Brings a player's agenda up to date, or closes it once their last league game has ended."""

    def decide(tx: Transaction) -> None:
        user, stored = tx.get(User, user_id), tx.get(Agenda, user_id)
        tables = leagues.league_tables(tx, user) if user else []
        tx.clear_due(agenda_work(int(user_id)))
        if user and tables:
            _follow(tx, stored if stored and not stored.closed else Agenda(id=user.id), tables)
        elif stored and not stored.closed:
            stored.closed = True
            tx.put(stored, DAY)
            if stored.post_count:
                tx.mark_stale(leagues.agenda_screen(stored.id))

    store.transact(decide)


def _follow(tx: Transaction, agenda: Agenda, tables: list[Table]) -> None:
    """Posts the agenda afresh if a call is due, and otherwise edits it silently if what it lists has changed."""
    zone = leagues.zone_of(tx, agenda.id, tables[0].chat_id)
    agenda.called_at = min(agenda.called_at, tx.now)  # the machine's clock may have been set back
    calls = (at := next_call(agenda, tables, tx.now, zone)) is not None and at <= tx.now
    if calls:
        agenda.post_count, agenda.called_at = agenda.post_count + 1, tx.now
        at = next_call(agenda, tables, tx.now, zone)
    waiting = [(table.id, table.prompt.key) for table in waiting_for(agenda.id, tables)]
    ends = [(league.ends_at, league.warned) for league in tx.mentioning(League, agenda.id) if league.has_started]
    off = {table.own_seat(agenda.id)[1].off_until for table in tables}
    seen = crc32(repr((waiting, len(tables), ends, sorted(off))).encode())
    if calls or (agenda.post_count and seen != agenda.seen):
        tx.mark_stale(leagues.agenda_screen(agenda.id), urgent=calls)
    agenda.seen = seen
    tx.put(agenda, FOR_GOOD)
    if at is not None:
        tx.set_due(agenda_work(agenda.id), at)

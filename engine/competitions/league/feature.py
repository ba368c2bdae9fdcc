"""The life cycle of a league, with the jobs that move it on and that keep each player's agenda."""

from collections.abc import Collection, Sequence
from functools import partial
from math import inf
from zlib import crc32

from engine.competitions.bulletins import send_bulletins
from engine.competitions.league import model as life
from engine.competitions.league import storing as leagues
from engine.competitions.league.agenda import Agenda, in_daytime, next_call, waiting_for
from engine.competitions.league.model import CHECK_SECONDS, DAY, WARNING_SECONDS, League, LeagueGame, successor
from engine.competitions.league.storing import agenda_screen, agenda_work, end_early
from engine.competitions.model import Match
from engine.competitions.news import Change
from engine.competitions.storing import LifeCycle, job, open_in, open_tables, save_competition, take_results, work_of
from engine.features import one_commit
from engine.people.model import MOST_OWN_TABLES, Chat, Departure, User
from engine.store import FOR_GOOD, SLOW, Notice, ScreenId, Transaction, Work, job_for_all
from engine.tables import Fact, PastTable, Table, deadlines
from engine.tables.storing import add_table, redraw_deadlines, save_clocks, save_table
from engine.uptime import GAP_SECONDS, Uptime

_RECHECK_SECONDS = 12 * GAP_SECONDS
_LOOKING_SECONDS = 60  # whoever has just moved sees the result at the table
_AFTER_OUTAGE = Work(SLOW, "leagues-after-outage", "")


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
        league.end("called-off")
        save_competition(tx, league)


def _play(tx: Transaction, league: League, uptime: Uptime) -> None:
    """Takes results, deals the games that can begin, and at the end date has computers finish. Runs every hour."""
    if life.note_attendance(league, tx.now, uptime):
        for table in open_tables(tx, league):
            deadlines.restart_after_outage(table, uptime)
            save_clocks(tx, table, uptime)
            redraw_deadlines(tx, table)
        leagues.wake_agendas(tx, league)
    _take_and_tell_results(tx, league)
    is_over = tx.now >= league.ends_at
    for index, match in enumerate(league.matches):
        if match.places is None and not match.table_id:
            _open(tx, league, index, match)
    unfinished = [table for table in open_tables(tx, league) if not table.autoplay] if is_over else []
    for table in unfinished:
        table.autoplay = True
        save_table(tx, table)
    if all(match.places for match in league.matches):
        league.end("played")
    else:
        _digest(tx, league)
    save_competition(tx, league)
    if league.ending is None:
        next_check = min(tx.now + CHECK_SECONDS, league.first_call or inf)
        tx.set_due(work_of(league), next_check if is_over and not unfinished else min(league.ends_at, next_check))


def _take_and_tell_results(tx: Transaction, league: League) -> None:
    """A league's tables are silent, so whoever was not at one as it ended hears of its result."""
    running = [(index, match) for index, match in enumerate(league.matches) if match.places is None]
    take_results(tx, league)
    for index, match in running:
        if match.places and (table := tx.get(PastTable, match.table_id or "")):
            quiet = [seat for seat in table.seats if seat.is_staying and seat.moved_at < tx.now - _LOOKING_SECONDS]
            _report_result(league, index, {seat.user_id for seat in quiet})


def _report_result(league: League, index: int, user_ids: Collection[int | None]) -> None:
    still_in = [each for each in league.people if each in user_ids]
    league.report(Change(what="result", game=index), still_in, to_group=False)


def _open(tx: Transaction, league: League, index: int, match: Match) -> None:
    """Deals a match once all its players have room for a table. Whoever has none by half-time forfeits it.

    Any later, and they could have computers play most of it for their rivals.
    """
    is_late = tx.now >= (half_time := (league.starts_at + league.ends_at) / 2)
    match.forfeits = [player for player in match.players if league.entrants[player].withdrawn]
    people = {player: tx.get(User, league.entrants[player].user_id or 0) for player in match.players}
    busy = [
        player
        for player, user in people.items()
        if user and len(user.tables) >= MOST_OWN_TABLES and player not in match.forfeits
    ]
    late = busy if is_late else []
    match.forfeits += late
    if len(match.players) - len(match.forfeits) < 2:
        match.places = [1] * len(match.players)
        if late:
            _report_result(league, index, {user.id for user in people.values() if user})
    elif busy == late:
        add_table(tx, *life.deal(league, index, tx.now))
        shut_out = [user.id for player in late if (user := people[player])]
        league.report(Change(what="no-room", game=index), shut_out, to_group=False)
    elif unwarned := [player for player in busy if player not in league.crowded]:
        league.crowded += unwarned
        warned = [user.id for player in unwarned if (user := people[player])]
        league.report(Change(what="no-room", value=half_time), warned, to_group=False)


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


def _wake(tx: Transaction, league_id: str) -> None:
    """Has a league show its new deadlines now, and not at its next hourly check."""
    if league := tx.get(League, league_id):
        tx.set_due(work_of(league), tx.now)


@one_commit
def keep_agenda(tx: Transaction, user_id: str) -> None:
    """Brings a player's agenda up to date, or closes it once their last league game has ended."""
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


class Leagues(LifeCycle[League]):
    model, queue, news_seconds = League, SLOW, DAY
    jobs = {
        League.kind: [job(League, advance)],
        "agenda": [keep_agenda],
        _AFTER_OUTAGE.kind: [job_for_all(League, _wake, _AFTER_OUTAGE)],
    }
    origins = (LeagueGame,)
    successor = staticmethod(successor)

    def prepare_save(self, tx: Transaction, competition: League) -> None:
        if competition.has_started and competition.starts_at == tx.now:
            calls = (self.waking(tx, competition, each, tx.now) for each in competition.people)
            competition.first_call = min((at for at in calls if at > tx.now), default=None)
        elif competition.first_call and competition.first_call <= tx.now:
            competition.first_call = None

    def waking(self, tx: Transaction, competition: League, chat_id: int, moment: float) -> float:
        return in_daytime(moment, leagues.zone_of(tx, chat_id, competition.plan.chat_id))

    def outage_ended(self, tx: Transaction) -> None:
        tx.set_due(_AFTER_OUTAGE, tx.now)

    def next_due(self, competition: League, now: float, uptime: Uptime | None) -> float:
        return now  # its job works out the time after that

    def table_saved(self, tx: Transaction, table: Table, facts: Sequence[Fact]) -> None:
        """Wakes the agendas of the players whom the change concerns, and no more, as each reads all its tables."""
        if isinstance(table.origin, LeagueGame):
            concerns_all = table.ending is not None or any(fact.kind == "dealt" for fact in facts)
            named = {fact.seat for fact in facts if table.seats[fact.seat].user_id not in table.audience.in_app}
            for number, seat in enumerate(table.seats):
                if seat.user_id is not None and (concerns_all or number in named or not seat.is_staying):
                    tx.set_due(agenda_work(seat.user_id), tx.now)
            for fact in facts:
                if fact.kind == "forfeited" and (league := tx.get(League, table.origin.id)):
                    game = [match.table_id for match in league.matches].index(table.id)
                    change = Change(what="forfeited", game=game, value=table.timing.misses_to_forfeit)
                    league.report(change, [table.seats[fact.seat].user_id or 0], to_group=False)
                    send_bulletins(tx, league, partial(self.waking, tx, league))

    def person_gone(self, tx: Transaction, departure: Departure) -> None:
        if departure.why == "forgotten":
            tx.delete(Agenda, departure.user_id)
            tx.take_down(agenda_screen(departure.user_id))

    def chat_closed(self, tx: Transaction, chat: Chat) -> None:
        for league in open_in(tx, League, chat.id):
            end_early(tx, league, by=None)

    def screens_in(self, tx: Transaction, chat_id: int) -> list[ScreenId]:
        """Leaves out the organiser's card, which may have been closed and must not come back."""
        agenda = tx.get(Agenda, chat_id)
        return [agenda_screen(chat_id)] if agenda and agenda.post_count and not agenda.closed else []
